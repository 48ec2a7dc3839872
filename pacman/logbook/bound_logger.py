"""The structlog logger behind every log. structlog's global configuration is never used."""

from collections.abc import Callable, Iterable
from typing import Any

from pacman.logbook.lines import to_json

Processor = Callable[[Any, str, Any], Any]  # structlog's: (logger, method's name, event dict)


def bound_logger(processors: Iterable[Processor], logger_factory: Callable[[], object]) -> Any:
    """Make a logger whose `info(event)` runs the processors, and then the factory's logger.

    The first processor turns the bus's event into a line. A line that is still a dict after the
    last processor is rendered as JSON.
    """
    import structlog  # it is slow to import, and not every launch writes a log

    return structlog.wrap_logger(
        logger_factory(),
        processors=[*processors, _render_json],
        wrapper_class=structlog.BoundLogger,
        context_class=dict,
    ).bind()


def _render_json(logger: object, method: str, line: Any) -> Any:
    return to_json(line) if isinstance(line, dict) else line
