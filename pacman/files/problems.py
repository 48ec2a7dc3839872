"""Errors and warnings about a user's file."""

MAX_WARNINGS = 20
MAX_QUOTED = 40


class InputError(ValueError):
    """Input that cannot be used. The message names the file, the place and the cause."""


class Report:
    """Builds the errors about one file, and collects its warnings."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._warnings: list[str] = []
        self._unlisted = 0

    def error(self, cause: str, place: str = "") -> InputError:
        return InputError(self._message(cause, place))

    def warn(self, cause: str, place: str = "") -> None:
        if self.is_full:
            self._unlisted += 1
        else:
            self._warnings.append(self._message(cause, place))

    def add_warnings_of(self, *others: "Report") -> None:
        """Add the warnings of other files, such as those that this file names."""
        self._warnings += (warning for other in others for warning in other.warnings)

    @property
    def is_full(self) -> bool:
        """Whether further warnings are only counted, and not listed."""
        return len(self._warnings) >= MAX_WARNINGS

    @property
    def warnings(self) -> tuple[str, ...]:
        rest = [self._message(f"and {self._unlisted} more warnings")] if self._unlisted else []
        return (*self._warnings, *rest)

    def _message(self, cause: str, place: str = "") -> str:
        return ": ".join(part for part in (self.source, place, cause) if part)


def shorten(text: str) -> str:
    return text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "..."


def place_in(text: str, offset: int) -> str:
    """Say where a text editor shows the character at `offset`."""
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    return f"line {line}, column {column}"
