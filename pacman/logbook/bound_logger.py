"""The structlog logger behind every log. structlog's global configuration is never used."""

from collections.abc import Callable
from typing import Any

Processor = Callable[[Any, str, Any], Any]  # structlog's: (logger, method's name, event dict)


def bound_logger(processors: list[Processor], logger: object) -> Any:
    """Make a logger whose `info(event)` runs the processors, and then `logger.info`."""
    import structlog  # it is slow to import, and not every launch writes a log

    return structlog.wrap_logger(
        logger,
        processors=processors,
        wrapper_class=structlog.BoundLogger,  # it filters and formats nothing, and so is quickest
        context_class=dict,
    ).bind()
