"""Pellets, lives, levels and the two endings."""

import json

import pytest

from pacman import Direction
from pacman.bus import (
    FrameAdvanced,
    GameOver,
    LevelCleared,
    LevelStarted,
    LifeLost,
    LivesChanged,
    PelletEaten,
    PhaseChanged,
    ScoreChanged,
)
from pacman.commands import Move
from pacman.testing import scenario
from tests.support.files import QUICK_WIN, config_data

# With the ghost still, he eats one pellet and is caught on his 18th frame: 64 - 54 < 12 pixels.
AMBUSH = """
    %%%%%%%%
    %G  .P.%
    %%%%%%%%
"""


async def test_a_pellet_scores_100():
    async with scenario("""
        %%%%%%%
        %. P..%
        %%%%%%%
    """) as game:
        game.bus.publish(Move(Direction.RIGHT))
        assert await game.until(ScoreChanged) == ScoreChanged(score=100, delta=100)
        assert await game.until(ScoreChanged) == ScoreChanged(score=200, delta=100)


@pytest.mark.parametrize("way", Direction)
@pytest.mark.parametrize(("speed", "frames"), [(3, 3), (2, 4), (1.9, 5), (16, 1)])
async def test_he_eats_a_pellet_on_entering_its_tile_8_pixels_from_the_centre(way, speed, frames):
    async with scenario("%%%%%\n%%.%%\n%.P.%\n%%.%%\n%%%%%", pacman_speed=speed) as game:
        game.bus.publish(Move(way))
        eaten = await game.until(PelletEaten)
        assert (eaten.frame, eaten.tile) == (100 + frames, (2 + way.dx, 2 + way.dy))


async def test_ghosts_leave_pellets_alone():
    async with scenario("%%%%%%%%%%%%\n%P      ..G%\n%%%%%%%%%%%%", skip_ready=True) as game:
        await game.advance(48)
        assert game.ghosts[0].pos == (7, 1)
        assert not game.events(PelletEaten)


async def test_ready_lasts_100_frames_at_launch_with_everyone_still():
    async with scenario(AMBUSH) as game:
        await game.advance(101)
        *ready, first_move = game.events(FrameAdvanced)
        assert [frame.frame for frame in ready] == list(range(1, 101))
        assert {(f.phase, f.pacman.pos, f.ghosts[0].pos) for f in ready} == {
            ("ready", (5, 1), (1, 1))
        }
        assert (first_move.phase, first_move.pacman.pos) == ("playing", (4.8125, 1))
        assert first_move.ghosts[0].pos == (1.0625, 1)


async def test_a_touch_costs_a_life_and_everyone_waits_100_frames_at_their_start():
    async with scenario(AMBUSH) as game:
        lost = await game.until(LifeLost)
        assert lost == LifeLost(lives=2, ghost="ghost-1")
        assert lost.frame == 114  # closing at 4 pixels a frame: 64 - 56 < 12
        assert game.events(LivesChanged) == [LivesChanged(2)]
        await game.advance(101)
        *ready, first_move = game.events(FrameAdvanced)[114:]
        assert {(f.phase, f.pacman.pos, f.ghosts[0].pos) for f in ready} == {
            ("ready", (5, 1), (1, 1))
        }
        assert (len(ready), first_move.phase) == (100, "playing")


async def test_the_frame_of_a_catch_shows_where_it_happened():
    async with scenario(AMBUSH, ghost_speed=0) as game:
        await game.until(LifeLost)
        assert game.pacman.pos == (5 - 54 / 16, 1)


async def test_a_lost_life_does_not_bring_pellets_back():
    async with scenario(AMBUSH) as game:
        assert await game.until(GameOver) == GameOver(outcome="lost", score=100)
        assert [event.lives for event in game.events(LifeLost)] == [2, 1, 0]


async def test_no_ready_follows_the_last_life():
    async with scenario(AMBUSH, lives=1) as game:
        over = await game.until(GameOver)
        await game.advance(10)
        assert game.frame == over.frame == 114
        assert [event.phase for event in game.events(PhaseChanged)] == ["playing", "over"]


async def test_the_next_level_starts_after_ready_on_a_full_maze_with_the_score_kept():
    async with scenario(QUICK_WIN, levels=2) as game:
        assert await game.until(GameOver) == GameOver(outcome="won", score=200)
        assert [(e.level_no, e.frame) for e in game.events(LevelCleared)] == [(1, 103), (2, 206)]
        assert [(e.level_no, e.frame) for e in game.events(LevelStarted)] == [(1, 1), (2, 104)]


async def test_lives_carry_over_to_the_next_level():
    async with scenario(AMBUSH, levels=2) as game:
        await game.until(LifeLost)
        game.bus.publish(Move(Direction.RIGHT))
        second_level = await game.until(LevelStarted)
        assert (second_level.level_no, second_level.lives, second_level.score) == (2, 2, 200)


async def test_levels_play_in_the_order_listed_each_at_its_own_speed(write):
    [level] = config_data()["levels"]
    levels = [{**level, "levelNo": 7, "pacmanSpeed": 8}, {**level, "levelNo": 3, "pacmanSpeed": 1}]
    config = write("config.json", json.dumps(config_data(levels=levels)))
    async with scenario(QUICK_WIN, config=config) as game:
        await game.until(GameOver)
        assert [(e.level_no, e.frame) for e in game.events(LevelCleared)] == [(7, 101), (3, 209)]


async def test_the_last_pellet_beats_a_touch_on_the_same_frame():
    # At a tile a frame he lands on the pellet just as the ghost does.
    async with scenario("%%%%%\n%G.P%\n%%%%%", pacman_speed=16, ghost_speed=16) as game:
        assert (await game.until(GameOver)).outcome == "won"
        assert game.pacman.pos == game.ghosts[0].pos
        assert not game.events(LifeLost)
