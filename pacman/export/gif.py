"""`replay --gif`: a playback, drawn into an animated GIF."""

import math
from typing import BinaryIO

# isort: split
import pygame
from PIL import GifImagePlugin, Image, ImageChops

from pacman.bus import EventBus
from pacman.export import LARGEST_IMAGE
from pacman.loading.game_list import view_of
from pacman.runtime.playback import Playback
from pacman.ui.draw import palette
from pacman.ui.renderer import Renderer

SHORTEST_DELAY = 0.02  # seconds between images; browsers slow down a GIF that is any faster


async def write_gif(
    playback: Playback, bus: EventBus, game: str, last_frame: int, file: BinaryIO
) -> None:
    """Draw the frames from the playback's current frame to `last_frame`."""
    stride = math.ceil(SHORTEST_DELAY / playback.frame_seconds)
    renderer, gif = Renderer(bus, view_of(game)), GifWriter(file, stride * playback.frame_seconds)
    playback.controls.publish()
    for frames_left in reversed(range(last_frame + 1 - playback.frame)):
        await playback.tick()
        if frames_left % stride == 0:
            gif.add(renderer.surface(renderer.natural_size(LARGEST_IMAGE)))
    gif.finish()


SHADES = 8  # of each colour, for smooth edges
UNCHANGED = 255  # the palette's transparent entry


class GifWriter:
    """Writes one image at a time, so that any length fits in memory."""

    def __init__(self, file: BinaryIO, frame_seconds: float) -> None:
        self._file = file
        self._frame_seconds = frame_seconds
        self._written = 0
        self._previous: Image.Image | None = None
        self._palette: Image.Image | None = None

    def add(self, surface: pygame.Surface) -> None:
        colours = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        self._palette = self._palette or _palette_for(colours)
        indexed = colours.quantize(palette=self._palette, dither=Image.Dither.NONE)
        picture = Image.frombytes("L", indexed.size, indexed.tobytes())
        if self._previous is None:
            indexed.putpalette([*(indexed.getpalette() or []), *[0] * 768][:768])
            header, _ = GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})
            self._file.writelines(header)
            patch, box = picture, (0, 0, *picture.size)
        else:
            difference = ImageChops.difference(picture, self._previous)
            box = difference.getbbox() or (0, 0, 1, 1)
            patch = picture.crop(box)
            patch.paste(UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255))
        self._file.writelines(
            GifImagePlugin.getdata(
                patch, box[:2], duration=self._next_duration(), transparency=UNCHANGED, disposal=1
            )
        )
        self._previous = picture

    def finish(self) -> None:
        self._file.write(b";")

    def _next_duration(self) -> int:
        """Return the next picture's milliseconds. GIF counts in tens, so 34 mixes 30 and 40."""
        start, end = (round((self._written + n) * self._frame_seconds * 100) for n in (0, 1))
        self._written += 1
        return 10 * (end - start)


def _palette_for(first: Image.Image) -> Image.Image:
    """Make a palette of our own colours, which may appear later, and then the first picture's."""
    bases = dict.fromkeys([*palette.GHOSTS, *palette.COLOURS])
    shades = [
        palette.dimmed(base, step / SHADES) for base in bases for step in range(1, SHADES + 1)
    ]
    parts = [part for colour in (palette.BLACK, palette.WALL_INSIDE, *shades) for part in colour]
    room = UNCHANGED - len(parts) // 3
    image = Image.new("P", (1, 1))
    image.putpalette(parts + (first.quantize(room).getpalette() or [])[: 3 * room])
    return image
