"""Ten times the tiles, the ghosts and the frames."""

import random
import tempfile
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.random_play import step_by_step, through_the_bus, whole_games
from benchmarks.timing import Trial, compare
from pacman.testing.options import ScenarioOptions

ROUNDS = 15
FRAMES = 20_000
BLOCK = 5  # tiles from one corridor to the next
LIVES = 99


def measure(config: Path) -> Iterator[str]:
    def trial(across: int, down: int, ghosts: int, rules: str) -> Trial:
        maze = _lattice(across, down, ghosts)
        options = ScenarioOptions(
            maze, config=config if rules == "course" else None, rules=rules, lives=LIVES
        )
        return whole_games(options.load, FRAMES, step_by_step)

    for rules in ("course", "arcade"):
        usual = trial(6, 6, 4, rules)  # 33 by 33 tiles
        larger = compare(trial(20, 21, 4, rules), usual, ROUNDS)  # 103 by 108
        yield f"Ten times the tiles, {rules} rules: {larger.as_cost(1.2)}"
        crowded = compare(trial(6, 6, 40, rules), usual, ROUNDS)
        yield f"Ten times the ghosts, {rules} rules: {crowded.as_cost(10)}"

    _peak_memory(1)  # so that neither figure counts what is imported on first use
    short, long = map(_peak_memory, (FRAMES, 10 * FRAMES))
    yield f"Ten times the frames: {long / short:.2f} times the peak ({long} bytes against {short})"


def _lattice(across: int, down: int, ghosts: int) -> str:
    """Square blocks between corridors, so that the maze is alike at any size."""
    width, height = across * BLOCK + 1, down * BLOCK + 1
    corridors = [(x, y) for y in range(height) for x in range(width) if not x % BLOCK * (y % BLOCK)]
    marks = dict.fromkeys(corridors, ".") | {(0, 0): "P"}
    # They start as near to him on every maze, and so catch him about as often.
    starts = [(x, y) for x, y in corridors if 3 * BLOCK <= max(x, y) <= 6 * BLOCK]
    marks |= dict.fromkeys(random.Random(1).sample(starts, ghosts), "G")
    rows = ([marks.get((x, y), "%") for x in range(-1, width + 1)] for y in range(-1, height + 1))
    return "\n".join(map("".join, rows))


def _peak_memory(frames: int) -> int:
    """Of Python's objects, from loading a game to the end of its log."""
    options = ScenarioOptions(_lattice(20, 21, 4), lives=LIVES, ghost_speed=0.25)
    with tempfile.TemporaryDirectory() as folder:
        play = partial(through_the_bus, log=Path(folder, "log.jsonl"))
        tracemalloc.start()
        game = options.load(1)
        play(game, [(True, frames)])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    if game.frame < frames:
        raise RuntimeError(f"the game ended after {game.frame} frames")
    return peak
