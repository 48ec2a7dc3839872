"""Starting a game again from the first line of its log."""

from collections.abc import Mapping

from pacman.factories.mods import Mods
from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import MapText, gather
from pacman.games.maze.logged_mods import mods_of
from pacman.games.maze.rule_sets import RULE_SETS
from pacman.settings.config_file import build_config
from pacman.settings.problems import Report, shorten


def game_from_header(header: Mapping[str, object], source: str, mods: Mods | None) -> MazeGame:
    """A log is input too, so its config and its map get the checks that files do."""
    report = Report(f"{source}: line 1")
    for key, known in (("game", (MazeGame.name,)), ("rules", tuple(RULE_SETS))):
        if header.get(key) not in known:
            found = shorten(repr(header.get(key)))
            raise report.error(f"this version knows {', '.join(known)}, and not {found}", key)
    seed, rows = header.get("seed"), header.get("map")
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise report.error("expected a whole number", "seed")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise report.error("expected a list of rows of text", "map")
    rules, config_report = str(header["rules"]), Report(f"{report.source}: config")
    config = build_config(header.get("config"), config_report, rules)
    map_text, mods = MapText(rows, f"{report.source}: map"), mods_of(header, mods, report)
    return gather(config, config_report, map_text, rules, mods).new_game(seed)
