import tracemalloc
from itertools import cycle, islice, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman.bus.maze_events import GhostPose, MazeFrame, PacManPose
from pacman.explain.loops import Loops

FAR_AWAY = (500, 500)


def ring(width, height, left=0):
    """The 2 * (width + height) tiles round a block, clockwise."""
    top, right = [(x, 0) for x in range(width)], [(width, y) for y in range(height)]
    tiles = [*top, *right, *((width - x, height - y) for x, y in [*top, *right])]
    return [(left + x, y) for x, y in tiles]


def follow(lap, steps, *, pacman=(FAR_AWAY,), modes=("chase",)):
    """The ghost moves a tile on each frame, and a frame is a second."""
    loops = Loops(top_speed=1, frame_seconds=1)
    moves = islice(zip(cycle(lap), cycle(pacman), cycle(modes)), steps)
    for frame, (tile, his_tile, mode) in enumerate(moves, 1):
        ghosts = (GhostPose("sue", tile, None, mode),)
        loops.on_frame(
            MazeFrame("playing", 0, 1, 3, PacManPose(his_tile, "up"), ghosts, frame=frame)
        )
    loops.end_all()
    return loops


@given(st.integers(2, 150), st.integers(2, 150), st.integers(3, 5))
def test_a_loop_of_any_length_is_found(width, height, laps):
    lap = ring(width, height)
    loops = follow(lap, laps * len(lap) + 1)
    [loop] = loops.longest()
    assert (loop.laps, sorted(loop.tiles)) == (laps, sorted(lap))
    assert loops.frames == {"sue": laps * len(lap)}


def test_a_long_loop_may_pass_a_tile_twice():
    corridor = [(x, 0) for x in [*range(20), *range(20, 0, -1)]]
    [loop] = follow(corridor, 200).longest()
    assert (len(loop.tiles), len(set(loop.tiles))) == (40, 21)


@pytest.mark.parametrize(("steps", "found"), [(32, 0), (33, 1)])
def test_a_long_loop_counts_from_two_whole_laps(steps, found):
    assert follow(ring(5, 3), steps).count == found


@pytest.mark.parametrize("mode", ["scatter", "frightened"])
def test_outside_a_chase_only_a_small_loop_counts(mode):
    assert follow(ring(5, 3), 200, modes=[mode]).count == 0
    assert follow(ring(3, 3), 200, modes=[mode]).count == 1


def test_only_the_laps_of_the_chase_are_counted():
    modes = [*repeat("scatter", 50), *repeat("chase", 49), *repeat("scatter", 50)]
    [loop] = follow(ring(5, 3), 149, modes=modes).longest()
    assert (loop.first_frame, loop.last_frame, loop.laps) == (51, 99, 3)


@pytest.mark.parametrize(
    ("pacman", "found"),
    [
        (ring(5, 3)[4:] + ring(5, 3)[:4], 0),
        (ring(7, 3), 0),
        (ring(5, 3, left=20), 0),
        (ring(8, 8, left=20), 1),
        ([(2, 2)], 1),
    ],
    ids=["ahead", "round a wider block", "in step", "busy elsewhere", "out of reach inside"],
)
def test_a_ghost_that_pacman_leads_round_is_not_circling(pacman, found):
    assert follow(ring(5, 3), 65, pacman=pacman).count == found


def test_memory_does_not_grow_with_the_laps():
    tracemalloc.start()
    try:
        follow(ring(5, 3), 10_000)
        assert tracemalloc.get_traced_memory()[1] < 50_000
    finally:
        tracemalloc.stop()
