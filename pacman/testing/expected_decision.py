"""What a test expects of a ghost's decision, and how a difference is shown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pacman.bus import GhostDecided
from pacman.core import Direction, Maze, Tile
from pacman.core.words import place
from pacman.explain.sketch import LEGEND, illustrated
from pacman.explain.wording import in_mode, sentence


@dataclass(frozen=True)
class ExpectedDecision:
    ghost: str
    fields: dict[str, Any]  # those of `GhostDecided` that the test names
    because: str

    @classmethod
    def of(cls, ghost: str, because: str, **given: Any) -> "ExpectedDecision":
        """Leave out the fields that are `...`, and check the others."""
        fields = {name: value for name, value in given.items() if value is not ...}
        fields["chosen"] = Direction(fields["chosen"])
        for name in ("tile", "target"):
            if fields.get(name) is not None:
                fields[name] = Tile(*fields[name])
        return cls(ghost, fields, because)

    def __str__(self) -> str:
        fields, words = self.fields, self.ghost
        if fields.get("tile"):
            words += f" at {place(fields['tile'])}"
        if "mode" in fields:
            words += f" {in_mode(fields['mode'])}"
        if "target" in fields:
            target = fields["target"]
            words += f", aiming at {place(target)}," if target else ", with no target,"
        return f"{words} goes {fields['chosen']}."

    def differences(self, actual: GhostDecided) -> list[str]:
        return [
            f"{name} is {_plain(getattr(actual, name))}, and not {_plain(value)}"
            for name, value in self.fields.items()
            if getattr(actual, name) != value
        ]

    def beside(self, actual: GhostDecided, pacman: Tile, maze: Maze) -> Iterator[str]:
        """Draw both decisions. What the test does not name is drawn as it happened."""
        expected = replace(actual, **self.fields)
        if expected.tile != actual.tile and "target" not in self.fields:
            expected = replace(expected, target=None)
        yield f"{self.ghost} decided otherwise: {'; '.join(self.differences(actual))}"
        yield from ("", "Expected:")
        yield from illustrated(self.because or str(self), expected, pacman, maze)
        yield from ("", "Actual:")
        yield from illustrated(sentence(actual), actual, pacman, maze)
        yield from ("", *LEGEND)


def _plain(value: object) -> str:
    return place(value) if isinstance(value, Tile) else str(value)
