"""Starting a game again from the first line of its log."""

from collections.abc import Mapping

from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import RULE_SETS, new_game
from pacman.settings.config_file import build_config
from pacman.settings.problems import Report, shorten


def game_from_header(header: Mapping[str, object], source: str) -> MazeGame:
    """A log is input too, so its config and its map get the checks that files do."""
    report = Report(f"{source}: line 1")
    for key, known in (("game", (MazeGame.name,)), ("rules", RULE_SETS)):
        if header.get(key) not in known:
            found = shorten(repr(header.get(key)))
            raise report.error(f"this version knows {', '.join(known)}, and not {found}", key)
    seed, rows = header.get("seed"), header.get("map")
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise report.error("expected a whole number", "seed")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise report.error("expected a list of rows of text", "map")
    config = build_config(header.get("config"), Report(f"{report.source}: config"))
    return new_game(config, rows, f"{report.source}: map", str(header["rules"]), seed)
