"""Translating text with gettext. This needs no pygame, so the terminal can use it too."""

import gettext
import re
from functools import cache
from pathlib import Path

from pacman.locale.languages import ENGLISH

DOMAIN = "pacman-bus"
CATALOGUES = Path(__file__).parent

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a text for translation. The code that shows the text passes it to `_`."""
    return text


def set_language(language: str) -> None:
    """Make `_` translate into this language."""
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, CATALOGUES, [language], fallback=language == ENGLISH)


@cache
def letters_of(language: str) -> str:
    """Return the characters beyond ASCII that a font or a terminal needs for this language.

    gettext cannot list a catalogue's messages, so they are read from the .po file.
    """
    if language == ENGLISH:
        return ""
    source = (CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}.po").read_text(encoding="utf-8")
    translations = "".join(re.findall(r'^msgstr.*(?:\n".*)*', source, re.MULTILINE))
    return "".join(sorted({letter for letter in translations if not letter.isascii()}))
