"""Patterns whose results were measured on the machine's emulators, and published."""

import json

import pytest

from pacman.bus import FruitEaten, LevelCleared, LifeLost, PelletEaten
from pacman.testing import scenario

READY = 100
LINES, WITH_A_ROUTE = range(9), (0, 3, 4)


@pytest.fixture
def patterns(samples):
    found = [json.loads(line) for line in (samples / "patterns.jsonl").read_text().splitlines()]
    assert len(found) == len(LINES)
    assert tuple(index for index, each in enumerate(found) if "route" in each) == WITH_A_ROUTE
    return found


async def check(pattern, **player):
    async with scenario(rules="original", level=pattern["level"], **player) as game:
        if "alive_until" in pattern:
            await game.advance(READY + pattern["alive_until"])
            assert (game.events(LifeLost), len(game.events(PelletEaten))) == ([], pattern["dots"])
        elif "caught_between" in pattern:
            first, last = pattern["caught_between"]
            assert first <= (await game.until(LifeLost)).frame - READY <= last
        else:
            cleared_on = (await game.until(LevelCleared)).frame - READY
            assert cleared_on == pattern.get("cleared_on", cleared_on)
            assert (game.events(LifeLost), len(game.events(FruitEaten))) == ([], pattern["fruits"])


@pytest.mark.parametrize("line", LINES)
async def test_a_patterns_keys_give_its_published_result(patterns, line):
    keys = (key.split(":") for key in patterns[line]["keys"].split(","))
    await check(patterns[line], keys=",".join(f"{int(at) + READY}:{way}" for at, way in keys))


@pytest.mark.parametrize("line", WITH_A_ROUTE)
async def test_a_patterns_route_gives_its_published_result(patterns, line):
    await check(patterns[line], route=patterns[line]["route"], seed=line)
