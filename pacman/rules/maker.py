from collections.abc import Mapping
from typing import Any

from pacman.factories.mods import Mods
from pacman.files.config_file import build_config
from pacman.files.problems import Report
from pacman.rules.game import MazeGame
from pacman.rules.loading import MapText, gather, load_game
from pacman.rules.logged_mods import mods_of
from pacman.rules.sets import RULE_SETS


class MazeMaker:
    rule_names = tuple(RULE_SETS)
    commands = MazeGame.commands

    load = staticmethod(load_game)

    @staticmethod
    def from_header(header: Mapping[str, Any], report: Report, mods: Mods | None) -> MazeGame:
        rules, config_report = header["rules"], Report(f"{report.source}: config")
        config = build_config(header.get("config"), config_report, rules)
        map_text = MapText(header["map"], f"{report.source}: map")
        sources = gather(config, config_report, map_text, rules, mods_of(header, mods, report))
        return sources.new_game(header["seed"])
