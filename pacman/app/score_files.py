"""Which table of high scores a game counts for, and whether its score goes into it."""

from collections.abc import Callable, Mapping
from dataclasses import astuple, replace
from datetime import date
from typing import Any

from pacman.bus import GameStarted
from pacman.files.config import Config
from pacman.files.high_scores import DAILY_PREFIX, Score, ScoreTable, score_file
from pacman.files.locations import bundled
from pacman.files.problems import Report
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.loading.config import read_config
from pacman.loading.game_list import game_info, loader_of, view_of
from pacman.loading.maze import read_inputs, rule_sets
from pacman.loading.mods import Mods
from pacman.locale.translation import _
from pacman.logbook.store import begun_at
from pacman.rules.rule_set import RuleSet

DAILY_RULES = "marathon"

Warn = Callable[[str], None]


def titles_of(game: str, mods: Mods | None) -> Mapping[str, str]:
    """Return the translated title of each of the game's rule sets, the default first."""
    if game_info(game).has_ghosts:
        return {name: _(rule_set.title) for name, rule_set in rule_sets(mods).items()}
    return dict(view_of(game).titles())


def usual_file(
    game: str, rules: str, warn: Warn, mods: Mods | None = None
) -> StoredFile[ScoreTable]:
    """The table for the bundled config and map."""
    if not game_info(game).has_ghosts:
        return score_file(f"{game}-{rules}", (), warn)
    if rule_sets(mods)[rules].generates_maps:
        return score_file(rules, (), warn)
    return score_file(rules, read_inputs(None, None, rules, mods).map_file.rows, warn)


def daily_seed(day: date) -> int:
    """Today's maze is seeded by the date, so that everyone plays the same mazes."""
    return int(f"{day:%Y%m%d}")


def daily_table(day: date) -> str:
    """The name of the table for that day's maze."""
    return f"{DAILY_PREFIX}{day.isoformat()}"


def daily_file(day: date, warn: Warn) -> StoredFile[ScoreTable]:
    return score_file(daily_table(day), (), warn)


def file_for(game: Game, warn: Warn, table: str | None = None) -> StoredFile[ScoreTable]:
    if table:
        return score_file(table, (), warn)
    header = game.header()
    if not game_info(game.name).has_ghosts:
        ours, theirs = _set_up(header), _set_up(loader_of(header.game).load().header())
        return score_file(f"{header.game}-{header.rules}", (), warn, ours != theirs and ours)
    rule_set = game.setup.rule_set
    ours = _difficulty(_with_level_maps(header), rule_set)
    own = None if ours == _difficulty(_usual_config(rule_set), rule_set) else ours
    mods = header.mods or ()
    changes = [[mod["ghost"], mod["replaces"]] for mod in mods if "replaces" in mod]
    changes += [[noun, mod[noun]] for mod in mods for noun in ("feature", "command") if noun in mod]
    if changes:  # the map alone does not tell this game from the usual one
        own = [*ours, changes]
    # Games on generated maps share a table, whatever their seeds.
    is_generated = rule_set.generates_maps and "map" not in header.config
    return score_file(header.rules, () if is_generated else header.map, warn, own)


def daily_title(table: str) -> str | None:
    """The words for a day's table, given its name or its file's. None for any other table."""
    day = table.partition(DAILY_PREFIX)[2][: len("2000-01-01")]
    return _("MAZE OF {date}").format(date=day) if day else None


def title_of_table(game: Game, file: StoredFile[ScoreTable]) -> str:
    if game_info(game.name).has_ghosts:
        return daily_title(file.path.name) or _(game.setup.rule_set.title)
    return titles_of(game.name, None)[game.setup.rules]


def is_high_score(game: Game, table: ScoreTable, name: str | None, *, left: bool) -> bool:
    """A game that is `left` counts only if it is the best, or such games would fill the table."""
    points, earlier = game.high_score().points, table.score_of(name)
    if earlier and game.outcome == "running":
        return points > earlier.points
    return points > table.best if left else table.has_room_for(points)


def todays_score(game: Game, initials: str, name: str | None) -> Score:
    """The game's entry for a table. `name` is the stored game's."""
    return Score(initials, *game.high_score(), date.today().isoformat(), name)


def save_score(
    game: Game, file: StoredFile[ScoreTable], initials: str, name: str | None
) -> tuple[Score, ScoreTable | None]:
    """Return the new entry, and its table if that could be saved."""
    score = todays_score(game, initials, name)
    return score, file.update(lambda table: table.with_score(score))


def link_earlier_score(game: Game, file: StoredFile[ScoreTable], name: str) -> None:
    """Give a continued game the entry that it earned when it was left, if that names no game."""
    left = (*game.high_score(), begun_at(name).date().isoformat(), None)

    def named(table: ScoreTable) -> ScoreTable:
        scores = list(table.scores)
        for index, score in enumerate(scores):
            if astuple(score)[1:] == left and not table.score_of(name):
                scores[index] = replace(score, game=name)
                break
        return replace(table, scores=scores)

    if named(table := file.read()) != table:
        file.update(named)


def _set_up(header: GameStarted) -> list[object]:
    """A small game's config and map. Text values are left out: they only name files or a mode."""
    numbers = {k: v for k, v in header.config.items() if not isinstance(v, str)}
    return [numbers, header.map]


def _usual_config(rule_set: RuleSet) -> Mapping[str, Any]:
    """Work from the rule set itself, since `play` may be given a mod's game without its mods."""
    path = bundled(rule_set.default_config)
    report = Report(str(path))
    data = {**read_config(path, report).to_dict(), **(rule_set.config_changes or {})}
    return Config.checked(data, report).to_dict(encode_json=True)


def _with_level_maps(header: GameStarted) -> Mapping[str, Any]:
    """The config, with each level's map in place of its name: a renamed map keeps its scores."""
    config: Mapping[str, Any] = header.config
    if not (maps := header.maps):
        return config
    levels = [row | {"map": maps[row["map"]]} if "map" in row else row for row in config["levels"]]
    return {**config, "levels": levels}


def _difficulty(config: Mapping[str, Any], rule_set: RuleSet) -> list[object]:
    return [config["numLives"], rule_set.level_source.difficulty(dict(config))]
