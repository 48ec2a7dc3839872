"""On the classic maze, tile (x, y) is at pixel (16x, 16y)."""

from itertools import groupby

import pygame

from pacman.bus import FruitAppeared, FruitEaten, GhostEaten, LevelCleared, LifeLost, MazeFrame
from pacman.commands import Pause, Step
from pacman.commands.control import ToggleOverlay
from pacman.testing import scenario
from pacman.ui.draw import palette
from pacman.ui.draw.fruits import fruit
from tests.support.drawn import corridor
from tests.support.pixels import count

SIZE = (448, 576)
FRUITS = ["cherry", "strawberry", "peach", "apple", "melon", "galaxian", "bell", "key"]


def arcade(maze=None, **set_up):
    return scenario(maze, rules="arcade", ghost_speed=0, **set_up)


def sprite(game, name):
    return next(sprite for sprite in game.screen.sprites(SIZE) if sprite.name == name)


def pixels_of(game, name, colour):
    image = sprite(game, name).image
    on_black = pygame.Surface(image.get_size(), 0, 32)
    on_black.blit(image, (0, 0))
    return count(on_black, colour)


async def test_ghosts_have_their_colours_turn_blue_and_flash_white():
    colours = {"blinky": palette.RED, "pinky": palette.PINK, "inky": palette.CYAN}
    async with arcade() as game:
        await game.advance(1)
        assert all(pixels_of(game, name, colour) > 200 for name, colour in colours.items())
    async with arcade(mode="frightened") as game:
        await game.advance(101)
        assert pixels_of(game, "blinky", palette.BLUE_GHOST) > 200
        await game.until(MazeFrame, lambda frame: frame.flashing)
        assert pixels_of(game, "blinky", palette.WHITE) > 200


async def test_points_replace_pacman_and_the_eaten_ghost_which_then_is_eyes():
    async with arcade(mode="frightened", positions={"blinky": (11, 26)}) as game:
        await game.until(GhostEaten)
        await game.advance(60)
        assert {"200", "pacman", "blinky"} & set(game.screen.shown()) == {"200"}
        assert sprite(game, "200").box.collidepoint(11 * 16 + 8, 26 * 16 + 8)
        await game.advance(1)
        assert {"200", "pacman", "blinky"} & set(game.screen.shown()) == {"pacman", "blinky"}
        assert 20 < pixels_of(game, "blinky", palette.WHITE) < 150
        assert (
            pixels_of(game, "blinky", palette.BLUE_GHOST)
            == pixels_of(game, "blinky", palette.RED)
            == 0
        )


async def test_a_fruit_shows_until_it_is_eaten_and_then_its_points():
    async with arcade(corridor("   .P .."), arcade={"fruitAt": [1, 1]}) as game:
        await game.until(FruitAppeared)
        assert game.screen.shown().count("cherry") == 2  # in the maze, and below it
        await game.until(FruitEaten)
        assert (game.screen.shown().count("cherry"), "100" in game.screen.shown()) == (1, True)


async def test_the_row_below_the_maze_has_the_last_seven_levels_fruits():
    async with arcade(level=9) as game:
        await game.advance(1)
        row = [name for name in game.screen.shown() if name in FRUITS]
    assert row == ["peach", "peach", "apple", "apple", "melon", "melon", "galaxian"]
    assert len({pygame.image.tobytes(fruit(name, 24), "RGBA") for name in FRUITS}) == 8


async def test_pacman_folds_away_once_the_ghosts_have_gone():
    async with arcade(positions={"blinky": (13, 26)}) as game:
        await game.until(LifeLost)
        await game.advance(60)
        assert "blinky" not in game.screen.shown()
        left = []
        for _ in range(5):
            left.append(pixels_of(game, "pacman", palette.YELLOW))
            await game.advance(15)
    assert left == sorted(set(left), reverse=True)


async def test_the_maze_flashes_four_times_after_a_level():
    async with arcade(corridor(".P")) as game:
        await game.until(LevelCleared)
        white = []
        for _ in range(60):
            await game.advance(3)
            white.append(pixels_of(game, "maze", palette.WHITE) > 0)
    assert [flash for flash, _ in groupby(white)] == [False, True] * 4 + [False]


async def test_power_pellets_show_on_every_frame_of_a_pause():
    async with scenario(rules="arcade", skip_ready=True) as game:
        game.bus.publish(Pause())
        for _ in range(26):  # more than one blink
            game.bus.publish(Step())
            await game.advance(1)
            assert "power pellet" in game.screen.shown()
        assert game.frame == 126


async def test_power_pellets_blink_in_play_only():
    async with arcade() as game:
        lit = []
        for _ in range(160):
            await game.advance(1)
            lit.append(game.screen.shown().count("power pellet"))
    assert (set(lit[:100]), set(lit[100:])) == ({4}, {0, 4})


async def test_the_overlay_draws_inkys_vector_and_clydes_circle():
    """Pac-Man faces left at (13, 26), so the vector is from (21, 26) by (11, 26) to (1, 26)."""
    places = {"blinky": (21, 26), "inky": (1, 4), "clyde": (26, 4)}
    async with arcade(mode="chase", positions=places) as game:
        game.bus.publish(ToggleOverlay())
        await game.advance(101)
        layer = sprite(game, "overlay").image
    assert all(layer.get_at((16 * x + 8, 26 * 16 + 8))[:3] == palette.CYAN for x in (4, 18))
    for x, y in [(5, 26), (13, 18), (13, 34)]:
        assert count(layer, palette.ORANGE, (16 * x + 5, 16 * y + 5, 7, 7))
