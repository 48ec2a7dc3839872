"""What follows the last frame of a game: the initials, the table of scores, and a wait."""

from pacman.app.score_files import is_high_score, save_score
from pacman.app.screens.scores import titles_of
from pacman.app.screens.session import Session
from pacman.commands.desktop import Leave
from pacman.files.high_scores import ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.ui.pages.game_page import GamePage
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.initials import Initials

END_SCREEN_SECONDS = 5
# The player is still steering as the game ends, and W, A, S and D would be typed as initials.
HANDS_OFF_SECONDS = 1
TYPING_SECONDS = 2.5  # the player may be in the middle of a string, and will end it with Enter


async def show_game_over(
    session: Session,
    game: Game,
    page: GamePage,
    file: StoredFile[ScoreTable] | None,
    *,
    waits_for_user: bool,
) -> None:
    """Ask for initials if the score enters the table, and then leave the last frame on show.

    `file` is None for a game that is not scored. Unless `waits_for_user`, the previous initials are
    used when nobody answers in time.
    """
    gui, clock = session.gui, session.clock
    began = clock()

    def showing() -> bool:
        return clock() < began + END_SCREEN_SECONDS

    if page.takes_text:
        await session.wait_while(lambda: clock() < began + TYPING_SECONDS)
        began = clock() - HANDS_OFF_SECONDS
    if file and is_high_score(game, file):
        prompt = Initials(session.settings.preferences.initials, page.view.prompt_height)
        try:
            await session.wait_while(lambda: clock() < began + HANDS_OFF_SECONDS)
            gui.open(prompt)
            await session.wait_while(
                lambda: prompt in gui.panels and (waits_for_user or prompt.touched or showing())
            )
        finally:  # save the score even if the window is closed
            score, table = save_score(game, file, prompt.initials)
        gui.close(prompt)
        if prompt.initials != session.settings.preferences.initials:
            session.settings.change("initials", prompt.initials)
        if table and (waits_for_user or prompt.touched):
            title, began = titles_of(game.name)[game.header().rules], clock()
            gui.open(panel := dialogs.score_table(title, table, score))
            await session.wait_while(lambda: panel in gui.panels and (waits_for_user or showing()))
            if not page.view.has_restart_button:
                return
            began = clock()
    page.dismissible = True
    stays = waits_for_user and page.view.has_restart_button
    if stays:
        page.escape = Leave()
    await session.wait_while(lambda: stays or showing() or gui.panels)
