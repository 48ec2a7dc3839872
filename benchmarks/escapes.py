"""How long the search for an escape takes, on the autopilot's first 100 arcade deaths."""

import statistics
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from time import process_time

from pacman import load_game
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus
from pacman.explain.escape import EscapeSearch
from pacman.runtime.practice import PracticeSimulation
from pacman.runtime.recording import Recording

DEATHS = 100
FRAMES = 15_000  # of each game


def deaths() -> Iterator[tuple[Recording, int]]:
    for seed in count(1):
        played = Recording(load_game(rules="arcade", seed=seed))
        simulation = PracticeSimulation(played, bus := EventBus.private())
        Autopilot(bus)
        simulation.begin()
        while simulation.running and played.game.frame < FRAMES:
            simulation.advance()
        yield from ((played, number + 1) for number in range(len(played.deaths)))


def measure(config: Path) -> Iterator[str]:
    times, found = [], 0
    for played, death in islice(deaths(), DEATHS):
        start = process_time()
        search = EscapeSearch(played, death)
        list(search.run())
        times.append(process_time() - start)
        found += search.escape is not None
    yield (
        f"{sum(time < 1 for time in times)} of {DEATHS} within a second (target 95); median "
        f"{statistics.median(times):.2f} s, slowest {max(times):.2f} s; {found} have an escape"
    )
