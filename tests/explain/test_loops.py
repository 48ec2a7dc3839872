import pytest

from pacman.explain.loops import LoopFinder
from pacman.logbook.reader import frames_of, read_log
from pacman.testing import scenario

SQUARE = "%%%%%%%\n%P.%G %\n%%%%  %\n%%%%%%%"
CORRIDOR = "%%%%%%%%\n%P.%G  %\n%%%%%%%%"


async def loops_in(path, maze, frames, speed=1):
    async with scenario(maze, ghost_speed=speed, write_log=path) as game:
        await game.advance(100 + frames)
    with read_log(path) as log:
        finder = LoopFinder(log, top_speed=speed / 16, frame_seconds=0.034)
        list(finder.watch(frames_of(log)))
    finder.end_all()
    return [(loop.ghost, loop.laps, set(loop.tiles)) for loop in finder.longest()]


@pytest.mark.parametrize(("speed", "laps"), [(1, 5), (3, 16), (16, 87)])
async def test_a_small_loop_is_found_with_its_tiles_and_laps(tmp_path, speed, laps):
    # A lap is 64 pixels, and the ghost has 352 frames, less the frame in which it is first seen.
    assert await loops_in(tmp_path / "log", SQUARE, 352, speed) == [
        ("ghost-1", laps, {(4, 1), (5, 1), (4, 2), (5, 2)})
    ]


async def test_pacing_a_corridor_is_a_loop_too(tmp_path):
    [(_, _, tiles)] = await loops_in(tmp_path / "log", CORRIDOR, 352)
    assert tiles == {(4, 1), (5, 1), (6, 1)}


@pytest.mark.parametrize(
    ("maze", "frames", "speed"),
    [(SQUARE, 170, 1), (SQUARE, 140, 8), (SQUARE, 500, 0)],
    ids=["under three laps", "under five seconds", "standing still"],
)
async def test_a_loop_that_is_brief_is_not_reported(tmp_path, maze, frames, speed):
    assert await loops_in(tmp_path / "log", maze, frames, speed) == []
