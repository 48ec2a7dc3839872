"""The window's words, through gettext. Views translate as they draw, so a change shows at once."""

import gettext
from functools import cache

from pacman.settings.languages import ENGLISH
from pacman.settings.locations import APP, CATALOGUES
from pacman.ui import fonts

FONT_ADVICE = (
    "Chinese needs a font that has its characters, so the game stays in English. Install Noto Sans "
    "CJK SC or WenQuanYi Micro Hei (on Debian and Ubuntu, fonts-noto-cjk or fonts-wqy-microhei)."
)

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def can_speak(language: str) -> bool:
    """Whether fonts here have every character of its catalogue."""
    translations: dict[str, str] = vars(_load(language)).get("_catalog", {})
    letters = {letter for source, text in translations.items() if source for letter in text}
    return fonts.can_draw("".join(letters - {"\n"}))


def speak(language: str) -> None:
    global _catalogue
    _catalogue = _load(language)


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(APP, CATALOGUES, [language])
