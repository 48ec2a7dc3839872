"""Whether `hunt` finds each planted bug, and shrinks it to a test that passes once it is mended."""

import json
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.planted_bugs import BUGS, Bug
from pacman.loading.game_list import GameOptions
from pacman.testing.hunting import Hunt

MOST_SECONDS, MOST_TILES, MOST_FRAMES, TARGET = 60, 30, 60, 11
SAMPLE = 100  # games, to tell how often a bug shows


def passes(test: Path) -> bool:
    [function] = (f for name, f in runpy.run_path(str(test)).items() if name.startswith("test_"))
    try:
        function()
    except AssertionError:
        return False
    return True


def open_tiles(rows: list[str]) -> int:
    walls = "%" if "P" in "".join(rows) else "123456"
    return sum(mark not in walls for mark in "".join(rows))


def measure_bug(bug: Bug, folder: Path) -> tuple[bool, str]:
    mods, test = folder / "sue.py", folder / f"test_{bug.rule.__name__}.py"
    command = [sys.executable, "-m", "pacman", "hunt", *bug.write(mods), "--json", "--jobs", "2"]
    start, used = perf_counter(), sum(os.times()[2:4])
    done = subprocess.run([*command, "--output", str(test)], capture_output=True, check=False)
    seconds, cpu = perf_counter() - start, sum(os.times()[2:4]) - used
    result = json.loads(done.stdout)
    cost = f"{result['games']} games, {seconds:.1f} s ({cpu:.1f} s of CPU)"
    if not (found := result["found"]):
        return False, f"not found in {cost}"
    check = f"{mods}:{bug.check}" if bug.check else None
    hunt = Hunt(GameOptions(rules=bug.rules), mods, {}, check)
    shows = sum(hunt.play(seed) is not None for seed in range(1, SAMPLE + 1))
    was_red = not passes(test)
    bug.write(mods, mended=True)
    is_right = found["kind"] == bug.kind and was_red and passes(test)
    tiles, frames = open_tiles(found["maze"]), found["frames"]
    is_met = is_right and seconds <= MOST_SECONDS and tiles <= MOST_TILES and frames <= MOST_FRAMES
    return is_met, (
        f"{found['kind']} in {shows} of {SAMPLE} games; {cost}; {tiles} open tiles, "
        f"{frames} frames; the test is {'red, then green' if is_right else 'WRONG'}"
    )


def measure(config: Path) -> Iterator[str]:
    met = 0
    with tempfile.TemporaryDirectory() as folder:
        for bug in BUGS:
            is_met, words = measure_bug(bug, Path(folder))
            met += is_met
            yield f"{bug.rule.__name__}: {words}"
    yield f"{met} of {len(BUGS)}; target {TARGET}: {'met' if met >= TARGET else 'MISSED'}"
