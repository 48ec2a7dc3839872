"""Writing a game that is in memory as a whole log."""

from pathlib import Path

from pacman.app.wiring import OpenLog, wire
from pacman.bus import EventBus
from pacman.files.output_file import write_atomically
from pacman.logbook.log_file import LOG
from pacman.runtime.history import History
from pacman.runtime.played_game import PlayedGame


def write_log(played: PlayedGame, path: Path) -> None:
    failures: list[Exception] = []
    game, history = played.new_game(), History(played.game.frame, played.commands)
    with (
        write_atomically(path, LOG) as file,
        # The recorder closes what it is given, and `file` must stay open.
        open(file.fileno(), "w", encoding="utf-8", newline="\n", closefd=False) as text,
    ):
        simulation = wire(
            game, EventBus.private(), log=OpenLog(text, failures.append), history=history
        )
        simulation.begin()
        while game.frame < history.last_frame and not failures:
            simulation.advance()
        simulation.finish()
        if failures:
            raise failures[0]
