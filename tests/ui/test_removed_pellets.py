"""Pellets that `Arrange` takes away go from a replay's screen."""

from pacman.bus import EventBus
from pacman.commands import Arrange
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.testing import scenario
from pacman.ui.renderer import Renderer


async def test_playing_through_the_frame_looks_like_jumping_to_it(tmp_path):
    log = tmp_path / "game.jsonl"
    async with scenario("%..P     .  G%", eaten=[(1, 0)], write_log=log) as game:
        await game.advance(2)
        game.bus.publish(Arrange(eaten=[(2, 0)]))
        await game.advance(2)

    async def picture_after(*frames):
        with read_log(log) as reader:
            playback = Playback(recording_of(reader), bus := EventBus.private())
        renderer = Renderer(bus)
        for frame in frames:
            playback.seek(frame)
            await playback.tick()
            picture = renderer.png()
        return picture

    assert await picture_after(1, 2, 3) == await picture_after(3) != await picture_after(2)
