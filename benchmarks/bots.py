"""How often the autopilot wins: `autopilot.py [CONFIG]`. In the arcade, level 1 is a win."""

import asyncio
import sys

from pacman import load_game
from pacman.bots.autopilot import Autopilot
from pacman.bus import GameOver
from pacman.testing import scenario

SEEDS = range(1, 51)


async def wins(config: str | None, seed: int) -> bool:
    endless = load_game(config).survey()["levels"] is None
    async with scenario(config=config, seed=seed, levels=1 if endless else None) as game:
        Autopilot(game.bus)
        return (await game.until(GameOver, limit=100_000)).outcome == "won"


if __name__ == "__main__":
    path = sys.argv[1] if sys.argv[1:] else None
    print(f"won {sum(asyncio.run(wins(path, seed)) for seed in SEEDS)} of {len(SEEDS)} games")
