"""Pellets that `Arrange` takes away go from a live view, and from what a bot sees."""

from pacman.bots import Bot
from pacman.testing import scenario
from pacman.ui.renderer import Renderer


async def test_a_live_view_loses_them():
    async def picture(maze, eaten=None):
        async with scenario(maze, eaten=eaten) as game:
            renderer = Renderer(game.bus)
            await game.advance()
            return renderer.png()

    assert await picture("%..P     G.%", [(1, 0), (2, 0)]) == await picture("%  P     G.%")


async def test_a_bot_does_not_see_them():
    seen = []

    class Looker(Bot):
        def choose(self, view):
            seen.append(view.pellets)

    async with scenario("%P ... G%", eaten=[(3, 0)], bot=Looker, skip_ready=True) as game:
        await game.advance()
    assert seen[-1] == {(4, 0), (5, 0)}


async def test_the_autopilot_does_not_go_for_them():
    maze = "%.        P  .%\n%%%%%%%%%%%%%%%\n%G            %"
    async with scenario(maze, eaten=[(13, 0)], bot="autopilot", skip_ready=True) as game:
        await game.advance(8)
        assert game.pacman.pos[0] < 10
