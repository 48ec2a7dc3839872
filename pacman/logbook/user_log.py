"""A log of the user's own, beside the game's, with the user's structlog processors."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from pacman.bus import Event, EventBus
from pacman.files import InputError
from pacman.files.locations import APP
from pacman.files.user_code import failure_of
from pacman.logbook.bound_logger import Processor, bound_logger
from pacman.logbook.lines import as_read_back, to_json


def attach_log(
    bus: EventBus,
    *,
    processors: Sequence[Processor] = (),
    logger_factory: Callable[[], object] | None = None,
    on_failure: Callable[[Exception], object] | None = None,
) -> Callable[[], None]:
    """Pass the line of each event on `bus` through `processors` to the factory's logger.

    By default, lines are printed as JSON. If a processor or the logger fails, this log is detached
    and `on_failure` is called once; by default it prints a warning. The game and its own log go
    on. Returns a function that detaches the log.
    """
    import structlog  # it is slow to import, and not every launch writes a log

    if not (
        isinstance(bus, EventBus)
        and isinstance(processors, Sequence)
        and all(map(callable, processors))
    ):
        raise TypeError(
            "attach_log takes a bus and a list of processors: attach_log(bus, processors=[mine])"
        )
    log = bound_logger(
        [_make_line, *(partial(_run_processor, processor) for processor in processors), _render],
        logger_factory() if logger_factory else structlog.PrintLogger(sys.stdout),
    )

    def write(event: Event) -> None:
        try:
            with _failing_as("writing an attached log"):
                log.info(event)
        except InputError as failure:
            detach()
            (on_failure or _warn)(failure)

    detach = bus.subscribe(Event, write)
    return detach


def _make_line(logger: object, method: str, entry: Mapping[str, Event]) -> object:
    """Give the processors a copy, so that they cannot change an event for other subscribers."""
    return as_read_back(entry["event"])


def _render(logger: object, method: str, line: object) -> object:
    """Render the line as JSON, unless one of the user's processors has rendered it."""
    return to_json(line) if isinstance(line, dict) else line


def _run_processor(processor: Any, logger: object, method: str, line: object) -> object:
    name = getattr(processor, "__name__", type(processor).__name__)
    source = getattr(getattr(processor, "__code__", None), "co_filename", None)
    with _failing_as(f"the log processor '{name}'", source):
        if (result := processor(logger, method, line)) is None:
            raise TypeError("it returned None; return the event dict, or raise structlog.DropEvent")
        return result


@contextmanager
def _failing_as(subject: str, source: str | None = None) -> Iterator[None]:
    """Turn a failure in the block into an InputError that names `subject` and the user's line."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise failure_of(subject, error, source) from error


def _warn(failure: Exception) -> None:
    print(f"{APP}: warning: {failure}; that log is detached", file=sys.stderr)
