"""Comparing the screen with a picture that an earlier run saved."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.files.output_file import PNG, write_atomically
from pacman.game import FilePath

if TYPE_CHECKING:
    from pacman.ui.renderer import Renderer

UPDATE_FLAG = "--pacman-update-screenshots"
UPDATE_VARIABLE = "PACMAN_BUS_UPDATE_SCREENSHOTS"
NAMES_IN_A_FAILURE = 8


def assert_screenshot(
    screen: "Renderer",
    path: FilePath,
    *,
    size: tuple[int, int] | None = None,
    pixels: int = 0,
    shades: int = 0,
) -> None:
    """Fail the test unless `screen` looks like the PNG file at `path`. A missing file is written.

    Up to `pixels` pixels may differ. A pixel differs if its red, green or blue is more than
    `shades` away from the saved one.
    """
    __tracebackhide__ = True
    from pacman.testing.pixel_difference import Difference, load_picture  # it imports pygame
    from pacman.ui.draw.layout import DEFAULT_SIZE
    from pacman.ui.draw.sprite import png_of

    path, size = Path(path), size or DEFAULT_SIZE
    if path.suffix.lower() != ".png":
        raise ValueError(f"{path}: a screenshot's name ends in .png")
    if not (isinstance(pixels, int) and pixels >= 0 and shades in range(255)):
        raise ValueError("pixels is a whole number, 0 or more, and shades is one from 0 to 254")
    actual_file, difference_file = path.with_suffix(".actual.png"), path.with_suffix(".diff.png")
    for earlier in (actual_file, difference_file):
        if earlier.is_file() and PNG.matches(earlier):
            earlier.unlink()

    actual = screen.surface(size)
    if os.environ.get(UPDATE_VARIABLE) == "1":
        saved = load_picture(path)
        if not saved or Difference(saved, actual, shades).exceeds(pixels):
            _write(path, png_of(actual))
        return
    if not path.exists():
        _write(path, png_of(actual))
        raise AssertionError(f"{path} was missing, and is now written; look at it, and run again")
    update = f"If the change is right, run pytest with {UPDATE_FLAG}."
    if not (saved := load_picture(path)):
        raise AssertionError(f"{path} cannot be read as a PNG picture. {update}")
    difference = Difference(saved, actual, shades)
    if difference.exceeds(pixels):
        _write(actual_file, png_of(actual))
        _write(difference_file, png_of(difference.picture()))
        lines = [f"the screen is not like {path}: {difference}"]
        if pixels:
            lines[0] += f"; {pixels} may"
        if names := difference.names_among(screen.sprites(size)):
            lines.append(f"drawn there: {', '.join(map(repr, names[:NAMES_IN_A_FAILURE]))}")
        lines += [f"actual: {actual_file}", f"difference, in red: {difference_file}", update]
        raise AssertionError("\n".join(lines))


def _write(path: Path, png: bytes) -> None:
    with write_atomically(path, PNG) as file:
        file.write(png)
