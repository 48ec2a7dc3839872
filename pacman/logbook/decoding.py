"""Turning a log's lines back into commands. A line's fields are checked only when it is used."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields

from pacman.commands.command import GameCommand
from pacman.files import InputError
from pacman.logbook.reader import Line, LogReader

# What code raises when it uses a line whose fields are missing or of the wrong type.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError)


def damaged(line: Line, log: LogReader, error: Exception) -> InputError:
    cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
    return log.error(f"a damaged {line['event']} line: {cause}", f"frame {line['frame']}")


@contextmanager
def reading(line: Line, log: LogReader) -> Iterator[None]:
    """Report a failure in the block as damage to this line."""
    try:
        yield
    except InputError:
        raise
    except DAMAGE as error:
        raise damaged(line, log, error) from None


def command_of(
    line: Line, log: LogReader, kinds: Iterable[type[GameCommand]]
) -> GameCommand | None:
    """Return the line's command, or None if it holds no command of these `kinds`."""
    if line["event"] != "command":
        return None
    with reading(line, log):
        kind = {kind.name: kind for kind in kinds}.get(line["name"])
        if kind is None:
            return None
        return kind(
            **{field.name: line[field.name] for field in fields(kind) if field.name in line}
        )
