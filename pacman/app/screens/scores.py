"""High scores in the window: the tables, and taking down a new one."""

from pacman.app.game_list import GAMES, PACMAN, game_class, view_of
from pacman.app.score_files import file_for, score_of, usual_file
from pacman.app.screens.stage import Stage
from pacman.bus import GameStarted
from pacman.commands.desktop import Leave
from pacman.files.high_scores import ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.ui.language import _
from pacman.ui.pages.game_page import GamePage
from pacman.ui.shell import dialogs
from pacman.ui.shell.initials import Initials
from pacman.ui.shell.panel import Panel

END_SCREEN_SECONDS = 5
HANDS_OFF_SECONDS = 1  # he is still steering as the game ends, and W, A, S and D are letters
TYPING_SECONDS = 2.5  # he is in the middle of a string, and will end it with Enter


def best_scores(stage: Stage) -> dict[str, int]:
    """Pac-Man's, by rule set."""
    names = game_class(PACMAN).rule_names
    return {rules: usual_file(PACMAN, rules, stage.user.warn).read().best for rules in names}


def every_table(stage: Stage, header: GameStarted | None) -> Panel:
    warn = stage.user.warn
    files = {
        title: usual_file(game, rules, warn)
        for game in GAMES
        for rules, title in view_of(game).titles().items()
    }
    if header and (own := file_for(header, warn)).path not in (f.path for f in files.values()):
        files[_("THIS MAZE") if header.game == PACMAN else _("THIS CONFIG")] = own
    return dialogs.score_tables({title: file.read() for title, file in files.items()})


def keep_if_best(stage: Stage, game: Game, file: StoredFile[ScoreTable]) -> None:
    """Of a game that was left unfinished. Lesser scores would fill the table with false starts."""
    if game.high_score().points > file.read().best:
        file.update(lambda table: table.adding(score_of(game, stage.user.preferences.initials)))


async def end_screen(
    stage: Stage,
    game: Game,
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

    if page.takes_text:
        await stage.linger(lambda: clock() < began + TYPING_SECONDS)
        began = clock() - HANDS_OFF_SECONDS
    if file and file.read().has_room_for(game.high_score().points):
        prompt = Initials(stage.user.preferences.initials, page.view.prompt_height)
        try:
            await stage.linger(lambda: clock() < began + HANDS_OFF_SECONDS)
            shell.open(prompt)
            await stage.linger(
                lambda: prompt in shell.panels and (patient or prompt.touched or showing())
            )
        finally:  # closing the window loses no score
            score = score_of(game, prompt.initials)
            table = file.update(lambda table: table.adding(score))
        shell.close(prompt)
        if prompt.initials != stage.user.preferences.initials:
            stage.user.prefer("initials", prompt.initials)
        if table and (patient or prompt.touched):
            title, began = view_of(game.name).titles()[game.header().rules], clock()
            shell.open(panel := dialogs.score_table(title, table, score))
            await stage.linger(lambda: panel in shell.panels and (patient or showing()))
            if not page.view.has_restart_button:
                return
            began = clock()
    page.dismissible = True
    waits = patient and page.view.has_restart_button
    if waits:
        page.escape = Leave()
    await stage.linger(lambda: waits or showing() or shell.panels)
