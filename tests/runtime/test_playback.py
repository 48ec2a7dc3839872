import pygame
import pytest

from pacman.bus import Event, EventBus, FrameAdvanced, GhostEaten, GhostRevived, LifeLost
from pacman.commands import Pause, Step
from pacman.commands.control import ToggleOverlay
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.logbook.reader import read_log
from pacman.runtime import recording as recording_module
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.testing import scenario, screen
from pacman.ui.draw import palette
from tests.support.ambush import DEATHS
from tests.support.files import ROOT
from tests.support.pixels import where


@pytest.fixture
def recording(ambush_log, monkeypatch):
    monkeypatch.setattr(recording_module, "CHECKPOINT_FRAMES", 40)
    with read_log(ambush_log) as log:
        return recording_of(log)


@pytest.fixture
def playback(recording, bus):
    return Playback(recording, bus)


async def frames_after(playback, bus, *commands):
    shown = []
    for command in commands:
        bus.publish(command)
        await playback.tick()
        shown.append(playback.frame)
    return shown


async def test_a_playback_publishes_what_the_game_did_and_pauses_at_the_end(
    playback, bus, ambush_log
):
    async with scenario(from_log=ambush_log, at_frame=261) as game:
        expected = game.events(FrameAdvanced)
    seen = []
    bus.subscribe(Event, seen.append)
    for _ in range(270):
        await playback.tick()
    assert [event for event in seen if isinstance(event, FrameAdvanced)] == expected
    names = [type(event).__name__ for event in seen if not isinstance(event, FrameAdvanced)]
    assert (names.count("LifeLost"), names[-1]) == (2, "GameOver")
    assert playback.controls.paused


async def test_a_seek_in_an_arcade_game_shows_what_playing_there_does():
    path, bus, images = ROOT / "tests/recordings/format-1-arcade.jsonl.gz", EventBus.private(), {}
    async with scenario(from_log=path, recorded_keys=True) as game:
        for kind, frames_on in [(GhostEaten, 10), (GhostRevived, 5), (LifeLost, 80)]:
            await game.until(kind)
            await game.advance(frames_on)
            images[game.frame] = pygame.image.tobytes(game.screen.surface(), "RGB")
    with read_log(path) as log:
        playback, view = Playback(recording_of(log), bus), screen(bus)
    for frame in reversed(images):
        playback.seek(frame)
        await playback.tick()
        assert pygame.image.tobytes(view.surface(), "RGB") == images[frame]


async def test_steps_go_both_ways_and_stop_at_the_ends(playback, bus):
    commands = [
        Pause(),
        Step(-1),
        Step(),
        Seek(120),
        Step(-1),
        Step(),
        Seek(9999),
        Step(),
        Step(-1),
    ]
    assert await frames_after(playback, bus, *commands) == [1, 1, 2, 120, 119, 120, 261, 261, 260]


async def test_seeking_a_death_goes_to_90_frames_before_it(playback, bus):
    onward, back = SeekDeath(forward=True), SeekDeath(forward=False)
    shown = await frames_after(playback, bus, Pause(), onward, onward, onward, back)
    assert shown == [1, 32, 171, 171, 32]


@pytest.mark.parametrize("frame", [1, 40, 104, 118, 120, 122, 150, 240, 261])
async def test_a_jump_shows_exactly_what_playing_there_does(recording, frame):
    pictures = []
    for route in (
        [Seek(frame) for frame in range(1, frame + 1)],
        [Seek(261), Seek(119), Seek(frame)],
    ):
        bus = EventBus.private()
        playback, view = Playback(recording, bus), screen(bus)
        await frames_after(playback, bus, Pause(), ToggleOverlay(), *route)
        pictures.append(pygame.image.tobytes(view.surface(), "RGB"))
    assert pictures[0] == pictures[1]


async def test_a_finished_game_cannot_be_taken_over_but_the_frame_before_its_end_can(playback, bus):
    await frames_after(playback, bus, Pause(), Seek(261), TakeOver())
    assert not playback.controls.stop_request
    await frames_after(playback, bus, Step(-1), TakeOver())
    assert (playback.taken_over, playback.frame) == (True, 260)


async def test_the_timeline_marks_deaths_where_dragging_finds_them(playback, bus):
    view, size = screen(bus), (448, 624)
    bus.publish(playback.timeline)
    await playback.tick()
    marks = where(view.surface(size).subsurface(0, 576, 448, 48), palette.RED).get_bounding_rects()
    found = sorted(view.frame_at(mark.centerx, size) for mark in marks)
    assert found == pytest.approx(DEATHS, abs=1)
    assert {"0:00/0:08", "FRAME 1"} <= set(view.shown())  # 261 frames of 34 ms
