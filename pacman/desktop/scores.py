"""High scores in the window: the tables, and taking down a new one."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from pacman.bus import GameStarted
from pacman.desktop.stage import Stage
from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import read_sources
from pacman.games.maze.rule_sets import ARCADE, RULE_SETS
from pacman.settings.config_file import read_config
from pacman.settings.high_scores import Score, ScoreTable, score_file
from pacman.settings.locations import bundled
from pacman.settings.problems import Report
from pacman.settings.stored_file import StoredFile
from pacman.ui.language import _
from pacman.ui.pages.game_page import GamePage
from pacman.ui.shell import dialogs
from pacman.ui.shell.initials import Initials
from pacman.ui.shell.panel import Panel

END_SCREEN_SECONDS = 5
HANDS_OFF_SECONDS = 1  # he is still steering as the game ends, and W, A, S and D are letters
PLACES_ON_THE_MAZE = ("noUp", "fruitAt", "shiftStarts")


def bundled_tables(stage: Stage) -> dict[str, ScoreTable]:
    return {rules: _bundled_file(rules, stage).read() for rules in RULE_SETS}


def file_for(header: GameStarted, stage: Stage) -> StoredFile[ScoreTable]:
    usual = read_config(path := bundled(RULE_SETS[header.rules].default_config), Report(str(path)))
    ours = _tuning(header.config, header.rules)
    own = None if ours == _tuning(usual.to_dict(encode_json=True), header.rules) else ours
    return score_file(header.rules, header.map, stage.user.warn, own)


def every_table(stage: Stage, header: GameStarted | None) -> Panel:
    names = dialogs.rule_names()
    tables = {names[rules]: table for rules, table in bundled_tables(stage).items()}
    if header:
        file, usual = file_for(header, stage), _bundled_file(header.rules, stage)
        if file.path != usual.path:
            tables[_("THIS MAZE")] = file.read()
    return dialogs.score_tables(tables)


def keep_if_best(stage: Stage, game: MazeGame, file: StoredFile[ScoreTable]) -> None:
    """Of a game that was left unfinished. Lesser scores would fill the table with false starts."""
    if game.picture().score > file.read().best:
        file.update(lambda table: table.adding(_score(game, stage.user.preferences.initials)))


async def end_screen(
    stage: Stage,
    game: MazeGame,
    page: GamePage,
    file: StoredFile[ScoreTable] | None,
    *,
    patient: bool,
) -> None:
    """Unless it is `patient`, it takes the last initials when nobody answers in time.

    A game that is not scored has no `file`.
    """
    shell, clock = stage.shell, stage.clock
    began = clock()

    def showing() -> bool:
        return clock() < began + END_SCREEN_SECONDS

    if file and file.read().has_room_for(game.picture().score):
        prompt = Initials(stage.user.preferences.initials)
        try:
            await stage.linger(lambda: clock() < began + HANDS_OFF_SECONDS)
            shell.open(prompt)
            await stage.linger(
                lambda: prompt in shell.panels and (patient or prompt.touched or showing())
            )
        finally:  # closing the window loses no score
            score = _score(game, prompt.initials)
            table = file.update(lambda table: table.adding(score))
        shell.close(prompt)
        if prompt.initials != stage.user.preferences.initials:
            stage.user.prefer("initials", prompt.initials)
        if table and (patient or prompt.touched):
            title, began = dialogs.rule_names()[game.header().rules], clock()
            shell.open(panel := dialogs.score_table(title, table, score))
            await stage.linger(lambda: panel in shell.panels and (patient or showing()))
            return
    page.dismissible = True
    await stage.linger(lambda: showing() or shell.panels)


def _score(game: MazeGame, initials: str) -> Score:
    end = game.picture()
    return Score(initials, end.score, end.level_no, date.today().isoformat())


def _tuning(config: Mapping[str, Any], rules: str) -> list[object]:
    if rules != ARCADE.name:
        return [config["numLives"], config["levels"]]
    keys = config.get("arcade", {}).items()
    return [
        config["numLives"],
        {key: value for key, value in keys if key not in PLACES_ON_THE_MAZE},
    ]


def _bundled_file(rules: str, stage: Stage) -> StoredFile[ScoreTable]:
    return score_file(rules, read_sources(None, None, rules, None).map_file.rows, stage.user.warn)
