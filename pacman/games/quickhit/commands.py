import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from pacman.commands.command import GameCommand

LONGEST_ANSWER = 9  # longer than any string, so an answer that is cut short here is still wrong

_FROM_A_CHINESE_INPUT_METHOD = str.maketrans("《》¥\N{MULTIPLICATION SIGN}", "<>$*")
# `isprintable` is not used here: it varies with Python's version, and a log must be valid on all.
_TEXT = re.compile(rf"[^\x00-\x20\x7f-\x9f\ud800-\udfff]{{1,{LONGEST_ANSWER}}}")


@dataclass(frozen=True, slots=True)
class Type(GameCommand):
    name = "type"

    text: str

    def __post_init__(self) -> None:
        if not (isinstance(self.text, str) and _TEXT.fullmatch(self.text)):
            raise ValueError(f"its text must be 1 to {LONGEST_ANSWER} visible characters")

    def execute(self, game: Any) -> None:
        game.type(self.text)


class Erase(GameCommand):
    """Erase the last character."""

    name = "erase"
    repeats = True

    def execute(self, game: Any) -> None:
        game.erase()


class Answer(GameCommand):
    """Give what has been typed as the answer."""

    name = "answer"

    def execute(self, game: Any) -> None:
        game.answer()


def typing_of(keyed: str) -> Type | None:
    """Return the command for typed text. Spaces are dropped; full-width characters become ASCII."""
    plain = unicodedata.normalize("NFKC", keyed).translate(_FROM_A_CHINESE_INPUT_METHOD)
    text = "".join(letter for letter in plain if letter.isprintable() and letter != " ")
    return Type(text[:LONGEST_ANSWER]) if text else None
