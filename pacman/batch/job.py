import operator
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pacman.app.logged_games import game_from_header
from pacman.app.players import Who, player_for
from pacman.app.wiring import wire
from pacman.bus import EventBus, LifeLost
from pacman.factories.mods import Mods, load_mods
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.lines import as_read_back
from pacman.rules.game import MazeGame

FRAME_LIMIT = 100_000

Result = dict[str, Any]  # a line of `simulate --json`, and `deaths`


class Job(NamedTuple):
    """All that a worker needs to play any seed. It can be pickled."""

    header: Mapping[str, object]
    bot: Who
    mods: Mods | Path | None
    frames: int

    @classmethod
    def of(cls, game: Game, bot: Who, mods: Mods | Path | None, frames: int) -> "Job":
        if operator.index(frames) < 0:
            raise InputError(f"frames is a whole number, 0 or more, and not {frames}")
        player_for(game.name, bot)  # so that a bad name fails here, and once
        return cls(as_read_back(game.header()), bot, mods, frames)

    def play(self, seed: int) -> Result:
        mods = load_mods(self.mods) if isinstance(self.mods, Path) else self.mods
        game = game_from_header({**self.header, "seed": seed}, "the batch", mods)
        deaths = []

        def on_death(event: LifeLost) -> None:
            if isinstance(game, MazeGame):
                tile = game.state.pacman.tile(game.level.board.maze)
                where = {"level_no": game.level.number, "tile": tuple(tile)}
                deaths.append({"frame": event.frame, **where, "ghost": event.ghost})

        bus = EventBus.private()
        bus.subscribe(LifeLost, on_death)
        try:
            simulation = wire(game, bus, players=[player_for(game.name, self.bot)])
            simulation.begin()
            bus.raise_failures()
            while simulation.running and game.frame < self.frames:
                simulation.advance()
                bus.raise_failures()
        except InputError as problem:  # a bot's or a mod's
            raise InputError(f"{problem} (seed {seed})") from problem.__cause__
        return {**game.result(), "deaths": deaths}
