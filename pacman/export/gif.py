"""`replay --gif`: a playback, drawn into an animated GIF."""

import math
from typing import BinaryIO

from pacman.bus import EventBus
from pacman.export import LARGEST_IMAGE
from pacman.loading.game_list import view_of
from pacman.runtime.playback import Playback

SHORTEST_DELAY = 0.02  # seconds between images; browsers slow down a GIF that is any faster


async def write_gif(
    playback: Playback, bus: EventBus, game: str, last_frame: int, file: BinaryIO
) -> None:
    """Draw the frames from the playback's current frame to `last_frame`."""
    from pacman.export.gif_writer import GifWriter
    from pacman.ui.renderer import Renderer

    stride = math.ceil(SHORTEST_DELAY / playback.frame_seconds)
    renderer, gif = Renderer(bus, view_of(game)), GifWriter(file, stride * playback.frame_seconds)
    playback.controls.publish()
    for frames_left in reversed(range(last_frame + 1 - playback.frame)):
        await playback.tick()
        if frames_left % stride == 0:
            gif.add(renderer.surface(renderer.natural_size(LARGEST_IMAGE)))
    gif.finish()
