from itertools import groupby

from pacman.bus import LevelCleared
from pacman.files.preferences import Preferences
from pacman.testing import scenario
from pacman.ui.draw import palette
from tests.support.drawn import corridor
from tests.support.pixels import count

SIZE = (448, 576)
CALM = Preferences(flashing=False)


def pictures(game, preferences):
    return {sprite.name: sprite.image for sprite in game.screen.sprites(SIZE, 1, preferences)}


async def test_with_letters_ghosts_differ_by_more_than_colour():
    def black_marks(image):
        return tuple(
            image.get_at((x, y))[:3] == palette.BLACK for x in range(24) for y in range(24)
        )

    async with scenario() as game:
        await game.advance(1)
        for letters, shapes in [(False, 1), (True, 4)]:
            drawn = pictures(game, Preferences(ghost_letters=letters))
            assert len({black_marks(drawn[f"ghost-{n}"]) for n in (1, 2, 3, 4)}) == shapes


async def test_with_no_flashing_ghosts_turn_white_once_and_power_pellets_stay_lit():
    def is_white(image):
        return min(image.get_at((image.get_width() // 2, 3))) > 240

    async with scenario(rules="arcade", mode="frightened", ghost_speed=0, skip_ready=True) as game:
        white = []
        for _ in range(360):
            await game.advance(1)
            drawn = pictures(game, CALM)
            white.append(is_white(drawn["blinky"]))
            assert "power pellet" in drawn
    assert [(state, len(list(run))) for state, run in groupby(white)] == [(False, 234), (True, 126)]


async def test_with_no_flashing_the_walls_stay_blue():
    async with scenario(corridor(".P"), rules="arcade") as game:
        await game.until(LevelCleared)
        for _ in range(20):
            await game.advance(9)
            assert not count(pictures(game, CALM)["maze"], palette.WHITE)
