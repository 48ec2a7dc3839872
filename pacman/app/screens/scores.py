"""The tables of high scores that the window shows."""

from collections.abc import Mapping
from datetime import date

from pacman.app.score_files import daily_file, file_for, usual_file
from pacman.app.screens.session import Session
from pacman.bus import GameStarted
from pacman.files.high_scores import ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.loading.game_list import GAMES, PACMAN, view_of
from pacman.locale.translation import _
from pacman.rules.sets import RULE_SETS
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Panel


def titles_of(game: str) -> Mapping[str, str]:
    """Return the translated title of each of the game's rule sets, the default first."""
    if game == PACMAN:
        return {name: _(rule_set.title) for name, rule_set in RULE_SETS.items()}
    return dict(view_of(game).titles())


def every_table(session: Session, header: GameStarted | None) -> Panel:
    warn = session.settings.warn
    files: dict[str, StoredFile[ScoreTable]] = {}
    for game in GAMES:
        files |= {title: usual_file(game, rules, warn) for rules, title in titles_of(game).items()}
        if game == PACMAN:
            files[_("TODAY'S MAZE")] = daily_file(date.today(), warn)
    if header and (own := file_for(header, warn)).path not in (f.path for f in files.values()):
        files[_("THIS MAZE") if header.game == PACMAN else _("THIS CONFIG")] = own
    return dialogs.score_tables({title: file.read() for title, file in files.items()})
