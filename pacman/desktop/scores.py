"""High scores in the window: the tables, and taking down a new one."""

from datetime import date

from pacman.desktop.stage import Activity, Stage
from pacman.games.maze.game import MazeGame
from pacman.games.maze.loading import read_sources
from pacman.games.maze.rule_sets import RULE_SETS
from pacman.settings.high_scores import Score, ScoreTable, score_file
from pacman.ui.language import _
from pacman.ui.shell import dialogs
from pacman.ui.shell.initials import Initials
from pacman.ui.shell.panel import Panel

END_SCREEN_SECONDS = 5
HANDS_OFF_SECONDS = 1  # he is still steering as the game ends, and W, A, S and D are letters


def bundled_tables(stage: Stage) -> dict[str, ScoreTable]:
    return {r: score_file(r, _bundled_rows(r), stage.user.warn).read() for r in RULE_SETS}


def every_table(stage: Stage, now: Activity) -> Panel:
    names = dialogs.rule_names()
    tables = {names[rules]: table for rules, table in bundled_tables(stage).items()}
    if now.rules and now.rows != _bundled_rows(now.rules):
        tables[_("THIS MAZE")] = score_file(now.rules, now.rows, stage.user.warn).read()
    return dialogs.score_tables(tables)


async def end_screen(stage: Stage, game: MazeGame, *, scored: bool, patient: bool) -> None:
    """Unless it is `patient`, it takes the last initials when nobody answers in time."""
    shell, clock, header, end = stage.shell, stage.clock, game.header(), game.picture()
    began, file = clock(), score_file(header.rules, header.map, stage.user.warn)

    def showing() -> bool:
        return clock() < began + END_SCREEN_SECONDS

    if scored and file.read().has_room_for(end.score):
        prompt = Initials(stage.user.preferences.initials)
        try:
            await stage.linger(lambda: clock() < began + HANDS_OFF_SECONDS)
            shell.open(prompt)
            await stage.linger(
                lambda: prompt in shell.panels and (patient or prompt.touched or showing())
            )
        finally:  # closing the window loses no score
            score = Score(prompt.initials, end.score, end.level_no, date.today().isoformat())
            table = file.update(lambda table: table.adding(score))
        shell.close(prompt)
        if prompt.initials != stage.user.preferences.initials:
            stage.user.prefer("initials", prompt.initials)
        if table and (patient or prompt.touched):
            title, began = dialogs.rule_names()[header.rules], clock()
            shell.open(panel := dialogs.score_table(title, table, score))
            await stage.linger(lambda: panel in shell.panels and (patient or showing()))
            return
    await stage.linger(lambda: showing() or shell.panels)


def _bundled_rows(rules: str) -> tuple[str, ...]:
    return read_sources(None, None, rules, None).map_file.rows
