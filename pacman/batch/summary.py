"""The figures of each game, as `simulate --json` prints them, and the summary of a batch."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from pacman.bots.route import RouteEnded
from pacman.bus import EventBus, GhostDecided, LifeLost
from pacman.bus.maze_events import GhostEaten, MazeFrame
from pacman.core import Tile
from pacman.core.words import counted
from pacman.explain.loops import Loops
from pacman.game import Game
from pacman.rules.game import MazeGame

Result = dict[str, Any]  # a line of `simulate --json`


class Figures:
    """Counts while a game is played on `bus`."""

    def __init__(self, game: Game, bus: EventBus) -> None:
        self._game = game
        self._maze = _MazeFigures(game, bus) if isinstance(game, MazeGame) else None

    def result(self) -> Result:
        """Call this when the game has stopped."""
        return {**self._game.result(), **(self._maze.fields() if self._maze else {"deaths": []})}


class _MazeFigures:
    def __init__(self, game: MazeGame, bus: EventBus) -> None:
        self._game = game
        self._deaths: list[Result] = []
        self._eaten, self._decisions, self._ties = Counter[str](), Counter[str](), Counter[str]()
        self._loops = Loops(game.top_ghost_speed, game.frame_seconds)
        self._route: RouteEnded | None = None
        bus.subscribe(RouteEnded, lambda end: setattr(self, "_route", end))
        bus.subscribe(LifeLost, self._on_death)
        bus.subscribe(GhostEaten, lambda event: self._eaten.update([event.ghost]))
        bus.subscribe(GhostDecided, self._on_decision)
        bus.subscribe(MazeFrame, self._loops.on_frame)

    def fields(self) -> Result:
        self._loops.end_all()
        catches = Counter(death["ghost"] for death in self._deaths)
        ghosts = {
            name: {
                "catches": catches[name],
                "eaten": self._eaten[name],
                "decisions": self._decisions[name],
                "ties": self._ties[name],
                "circling_seconds": round(self._loops.frames[name] * self._game.frame_seconds, 2),
            }
            for name in self._game.setup.ghost_names()
        }
        route = {"route": {**asdict(end), "text": str(end)}} if (end := self._route) else {}
        return {"deaths": self._deaths, "ghosts": ghosts, **route}

    def _on_death(self, event: LifeLost) -> None:
        game = self._game
        maze = game.level.board.maze
        tile = maze.seen.area.nearest(game.state.pacman.tile(maze))
        where: Result = {"level_no": game.level.number, "tile": tuple(tile)}
        if game.setup.generates_first_map or game.state.rows != game.setup.rows:
            where["map"] = game.state.rows
        self._deaths.append({"frame": event.frame, **where, "ghost": event.ghost})

    def _on_decision(self, event: GhostDecided) -> None:
        self._decisions[event.ghost] += 1
        if event.reason == "tie":
            self._ties[event.ghost] += 1


WORST_KEPT = 5
_RANKS = {"lost": 0, "running": 1, "won": 2}
_OUTCOME_WORDS = {"lost": "lost", "running": "unfinished", "won": "won"}


class MazeDeaths(NamedTuple):
    """The deaths in one maze."""

    seed: int  # of the first game that had one
    levels: set[int]
    tiles: Counter[Tile]


class Summary:
    def __init__(self) -> None:
        self.scores: list[int] = []
        self.outcomes = Counter[str]()
        self.deaths: dict[tuple[str, ...] | None, MazeDeaths] = {}  # by map; None is the config's
        self.worst: list[Result] = []
        self._ghosts = defaultdict[str, Counter[str]](Counter)  # each ghost's totals

    def add(self, result: Result) -> None:
        self.scores.append(_points(result))
        self.outcomes[result["outcome"]] += 1
        for death in result["deaths"]:
            maze = self.deaths.setdefault(
                death.get("map"), MazeDeaths(result["seed"], set(), Counter())
            )
            maze.levels.add(death["level_no"])
            maze.tiles[Tile(*death["tile"])] += 1
        for ghost, figures in result.get("ghosts", {}).items():
            self._ghosts[ghost].update(figures)
        self.worst = sorted([*self.worst, result], key=_worst_first)[:WORST_KEPT]

    def lines(self) -> Iterator[str]:
        scores, outcomes = self.scores, self.outcomes
        unfinished = f"; {outcomes['running']} reached the frame limit" * bool(outcomes["running"])
        yield (
            f"Won {outcomes['won']} of {counted(len(scores), 'game')} "
            f"({outcomes['won'] / len(scores):.1%}){unfinished}."
        )
        if len(scores) > 1:
            low, median, high = statistics.quantiles(scores, method="inclusive")
            yield (
                f"Scores: least {min(scores)}, quartiles {low:.0f}, {median:.0f} and {high:.0f}, "
                f"most {max(scores)}; mean {statistics.fmean(scores):.0f}, "
                f"standard deviation {statistics.stdev(scores):.0f}."
            )
        yield from self._ghost_table()
        yield "The worst:"
        for game in self.worst:
            yield (
                f"  seed {game['seed']}: {_OUTCOME_WORDS[game['outcome']]}, with {_points(game)} "
                f"after {counted(game['frames'], 'frame')}"
            )

    def _ghost_table(self) -> Iterator[str]:
        if not self._ghosts:
            return
        rows: list[tuple[str, ...]] = [
            ("ghost", "catches", "eaten", "decisions", "ties", "circling")
        ]
        for ghost, total in self._ghosts.items():
            counts = (str(total[key]) for key in ("catches", "eaten", "decisions", "ties"))
            rows.append((ghost, *counts, f"{total['circling_seconds']:.0f} s"))
        yield "The ghosts, over all games:"
        yield from table(rows)


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Line up the first column on the left, and the others on the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join(["", name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()


def _points(result: Result) -> int:
    """Return the score, or the `total` of a game whose score starts again on each level."""
    return int(result["total" if "total" in result else "score"])


def _worst_first(result: Result) -> tuple[int, int, int]:
    return _RANKS[result["outcome"]], _points(result), result["seed"]
