"""Text that the arcade lettering cannot show: sentences, file names, and Chinese.

No character is ever drawn with a font that lacks it, which would give an empty box.
"""

import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

import pygame
import pygame.freetype
from pygame.freetype import Font

from pacman.core import Colour

# The usual fonts of Linux, Windows and macOS, as pygame spells them. Others are tried after these.
CHINESE_FONTS = (
    *("notosanscjksc", "notosanssc", "sourcehansanssc", "wenquanyimicrohei", "wenquanyizenhei"),
    *("microsoftyahei", "simhei", "pingfangsc", "hiraginosansgb", "stheitimedium"),
    "droidsansfallback",
)
SIMPLIFIED_SAMPLE = "简体汉语游戏设置"
FACES_IN_A_FILE = 16
LINE_HEIGHT = 1.3


def can_draw(text: str) -> bool:
    return all(map(_font_for, text))


@lru_cache(maxsize=256)
def render(text: str, colour: Colour, size: int) -> pygame.Surface:
    surface = pygame.Surface((max(1, width(text, size)), line_height(size)), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    x = 0
    for font, letters in groupby(_drawable(text), key=_font_for):
        run = "".join(letters)
        if font:
            font.render_to(surface, (x, size), run, colour, size=size)
        x += width(run, size)
    return surface


def line_height(size: int) -> int:
    return round(size * LINE_HEIGHT)


def width(text: str, size: int) -> int:
    return round(sum(_advance(letter, size) for letter in _drawable(text)))


def wrap(text: str, size: int, room: int) -> Iterator[str]:
    """Break lines at spaces, path separators and Chinese characters, or else anywhere."""
    for paragraph in text.split("\n"):
        line = ""
        for word in re.findall(
            r"[!-.0-\[\]-\u2fff]+[/\\ ]?|.[\u3001\u3002\uff00-\uff1f]*", paragraph
        ):
            for part in [word] if width(word, size) <= room else word:
                if line and width(line + part.rstrip(), size) > room:
                    yield line.rstrip()
                    line = ""
                line += part
        yield line.rstrip()


def shortened(text: str, size: int, room: int) -> str:
    """Cut the middle out of `text` until it fits, because a path's two ends say most."""
    keep, short = len(text) // 2, text
    while keep > 1 and width(short, size) > room:
        keep -= 1
        short = f"{text[:keep]}...{text[-keep:]}"
    return short


def _drawable(text: str) -> str:
    return "".join(c if _font_for(c) else ascii(c)[1:-1] for c in text)


@lru_cache(maxsize=4096)
def _advance(letter: str, size: int) -> float:
    font = _font_for(letter)
    return font.get_metrics(letter, size=size)[0][4] if font else 0


@lru_cache(maxsize=4096)
def _font_for(letter: str) -> Font | None:
    if not letter.isprintable():
        return None
    if _has(_plain_font(), letter):
        return _plain_font()
    chinese = _chinese_font()
    return chinese if chinese and _has(chinese, letter) else None


def _has(font: Font, text: str) -> bool:
    return all(font.get_metrics(text, size=16))


@cache
def _plain_font() -> Font:
    return _open(None)


@cache
def _chinese_font() -> Font | None:
    with warnings.catch_warnings(action="ignore"):  # pygame warns on a system with no font list
        installed = pygame.font.get_fonts()
    for name in [*(name for name in CHINESE_FONTS if name in installed), *installed]:
        try:
            if (path := pygame.font.match_font(name)) and _has(_open(path), SIMPLIFIED_SAMPLE):
                return _simplified_face(path)
        except (OSError, ValueError, pygame.error):  # a damaged or a bitmap font
            continue
    return None


def _simplified_face(path: str) -> Font:
    """Open the Simplified face. Noto's first is Japanese, and draws some characters wrongly."""
    for index in range(FACES_IN_A_FILE):
        try:
            if (face := _open(path, index)).name.endswith(" SC"):
                return face
        except (OSError, pygame.error):
            break
    return _open(path)


def _open(path: str | None, index: int = 0) -> Font:
    if not pygame.freetype.get_init():
        pygame.freetype.init()
    font = Font(path, font_index=index)
    font.origin = True
    return font
