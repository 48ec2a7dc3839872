"""How well the built-in bots play, and what a second core adds to a batch."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from benchmarks.timing import seconds
from pacman.batch import play_games
from pacman.batch.summary import Summary
from pacman.batch.workers import usable_cores, workers
from pacman.files.locations import bundled
from pacman.loading.game_list import MORE_GAMES

SEEDS = range(1, 51)
ARCADE_FRAMES = 15_000  # about four levels


def compare_on_arcade(pool: Executor | None, seeds: range = SEEDS) -> Iterator[str]:
    for bot in ("autopilot", "lookahead"):
        games = play_games(seeds, bot=bot, rules="arcade", frames=ARCADE_FRAMES, executor=pool)
        summary, deaths, levels = Summary(), 0, 0
        for result in games:
            summary.add(result)
            deaths, levels = deaths + len(result["deaths"]), levels + result["level_no"]
        yield (
            f"{bot}, on {len(seeds)} arcade seeds of at most {ARCADE_FRAMES} frames: "
            f"{deaths} deaths in {levels} levels begun ({deaths / levels:.3f} a level); "
            f"mean score {statistics.mean(summary.scores):.0f}"
        )


def measure(config: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder, workers(usable_cores()) as pool:
        arcade = json.loads(bundled("arcade.json").read_text())
        arcade["arcade"]["lastLevel"], arcade["map"] = 1, str(bundled(arcade["map"]))
        level_one = Path(folder, "level-one.json")
        level_one.write_text(json.dumps(arcade))
        for name, path in (
            ("this config", config),
            ("the bundled config", None),
            ("arcade level 1", level_one),
        ):
            results = play_games(SEEDS, config=path, executor=pool)
            won = sum(result["outcome"] == "won" for result in results)
            yield f"The autopilot, on {name}: wins {won} of {len(SEEDS)}"

        yield from compare_on_arcade(pool)

        for game in MORE_GAMES:
            summary = Summary()
            for result in play_games(range(1, 21), game=game, executor=pool):
                summary.add(result)
            won, lost = summary.outcomes["won"], summary.outcomes["lost"]
            score = statistics.median(summary.scores)
            yield f"The autopilot, in {game}: wins {won} and loses {lost} of 20; median {score:g}"

        games = partial(play_games, range(200), bot="random", config=config)
        alone, shared = seconds(lambda: list(games())), seconds(lambda: list(games(executor=pool)))
        yield (
            f"200 games of the random bot: {alone / shared:.2f} times as fast on "
            f"{usable_cores()} cores as on one ({shared:.1f} s against {alone:.1f} s)"
        )
