"""`replay --gif`: a playback, joined to the views."""

import math
from typing import BinaryIO

from pacman.app.game_list import view_of
from pacman.bus import EventBus
from pacman.runtime.playback import Playback

LARGEST_PICTURE = (1600, 1600)
SHORTEST_PICTURE = 0.02  # seconds; browsers slow down a GIF that is any faster


async def film(
    playback: Playback, bus: EventBus, game: str, last_frame: int, file: BinaryIO
) -> None:
    """A GIF, from where the playback stands."""
    from pacman.ui.gif import GifWriter
    from pacman.ui.renderer import Renderer

    stride = math.ceil(SHORTEST_PICTURE / playback.frame_seconds)
    screen, gif = Renderer(bus, view_of(game)), GifWriter(file, stride * playback.frame_seconds)
    playback.controls.announce()
    for frames_left in reversed(range(last_frame + 1 - playback.frame)):
        await playback.tick()
        if frames_left % stride == 0:
            gif.add(screen.surface(screen.natural_size(LARGEST_PICTURE)))
    gif.finish()
