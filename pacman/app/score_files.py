"""Which table of high scores a game counts for."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from pacman.app.game_list import PACMAN, game_class
from pacman.bus import GameStarted
from pacman.files.high_scores import Score, ScoreTable, score_file
from pacman.files.locations import bundled
from pacman.files.problems import Report
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.rules.config_file import read_config
from pacman.rules.loading import read_inputs
from pacman.rules.sets import RULE_SETS

Warn = Callable[[str], None]


def usual_file(game: str, rules: str, warn: Warn) -> StoredFile[ScoreTable]:
    """The table for the bundled config and map."""
    if game != PACMAN:
        return score_file(f"{game}-{rules}", (), warn)
    return score_file(rules, read_inputs(None, None, rules, None).map_file.rows, warn)


def file_for(header: GameStarted, warn: Warn) -> StoredFile[ScoreTable]:
    if header.game != PACMAN:
        ours, theirs = _set_up(header), _set_up(game_class(header.game).load().header())
        return score_file(f"{header.game}-{header.rules}", (), warn, ours != theirs and ours)
    usual = read_config(path := bundled(RULE_SETS[header.rules].default_config), Report(str(path)))
    ours = _difficulty(header.config, header.rules)
    own = None if ours == _difficulty(usual.to_dict(encode_json=True), header.rules) else ours
    return score_file(header.rules, header.map, warn, own)


def score_of(game: Game, initials: str) -> Score:
    return Score(initials, *game.high_score(), date.today().isoformat())


def _set_up(header: GameStarted) -> list[object]:
    """A small game's config and map. Text values are left out: they only name files or a mode."""
    numbers = {k: v for k, v in header.config.items() if not isinstance(v, str)}
    return [numbers, header.map]


def _difficulty(config: Mapping[str, Any], rules: str) -> list[object]:
    return [config["numLives"], RULE_SETS[rules].level_source.difficulty(dict(config))]
