"""What a running game looks like. In the bundled maze, tile (x, y) is at pixel (16x, 16y)."""

from itertools import groupby

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import Direction
from pacman.bus import GameOver, LevelCleared, LevelStarted, LifeLost, PelletEaten
from pacman.commands import Move, SteerGhost
from pacman.core import Area
from pacman.files.preferences import Preferences
from pacman.testing import scenario
from pacman.ui.draw import art, lettering, palette
from pacman.ui.draw.layout import lay_out, opening_size
from pacman.ui.maze.view import MazeGameView
from tests.support.files import QUICK_WIN
from tests.support.mazes import mazes
from tests.support.pixels import count, where

SIZE = (448, 576)


def box(x, y):
    return 16 * x, 16 * y, 16, 16


def pictures_of(game, name, progress=1):
    return [sprite for sprite in game.screen.sprites(SIZE, progress) if sprite.name == name]


async def test_the_opening_screen():
    async with scenario() as game:
        await game.advance(1)
        assert game.screen.shown() == [
            *("maze", "SCORE", "0", "LEVEL", "1", "life", "life", "life"),
            *("pacman", "ghost-1", "ghost-2", "ghost-3", "ghost-4", "READY!"),
        ]
        surface = game.screen.surface()
        assert surface.get_size() == SIZE
        assert surface.get_at((0, 0))[:3] == (0, 0, 0)
        assert count(surface, palette.WALL, box(0, 5))
        assert count(surface, palette.PELLET, box(1, 4))
        assert count(surface, palette.YELLOW, box(13, 26))
        for x, colour in zip((9, 12, 15, 18), palette.GHOSTS, strict=False):
            assert count(surface, colour, box(x, 17))


async def test_ready_shows_for_100_frames():
    async with scenario() as game:
        await game.advance(100)
        assert "READY!" in game.screen.shown()
        await game.advance(1)
        assert "READY!" not in game.screen.shown()


async def test_an_eaten_pellet_disappears_and_stays_gone_after_a_resize():
    async with scenario(skip_ready=True) as game:
        assert count(game.screen.surface(), palette.PELLET, box(12, 26))
        await game.until(PelletEaten, lambda eaten: eaten.tile == (10, 26))
        assert not count(game.screen.surface(), palette.PELLET, box(12, 26))
        doubled = game.screen.surface((896, 1152))
        assert not count(doubled, palette.PELLET, (12 * 32, 26 * 32, 32, 32))
        assert count(doubled, palette.PELLET, (15 * 32, 26 * 32, 32, 32))


async def test_open_and_closed_alternate_every_8_frames_at_a_wall_too():
    async with scenario("%%%%\n%P.%\n%%%%", skip_ready=True) as game:
        areas = []
        for _ in range(48):
            await game.advance(1)
            areas.append(pygame.mask.from_surface(pictures_of(game, "pacman")[0].image).count())
        assert len(set(areas)) == 2
        assert {len(list(run)) for _, run in groupby(areas)} - {3, 5} == {8}  # less the two ends


@pytest.mark.parametrize("way", Direction)
def test_pacmans_mouth_and_the_ghosts_eyes_point_the_way_they_go(way):
    mouth = (12 + 8 * way.dx, 12 + 8 * way.dy)
    back = (12 - 8 * way.dx, 12 - 8 * way.dy)
    assert [art.pacman(24, way).get_at(spot).a > 128 for spot in (mouth, back)] == [0, 1]
    assert art.pacman(24, None).get_at(mouth).a > 128

    def pupils(looking):
        return where(art.ghost(96, palette.RED, looking, 0), palette.PUPIL).centroid()

    shift = [moved - still for moved, still in zip(pupils(way), pupils(None), strict=True)]
    assert shift[0] * way.dx + shift[1] * way.dy > 8
    assert abs(shift[0] * way.dy + shift[1] * way.dx) <= 1


async def test_between_ticks_actors_are_drawn_part_of_the_way():
    async with scenario(skip_ready=True, pacman_speed=4) as game:
        await game.advance(1)
        centres = [pictures_of(game, "pacman", part)[0].at[0] + 12 for part in (0, 0.5, 1)]
        assert centres == [216, 214, 212]


async def test_the_return_to_the_start_is_not_drawn_as_movement():
    async with scenario() as game:
        await game.until(LifeLost)
        await game.advance(46)
        assert pictures_of(game, "pacman", 0)[0].at == (216 - 12, 424 - 12)


@pytest.mark.parametrize("rules", ["course", "extended"])
async def test_a_catch_is_shown_for_45_frames_of_ready(rules):
    async with scenario(rules=rules) as game:
        catcher = (await game.until(LifeLost)).ghost
        caught_at = pictures_of(game, "pacman", 1)[0].box.center
        seen = []
        for frames in (1, 20, 24, 1):
            await game.advance(frames)
            shown, place = game.screen.shown(), pictures_of(game, "pacman", 1)[0].box.center
            seen.append((place == caught_at, catcher in shown, "READY!" in shown))
        assert seen == [(True, True, False), *[(True, False, False)] * 2, (False, True, True)]


@pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
async def test_the_ghost_that_catches_pacman_does_not_hide_him(rules):
    async with scenario(rules=rules, skip_ready=True) as game:
        await game.advance(1)
        catcher = (await game.until(LifeLost)).ghost
        for _ in range(3):
            names = [sprite.name for sprite in game.screen.sprites(SIZE, 1)]
            assert names.index(catcher) < names.index("pacman")
            await game.advance(1)


async def test_a_second_players_ghost_is_marked_until_it_is_handed_back():
    async with scenario(rules="arcade", skip_ready=True) as game:
        view = MazeGameView(game.bus)

        def named(name):
            return [each for each in view.sprites(SIZE, 1, Preferences()) if each.name == name]

        game.bus.publish(SteerGhost("blinky", "left"))
        await game.advance(1)
        assert not named("2P")  # a bot may be steering
        view.ghost_player = "2P"
        (mark,), (ghost,) = named("2P"), named("blinky")
        assert (mark.box.centerx, mark.box.bottom <= ghost.box.top) == (ghost.box.centerx, True)
        game.bus.publish(SteerGhost("blinky", None))
        await game.advance(1)
        assert not named("2P")


async def test_walls_have_the_levels_colour():
    async with scenario(rules="marathon", level=2) as game:
        colour = (await game.until(LevelStarted)).wall_colour
        (maze,) = pictures_of(game, "maze", 1)
        assert count(maze.image, colour) > 1000 > count(maze.image, palette.WALL)


async def test_in_a_tunnel_pacman_shows_at_both_ends_and_never_in_between():
    maze = "\n".join(["%" * 28, "P" + " " * 27, "%" * 14 + "." + "%" * 13, "%" * 28])
    async with scenario(maze, skip_ready=True, pacman_speed=4) as game:
        await game.advance(3)  # from x = -0.5 to 27.25
        assert sorted(sprite.at[0] for sprite in pictures_of(game, "pacman", 0.5)) == [0, 434]


@pytest.mark.parametrize(
    ("maze", "message"), [(QUICK_WIN, "YOU WIN!"), ("%%%%%\n%GP.%\n%%%%%", "GAME OVER")]
)
async def test_at_the_end_everyone_vanishes(maze, message):
    async with scenario(maze, lives=1) as game:
        await game.until(GameOver)
        shown = game.screen.shown()
        assert message in shown
        assert not {"pacman", "ghost-1", "READY!"} & set(shown)


async def test_after_a_cleared_level_the_walls_flash_within_ready_and_the_number_shows():
    async with scenario(QUICK_WIN, levels=2) as game:
        await game.until(LevelCleared)
        blue = []
        for _ in range(100):
            blue.append(count(game.screen.surface(), palette.WALL) > 0)
            await game.advance(1)
        assert [is_blue for is_blue, _ in groupby(blue)] == [False, True] * 3
        shown = game.screen.shown()
        assert shown[shown.index("LEVEL") + 1] == "2"


async def test_a_blocks_outline_is_one_unbroken_line():
    maze = """
        %%%%%%%%%
        %P      %
        % %%%%% %
        % %%%%% %
        % %% .  %
        %       %
        %%%%%%%%%
    """
    async with scenario(maze) as game:
        await game.advance(1)
        surface = pygame.Surface(SIZE)
        surface.blit(pictures_of(game, "maze")[0].image, (0, 0))
        # The frame's outside, its inside, and the block.
        assert len(where(surface, palette.WALL).connected_components()) == 3


@given(mazes, st.integers(1, 700), st.integers(1, 700))
async def test_any_maze_draws_in_any_window(rows, width, height):
    async with scenario("\n".join(rows)) as game:
        game.bus.publish(Move("up"))
        await game.advance(110)
        assert game.screen.surface((width, height)).get_size() == (width, height)


@pytest.mark.parametrize("area", [Area(0, 3, 28, 31), Area(0, 0, 7, 3), Area(0, 0, 256, 256)])
@pytest.mark.parametrize("desktop", [(1920, 1080), (1366, 768), (640, 480)])
def test_the_window_fits_the_desktop_with_room_for_score_and_lives(area, desktop):
    width, height = opening_size(area, desktop)
    layout = lay_out((width, height), area)
    assert pygame.Rect((0, 0), desktop).contains((0, 0, width, height))
    assert layout.left >= 0
    assert layout.top >= 3 * layout.unit
    assert layout.bottom <= height - 2 * layout.unit
    if area.width <= 28 and desktop[1] >= 576:
        assert (width, height) == SIZE


def test_every_letter_and_digit_looks_different():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?-x+/<>[]"
    looks = {pygame.image.tobytes(lettering.render(c, palette.WHITE, 8), "RGBA") for c in letters}
    assert len(looks) == len(letters)
