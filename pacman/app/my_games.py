"""My games: every stored game, to watch or to continue."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from pacman.app.score_files import titles_of
from pacman.app.screens.game import GameScreen, can_score
from pacman.app.screens.two_players import with_its_players
from pacman.app.session import Session
from pacman.bus import Notice
from pacman.commands.desktop import ContinueGame, OpenFile
from pacman.files.high_scores import DAILY_PREFIX
from pacman.files.locations import stored_game
from pacman.game import Game
from pacman.loading.game_list import GAMES
from pacman.loading.mods import Mods
from pacman.locale.translation import _
from pacman.logbook.lines import as_read_back
from pacman.logbook.log_folder import store_logged_games
from pacman.logbook.reader import read_log
from pacman.logbook.store import Summary, begun_at, is_being_played, stored_names, summary_of
from pacman.runtime.logged_games import game_from_header, recording_of
from pacman.runtime.recording import Recording
from pacman.ui.widgets.panel import MORE, Item, Panel, button

FEW_GAMES = 10  # with more, the unfinished games get a list of their own too
TABLE_NAME = r"\w[\w.-]{0,99}"  # it becomes part of a file's name


class _Rows(Sequence[Item]):
    """A game's file is read only when its row is shown, so a long list opens at once."""

    def __init__(self, first: list[Item], names: list[str], mods: Mods | None) -> None:
        self._mods = mods
        self._rows: list[Item | str] = [*first, *names, button(_("BACK"))]

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(row := self._rows[index], str):
            row = self._rows[index] = _row(row, self._mods)
        return row


def my_games_dialog(session: Session) -> Panel:
    store_logged_games(session.gui.say_busy)
    names, first, mods = stored_names(), [], session.mods
    if len(names) > FEW_GAMES:
        unfinished = partial(_unfinished_games, mods)
        first = [Item(_("UNFINISHED GAMES"), unfinished, MORE, "none", is_file_name=True)]
    text = "" if names else _("The games that you play will be listed here.")
    panel = Panel(_("MY GAMES"), cache(partial(_Rows, first, names, mods)), text)
    panel.selected = len(first)
    return panel


def _unfinished_games(mods: Mods | None) -> Panel:
    names = stored_names(unfinished=True)
    return Panel(_("UNFINISHED GAMES"), cache(partial(_Rows, [], names, mods)))


def _row(name: str, mods: Mods | None) -> Item:
    begun = f"{begun_at(name):%m-%d %H:%M}"
    if not (game := summary_of(name)):  # opening it says what is wrong
        return Item(f"{begun}  {name}", OpenFile(stored_game(name)), "?", is_file_name=True)
    if is_being_played(name):
        state = _("IN USE")
    elif game.practice:
        state = _("PRACTICE")
    else:
        state = {None: _("SAVED"), "won": _("WON")}.get(game.outcome, _("LOST"))
    title = _title_of(game, mods)
    label, choices = f"{begun}  {title}", partial(_choices, name, game, title)
    return Item(label, choices, f"{game.score} {state}", closes="none", is_file_name=True)


def _title_of(game: Summary, mods: Mods | None) -> str:
    if game.table.startswith(DAILY_PREFIX):
        return _("TODAY'S MAZE")
    titles: Mapping[str, str] = titles_of(game.game, mods) if game.game in GAMES else {}
    return titles.get(game.rules, game.rules.upper())


def _choices(name: str, game: Summary, title: str) -> Panel:
    items = [Item(_("WATCH THE GAME"), OpenFile(stored_game(name)), centred=True)]
    time = f"{game.seconds // 60}:{game.seconds % 60:02}"
    lines = [
        f"{begun_at(name):%Y-%m-%d %H:%M}",
        _("Score {score}, in {time}.").format(score=game.score, time=time),
    ]
    if is_being_played(name):
        lines.append(_("This game is being played."))
    elif not game.outcome:
        items.insert(0, Item(_("CONTINUE"), ContinueGame(name), centred=True))
    return Panel(title, lambda: [*items, button(_("BACK"))], "\n".join(lines))


def continued_screen(name: str, session: Session) -> GameScreen:
    session.gui.say_busy()
    resume = _unfinished_game(name, session.mods)
    table = resume.marks.get("score_counts", {}).get("table")
    if table is not None and not re.fullmatch(TABLE_NAME, str(table)):
        raise resume.log.error("the name of its table of scores is damaged")
    # A restart is a new game, so it leads ghosts out even if an older log did not.
    header = {**as_read_back(resume.game.header()), "leads_out": True}

    def new_game(seed: int) -> Game:
        """Today's maze has a table for one seed, so a game with such a table keeps its seed."""
        seeded = header if table else {**header, "seed": seed}
        return game_from_header(seeded, resume.log.name, session.mods)

    # This also replaces the notice that the game can be continued, which may still be there.
    unscored = _("This game did not begin as one for the high scores, so it earns none.")
    needs_no_word = can_score(resume) or "practice_began" in resume.marks
    session.bus.publish(Notice("" if needs_no_word else unscored))
    screen = GameScreen(new_game, table=table, resume=resume, continued=name, paused=True)
    return with_its_players(screen)


def _unfinished_game(name: str, mods: Mods | None) -> Recording:
    with read_log(stored_game(name)) as log:
        recording = recording_of(log, mods).branch()
    if log.replay_differs:
        raise log.error("played again, the game does not end as it did, so it cannot be continued")
    if recording.game.outcome != "running":
        raise log.error("this game is over")
    return recording
