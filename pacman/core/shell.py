"""Quoting for the commands that we print, so that they can be pasted into this system's shell."""

import re
import shlex
import sys
from collections.abc import Iterable


def quote(word: str) -> str:
    return quote_for_windows(word) if sys.platform == "win32" else shlex.quote(word)


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))


def quote_for_windows(word: str) -> str:
    """Double quotes, because cmd.exe keeps single ones. No file there has a `"` in its name."""
    if re.fullmatch(r"[\w+=:./\\-]+", word):
        return word
    return '"' + re.sub(r"(\\+)$", r"\1\1", word) + '"'  # a last backslash would escape the quote
