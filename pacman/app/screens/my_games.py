"""My games: every stored game, to watch or to continue."""

import re
from collections.abc import Mapping
from functools import partial

from pacman.app.score_files import daily_title, titles_of
from pacman.app.screens.game import GameScreen
from pacman.app.screens.two_players import with_its_players
from pacman.app.session import Session
from pacman.commands.desktop import ContinueGame, OpenFile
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
from pacman.ui.draw.layout import Size, menu_cell
from pacman.ui.draw.sprite import Sprite
from pacman.ui.timeline import minutes_and_seconds
from pacman.ui.widgets.panel import MORE, Item, Panel, button

FEW_GAMES = 10  # with more, the unfinished games get a list of their own too
UNREAD = Item("")  # the row of a game whose file is yet to be read
TABLE_NAME = r"\w[\w.-]{0,99}"  # it becomes part of a file's name


class GameList(Panel):
    """A game's file is read only when its row is near the selection, so a long list opens at once.

    A game that never began is dropped from the list when it is read.
    """

    is_wide = True

    def __init__(self, title: str, first: list[Item], names: list[str], mods: Mods | None) -> None:
        self._mods, self._names = mods, [""] * len(first) + names
        self._rows = [*first, *[UNREAD] * len(names), button(_("BACK"))]
        super().__init__(title, lambda: self._rows)
        self.selected = len(first)

    def sprites(self, size: Size) -> list[Sprite]:
        self._read_within(size[1] // (2 * menu_cell(size)))
        self.text = "" if len(self._rows) > 1 else _("The games that you play will be listed here.")
        return super().sprites(size)

    def _read_within(self, reach: int) -> None:
        """Read the rows that are up to `reach` from the selection."""
        rows = self._rows
        while UNREAD in rows[(start := max(0, self.selected - reach)) : self.selected + reach + 1]:
            at = rows.index(UNREAD, start)
            if row := _row(self._names[at], self._mods):
                rows[at] = row
            else:
                del rows[at], self._names[at]
                self.selected -= at < self.selected


def my_games_dialog(session: Session) -> Panel:
    store_logged_games(session.gui.say_busy)
    names, first, mods = stored_names(), [], session.mods

    def unfinished() -> Panel:
        return GameList(_("UNFINISHED GAMES"), [], stored_names(unfinished=True), mods)

    if len(names) > FEW_GAMES:
        first = [Item(_("UNFINISHED GAMES"), unfinished, MORE, "none", in_font=True)]
    return GameList(_("MY GAMES"), first, names, mods)


def game_to_continue(mods: Mods | None) -> tuple[str, str] | None:
    """Return the name of the latest unfinished game that is no practice, and a line about it."""
    for name in stored_names(unfinished=True)[:FEW_GAMES]:
        game = None if is_being_played(name) else summary_of(name)
        if game and not (game.outcome or game.practice or game.kind == "trial"):
            return name, f"{_title_of(game, mods)} - {_score_and_time(game)}"
    return None


def title_of_last_game(mods: Mods | None) -> str:
    games = (summary_of(name) for name in stored_names()[:FEW_GAMES])
    if not (last := next((game for game in games if game and game.has_begun), None)):
        return ""
    return _("TODAY'S MAZE") if daily_title(last.table) else _title_of(last, mods)


def _row(name: str, mods: Mods | None) -> Item | None:
    begun = f"{begun_at(name):%m-%d %H:%M}"
    if not (game := summary_of(name)):  # opening it says what is wrong
        return Item(f"{begun}  {name}", OpenFile(stored_game(name)), "?", in_font=True)
    if not game.has_begun:
        return None
    kinds = {"two_players": _("two players"), "trial": _("trial")}
    states = {None: _("unfinished"), "won": _("won")}
    kind = kinds.get(game.kind, _("practice") if game.practice else "")
    state = _("in use") if is_being_played(name) else states.get(game.outcome)
    title = _title_of(game, mods)
    label = ", ".join(filter(None, [f"{begun}  {title}", kind, state]))
    choices = partial(_choices, name, game, title)
    return Item(label, choices, str(game.score), closes="none", in_font=True)


def _title_of(game: Summary, mods: Mods | None) -> str:
    titles: Mapping[str, str] = titles_of(game.game, mods) if game.game in GAMES else {}
    return daily_title(game.table) or titles.get(game.rules, game.rules.upper())


def _score_and_time(game: Summary) -> str:
    time = minutes_and_seconds(game.seconds)
    return _("Score {score}, in {time}.").format(score=game.score, time=time)


def _choices(name: str, game: Summary, title: str) -> Panel:
    items = [Item(_("WATCH THE GAME"), OpenFile(stored_game(name)), centred=True)]
    lines = [f"{begun_at(name):%Y-%m-%d %H:%M}", _score_and_time(game)]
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
