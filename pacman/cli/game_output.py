"""The command line's part in one game: it opens the log, and prints the result."""

from pathlib import Path

from pacman.app.game_log import GameLog
from pacman.cli import console
from pacman.core.words import OUTCOMES, counted
from pacman.files.locations import log_folder
from pacman.game import Game


class GameOutput:
    def __init__(
        self, game: Game, path: Path | None, *, logged: bool, in_a_window: bool = False
    ) -> None:
        self._game = game
        self._in_a_window = in_a_window
        self._file = GameLog(console.warn)
        self.log = None
        if logged:
            self.log = self._file.open(path) if path else self._file.open_new(log_folder(), game)

    def print_result(self, *, as_json: bool = False) -> None:
        """Print the result, and where the log is."""
        self._file.drop_old_logs()
        try:
            self._print(as_json)
        except console.OutputError:
            if not self._in_a_window:  # a window stays open, and still has a score to save
                raise
            console.give_up_output()

    def _print(self, as_json: bool) -> None:
        game = self._game
        if as_json:
            console.say_json(game.result())
            return
        console.say(
            f"{OUTCOMES.get(game.outcome, 'Stopped.')} {game.summary()}, "
            f"after {counted(game.frame, 'frame')} (seed {game.seed})."
        )
        if self._file.path:
            console.say(f"Log: {self._file.path}")
