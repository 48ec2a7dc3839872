"""A bot that cannot play is refused, and not left idle."""

import pytest

from pacman import InputError
from pacman.bots import connect, connect_ghost
from pacman.testing import scenario


class Idle:
    def choose(self, *_):
        return None


@pytest.mark.parametrize("put_on", [connect, connect_ghost])
async def test_a_small_game_is_refused(put_on):
    async with scenario(game="snake") as game:
        put_on(Idle(), game.bus)
        with pytest.raises(InputError, match="for Pac-Man"):
            await game.advance()


async def test_a_ghost_bot_that_comes_too_late_is_refused():
    async with scenario(skip_ready=True) as game:
        connect_ghost(Idle(), game.bus)
        with pytest.raises(InputError, match="before the first frame"):
            await game.advance()
