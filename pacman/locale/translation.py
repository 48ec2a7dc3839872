"""The player's words, through gettext. It needs no pygame, so the terminal speaks them too."""

import gettext
from functools import cache
from pathlib import Path

from pacman.locale.languages import ENGLISH

DOMAIN = "pacman-bus"
CATALOGUES = Path(__file__).parent

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def N_(text: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a text for translation. Whoever shows it passes it to `_`."""
    return text


def speak(language: str) -> None:
    global _catalogue
    _catalogue = _load(language)


def letters_of(language: str) -> str:
    """Every character of its catalogue."""
    translations: dict[str, str] = vars(_load(language)).get("_catalog", {})
    letters = {letter for source, text in translations.items() if source for letter in text}
    return "".join(letters - {"\n"})


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, CATALOGUES, [language])
