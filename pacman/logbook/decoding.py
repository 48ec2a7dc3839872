"""From a log's lines back to commands. A line is checked when it is needed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields

from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.logbook.reader import Line, LogReader

DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)


def damaged(line: Line, log: LogReader, error: Exception) -> InputError:
    cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
    return log.error(f"a damaged {line['event']} line: {cause}", f"frame {line['frame']}")


@contextmanager
def reading(line: Line, log: LogReader) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except DAMAGE as error:
        raise damaged(line, log, error) from None


def command_of(
    line: Line, log: LogReader, kinds: Iterable[type[GameCommand]]
) -> GameCommand | None:
    """None for any other line, and for a command of none of these `kinds`."""
    if line["event"] != "command":
        return None
    with reading(line, log):
        kind = {kind.name: kind for kind in kinds}.get(line["name"])
        if kind is None:
            return None
        return kind(
            **{field.name: line[field.name] for field in fields(kind) if field.name in line}
        )
