from array import array
from itertools import groupby, pairwise

import pygame
import pytest

from pacman.app.screens.title import TitleScreen
from pacman.bus import GameOver, GhostEaten, GhostRevived, LifeLost
from pacman.bus.jumps import Redraw
from pacman.commands import Pause
from pacman.testing import scenario
from pacman.ui.maze import actors_view
from pacman.ui.maze.soundtrack import MazeSoundtrack
from pacman.ui.sound import synth
from pacman.ui.sound.sounds import EFFECTS, LOOPS, samples_of
from tests.support.drawn import corridor


class FakeSpeaker:
    def __init__(self, bus, **options):
        self.effects, self._loops, self.paused = [], [], False
        self.play, self.loop = self.effects.append, self._loops.append
        MazeSoundtrack(bus, self, **options)

    def pause(self, paused):
        self.paused = paused

    def stop_all(self):
        self.loop(None)

    @property
    def loops(self):
        return [name for name, _ in groupby(self._loops)]


async def test_a_tune_then_munching_over_a_rising_siren_then_a_fanfare():
    async with scenario(corridor(".....P")) as game:
        speaker = FakeSpeaker(game.bus)
        await game.until(GameOver)
    assert speaker.effects == [
        "tune",
        *(f"munch {left % 2}" for left in (4, 3, 2, 1, 0)),
        "cleared",
    ]
    assert speaker.loops == [None, *(f"siren {stage}" for stage in range(5)), None]


async def test_blue_time_a_ghost_eaten_and_a_catch():
    async with scenario(corridor("b  oP ."), ghost_speed=0) as game:
        speaker = FakeSpeaker(game.bus)
        await game.until(LifeLost)
        await game.advance(2)
    assert speaker.effects == ["tune", "munch 1", "ghost 0", "caught"]
    assert [name for name in speaker.loops if name][:3] == ["siren 0", "blue", "eyes"]
    assert speaker.loops[-1] is None
    assert game.events(GhostRevived)


@pytest.mark.parametrize("rules", ["course", "arcade", "original"])
async def test_the_deaths_sound_begins_on_the_frame_that_he_begins_to_fold(rules, monkeypatch):
    folds = []
    draw = actors_view._dying
    monkeypatch.setattr(actors_view, "_dying", lambda *how: folds.append(how) or draw(*how))
    async with scenario(rules=rules) as game:
        speaker, screen = FakeSpeaker(game.bus), game.screen
        await game.until(LifeLost)
        while not folds:
            assert speaker.effects[-1] == "caught"
            await game.advance(1)
            screen.shown()
        assert speaker.effects[-1].startswith("dying")
        await game.advance(200)
    assert sum(name.startswith("dying") for name in speaker.effects) == 1


async def test_each_ghost_of_a_chain_sounds_and_looks_bigger():
    async with scenario(corridor(".  c   i   s   b oP"), rules="arcade", ghost_speed=0) as game:
        speaker, screen, sizes = FakeSpeaker(game.bus), game.screen, []
        for points in ("200", "400", "800", "1600"):
            await game.until(GhostEaten)
            boxes = {sprite.name: sprite.box for sprite in screen.sprites((448, 576), 1)}
            sizes.append((boxes[points].height, boxes["burst"].height))
    chain = [name for name in speaker.effects if name.startswith("ghost")]
    for measures in (*zip(*sizes, strict=True), [len(samples_of(name)) for name in chain]):
        assert [a < b for a, b in pairwise(measures)] == [True] * 3


async def test_a_pause_a_seek_and_catching_up_make_no_sound():
    async with scenario(corridor("..P ."), rules="arcade") as game:
        speaker = FakeSpeaker(game.bus, silent_until=110)
        await game.advance(113)
        game.bus.publish(Redraw())
        game.bus.publish(GhostEaten("blinky", 200, (1, 1)))
        game.bus.publish(Pause())
    assert ("munch 0" in speaker.effects, "munch 1" in speaker.effects) == (False, True)
    assert ("ghost 0" in speaker.effects, "tune" in speaker.effects, speaker.paused) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize("name", [*EFFECTS, *LOOPS])
def test_each_sound_is_audible_leaves_headroom_and_has_no_click_at_its_ends(name):
    samples = array("h", samples_of(name))
    assert 4000 < max(map(abs, samples)) <= 0.4 * 32767
    steepest = max(abs(a - b) for a, b in pairwise(samples))
    assert abs(samples[-1] - samples[0]) <= (steepest if name in LOOPS else 0)


def test_the_tunes_fit_into_ready():
    seconds = [len(samples_of(name)) / 2 / synth.RATE for name in ("tune", "quick tune")]
    assert seconds == pytest.approx([3.2, 1.6], abs=0.01)


def test_a_note_has_its_pitch():
    wave = synth.melody("A4", 1, synth.SOFT)
    assert sum(a <= 0 < b for a, b in pairwise(wave)) == pytest.approx(440, abs=1)


def playing_volumes():
    sounds = (pygame.mixer.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels()))
    return {round(sound.get_volume(), 1) for sound in sounds if sound}


def test_the_device_plays_at_the_chosen_volume_and_mutes(desk):
    desk.start(TitleScreen()).press("return")
    desk.wait(4)
    assert playing_volumes() == {0.4}  # 6 of 10, squared
    desk.press("m")
    assert playing_volumes() == {0}
    desk.press("f10")
    desk.click("TITLE SCREEN")
    assert not pygame.mixer.get_busy()


def test_with_no_audio_device_the_game_is_silent_and_says_so_once(desk, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    desk.start(TitleScreen()).press("return")
    desk.wait_for("There is no audio device, so the game is silent.")
    desk.wait(5)
    desk.press("f10")
    desk.click("RESTART")
    desk.wait(5)
    assert (len(desk.warnings), capfd.readouterr().err) == (1, "")
