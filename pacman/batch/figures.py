"""What `simulate --json` adds to a game's result: the deaths, and figures for each ghost."""

from collections import Counter
from typing import Any

from pacman.bus import EventBus, GhostDecided, LifeLost
from pacman.bus.maze_events import GhostEaten, MazeFrame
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
        return {"deaths": self._deaths, "ghosts": ghosts}

    def _on_death(self, event: LifeLost) -> None:
        game = self._game
        tile = game.state.pacman.tile(game.level.board.maze)
        where: Result = {"level_no": game.level.number, "tile": tuple(tile)}
        if game.setup.generates_first_map or game.state.rows != game.setup.rows:
            where["map"] = game.state.rows
        self._deaths.append({"frame": event.frame, **where, "ghost": event.ghost})

    def _on_decision(self, event: GhostDecided) -> None:
        self._decisions[event.ghost] += 1
        if event.reason == "tie":
            self._ties[event.ghost] += 1
