from pacman.editor.names import LONGEST_NAME


class NameField:
    """A line of text being typed. It starts selected, so that typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), bool(text)

    def type(self, letters: str) -> None:
        # An input method may send a wide space, which does not count as printable.
        letters = "".join(filter(str.isprintable, letters.replace("\u3000", " ")))
        # Stop one letter past the limit, so that the user is told of the limit.
        room = LONGEST_NAME + 1 - (0 if self.selected else len(self.text))
        self._replace(self.caret, self.caret, letters[: max(0, room)])

    def backspace(self) -> None:
        self._replace(max(0, self.caret - 1), self.caret, "")

    def delete(self) -> None:
        self._replace(self.caret, self.caret + 1, "")

    def move_to(self, place: int) -> None:
        self.caret, self.selected = max(0, min(place, len(self.text))), False

    def _replace(self, start: int, end: int, letters: str) -> None:
        if self.selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + letters + self.text[end:]
        self.move_to(start + len(letters))
