"""Whether the window can show a language."""

from pacman.locale.translation import letters_of
from pacman.ui.draw import fonts

FONT_ADVICE = (
    "Chinese needs a font that has its characters, so the game stays in English. Install Noto Sans "
    "CJK SC or WenQuanYi Micro Hei (on Debian and Ubuntu, fonts-noto-cjk or fonts-wqy-microhei)."
)


def can_show(language: str) -> bool:
    """Return whether the installed fonts have every character of the language's catalogue."""
    return fonts.can_draw(letters_of(language))
