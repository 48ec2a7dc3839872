"""Expected values are worked out in support/ambush.py."""

from hypothesis import given

from pacman.bus import FrameAdvanced, Stopped
from pacman.bus.maze_events import GhostPlan, GhostsPlanned
from pacman.commands import Pause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.testing import scenario
from pacman.ui.draw import palette
from tests.support.ambush import MAZE, SET_UP
from tests.support.mazes import mazes
from tests.support.pixels import count


async def test_the_overlay_shows_the_mode_distances_frame_and_clock_even_when_paused():
    async with scenario(MAZE, **SET_UP) as game:
        await game.advance(118)
        game.bus.publish(Pause())
        before = game.screen.shown()
        game.bus.publish(ToggleOverlay())
        shown = game.screen.shown()
        assert shown[shown.index("pacman") + 1 :] == [
            *("5", "5", "1", "1 CHASE", "FRAME 118", "CHASE 18/294")
        ]
        game.bus.publish(ToggleOverlay())
        assert game.screen.shown() == before


async def test_the_planned_path_and_the_target_are_drawn():
    async with scenario(MAZE, **SET_UP) as game:
        game.bus.publish(ToggleOverlay())
        await game.advance(101)
        path = tuple((x, 2) for x in range(2, 8))
        assert game.events(GhostsPlanned)[-1].plans == (
            GhostPlan("ghost-1", (7, 2), path, "pacman", {"pacman_tile": (7, 2)}),
        )
        # Tiles are 34 pixels, from (3, 211). The ring around the target reaches into tile 8.
        surface = game.screen.surface()
        red = [x for x in range(13) if count(surface, palette.RED, (3 + 34 * x, 211 + 68, 34, 34))]
        assert set(range(1, 9)) <= set(red) <= set(range(9))


async def test_the_mode_clock_counts_through_each_mode():
    async with scenario(MAZE, mode_lengths={"scatter": 0.068, "chase": 0.102}) as game:
        game.bus.publish(ToggleOverlay())
        await game.advance(106)
        assert [event.mode_clock for event in game.events(GhostsPlanned)[-7:]] == [
            *[("scatter", 0, 2), ("scatter", 1, 2), ("scatter", 2, 2)],
            *[("chase", 1, 3), ("chase", 2, 3), ("chase", 3, 3), ("scatter", 1, 2)],
        ]


@given(mazes)
async def test_a_ghost_walks_its_plan_and_planning_changes_nothing(rows):
    digests = []
    for overlay in (False, True):
        async with scenario(rows, lives=1, ghost_speed=16, skip_ready=True) as game:
            if overlay:
                game.bus.publish(ToggleOverlay())
            await game.advance(20)
        digests.append(game.events(Stopped)[0].digest)
    assert digests[0] == digests[1]
    for index, plan in enumerate(game.events(GhostsPlanned)[0].plans):
        walked = [frame.ghosts[index].pos for frame in game.events(FrameAdvanced)[99:]]
        assert all(tile == pos for tile, pos in zip(plan.path, walked, strict=False))


async def test_a_pause_and_slow_motion_say_so():
    async with scenario(MAZE, skip_ready=True) as game:
        game.bus.publish(Pause())
        game.bus.publish(ChangeSpeed(-2))
        assert {"PAUSED", "P TO PLAY ON", "SPEED 1/4"} <= set(game.screen.shown())
