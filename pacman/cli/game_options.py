"""What `play` and `simulate` share: their flags, their set-up and their closing words."""

import argparse
from pathlib import Path
from typing import TextIO

from pacman.app import Parts
from pacman.bots import BOTS
from pacman.bots.key_script import KeyScript
from pacman.cli import console
from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import RULE_SETS, load_game
from pacman.logbook.log_file import open_log, open_new_log
from pacman.settings import InputError
from pacman.settings.locations import log_folder

OUTCOMES = {"won": "You win!", "lost": "Game over.", "running": "Stopped."}


def add_game_options(parser: argparse.ArgumentParser, *, seed_help: str, bot_help: str) -> None:
    add = parser.add_argument
    add("game", nargs="?", default=MazeGame.name, metavar="GAME", help="pacman (the default)")
    add("--config", type=Path, metavar="FILE", help="lives, levels and map (default: bundled)")
    add("--map", type=Path, metavar="FILE", help="a map, in place of the config's")
    add("--rules", choices=RULE_SETS, help="the rule set")
    add("--seed", type=int, metavar="N", help=f"decides all chance (default: {seed_help})")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--log", type=Path, metavar="FILE", help="where to log (default: a new file in logs/)")
    add("--no-log", action="store_true", help="write no log")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--bot", choices=BOTS, help=bot_help)
    add("--keys", type=_key_script, metavar="LIST", help="keys by frame: 101:up,140:left")


def _key_script(text: str) -> KeyScript:
    try:
        return KeyScript(text)
    except InputError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None


def load_chosen_game(options: argparse.Namespace, default_seed: int) -> MazeGame:
    if options.game != MazeGame.name:  # argparse would blame a misspelt flag's value
        raise InputError(f"unknown game '{options.game}'; choose from: {MazeGame.name}")
    seed = default_seed if options.seed is None else options.seed
    game = load_game(options.config, options.map, options.rules, seed)
    for warning in game.warnings:
        console.warn(warning)
    return game


class GameRun:
    """A game with the player and the log that the flags ask for."""

    def __init__(self, game: MazeGame, options: argparse.Namespace, default_bot: str) -> None:
        self.game = game
        self._log_path: Path | None = None
        log = None if options.no_log else self._open_log(options.log)
        player = options.keys or BOTS[options.bot or default_bot]
        self.parts = Parts(self.game, player, log, self._log_failed)

    def say_result(self) -> None:
        result = self.game.result()
        console.say(
            f"{OUTCOMES[self.game.outcome]} Score {result['score']} on level {result['level_no']}, "
            f"with {console.counted(result['lives'], 'life', 'lives')} and "
            f"{console.counted(result['pellets_left'], 'pellet')} left, "
            f"after {console.counted(result['frames'], 'frame')} (seed {result['seed']})."
        )
        if self._log_path:
            console.say(f"Log: {self._log_path}")

    def _open_log(self, path: Path | None) -> TextIO | None:
        self._log_path = path or log_folder()
        try:
            log = open_log(path) if path else open_new_log(self._log_path, self.game.name)
        except OSError as failure:
            self._log_failed(failure)
            return None
        self._log_path = Path(log.name)
        return log

    def _log_failed(self, failure: Exception) -> None:
        cause = failure.strerror if isinstance(failure, OSError) else repr(failure)
        console.warn(f"{self._log_path}: cannot write the log ({cause}); playing on without it")
        self._log_path = None
