"""What `explain` and a seek cost on an hour-long log, against `json.loads` and `Game.step`."""

import asyncio
import contextlib
import io
import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.timing import compare, seconds
from pacman.bots.autopilot import Autopilot
from pacman.bus import EventBus
from pacman.cli import main
from pacman.commands import Pause
from pacman.commands.control import ToggleOverlay
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.runtime.recording import CHECKPOINT_FRAMES
from pacman.testing import scenario, screen

HOUR = round(3600 / 0.034)
ROUNDS = 5


async def record_an_hour(path: Path) -> None:
    async with scenario(lives=99, levels=99, write_log=path) as game:
        Autopilot(game.bus)
        await game.advance(HOUR)


def measure_explain(path: Path, *flags: str) -> str:
    def loads() -> None:
        with path.open(encoding="utf-8") as lines:
            for line in lines:
                json.loads(line)

    def explain() -> None:
        errors = io.StringIO()
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(errors):
            if main(["explain", str(path), *flags]):
                raise SystemExit(f"explain failed: {errors.getvalue()}")

    found = compare(lambda: seconds(explain), lambda: seconds(loads), ROUNDS)
    return (
        f"{' '.join(['explain', *flags])}, against json.loads: {found.as_cost(1.5 if flags else 1)}"
    )


async def measure_seeks(path: Path) -> str:
    """Time the worst case: seek to the frame just before a checkpoint, and draw that frame."""
    with read_log(path) as log:
        recording = recording_of(log)
    bus = EventBus.private()
    start = perf_counter()
    playback, view = Playback(recording, bus), screen(bus)
    loading = perf_counter() - start
    bus.publish(Pause())
    bus.publish(ToggleOverlay())

    def simulate_2000_frames() -> float:
        game = recording.new_game()
        return seconds(lambda: list(recording.play(game, last_frame=2000)))

    frames = random.Random(1).sample(range(CHECKPOINT_FRAMES - 1, HOUR, CHECKPOINT_FRAMES), 60)
    best = dict.fromkeys(frames, float("inf"))
    for frame in frames * ROUNDS:
        start = perf_counter()
        playback.seek(frame)
        await playback.tick()
        view.surface()
        best[frame] = min(best[frame], perf_counter() - start)
    worst, yardstick = max(best.values()), min(simulate_2000_frames() for _ in range(ROUNDS))
    return (
        f"The slowest seek: {worst / yardstick:.2f} times 2,000 frames of Game.step "
        f"({1000 * worst:.0f} ms, after {loading:.1f} s of loading {recording.last_frame} frames)"
    )


def measure(config: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "hour.jsonl")
        asyncio.run(record_an_hour(log))
        yield f"An hour's log has {log.stat().st_size / 1e6:.0f} MB"
        for flags in ((), ("--frame", str(HOUR)), ("--ghost", "ghost-1"), ("--json",)):
            yield measure_explain(log, *flags)
        yield asyncio.run(measure_seeks(log))
