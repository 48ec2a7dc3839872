"""My games: the recent logs, to watch, to keep or to continue."""

from functools import partial
from pathlib import Path

from pacman.app.game_list import GAMES
from pacman.app.logged_games import game_from_header
from pacman.app.navigator import Action, Navigator
from pacman.app.saved_game import load_saved_game
from pacman.app.screens.game import GameScreen
from pacman.app.screens.scores import titles_of
from pacman.app.screens.title import TitleScreen
from pacman.app.screens.two_players import with_its_players
from pacman.commands.desktop import OpenFile
from pacman.files.high_scores import DAILY_PREFIX
from pacman.files.locations import KEPT_PREFIX, log_folder
from pacman.game import Game
from pacman.locale.translation import _
from pacman.logbook.housekeeping import is_kept, set_kept
from pacman.logbook.lines import as_read_back
from pacman.logbook.summaries import Summary, recent_games, summary_of
from pacman.ui import palette
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import Item, Panel, button


class MyGames(Panel):
    def __init__(self, named_log: Path | None) -> None:
        """`named_log` is the file that `--log` named."""
        games = list(recent_games(log_folder()))
        named = summary_of(named_log) if named_log else None
        if named and not any(game.path.resolve() == named.path.resolve() for game in games):
            games = sorted([named, *games], key=lambda game: game.played, reverse=True)
        known = [game for game in games if game.game in GAMES]
        self._titles = {name: titles_of(name) for name in {game.game for game in known}}
        self._games = [game for game in known if game.rules in self._titles[game.game]]
        self._items = [*map(self._row, self._games), button(_("BACK"))]
        text = "" if self._games else _("The games that you play will be listed here.")
        super().__init__(_("MY GAMES"), lambda: self._items, text)

    def _title_of(self, game: Summary) -> str:
        daily = game.table.startswith(DAILY_PREFIX)
        return _("TODAY'S MAZE") if daily else self._titles[game.game][game.rules]

    def _row(self, game: Summary) -> Item:
        return Item(
            f"{game.played:%m-%d %H:%M}  {self._title_of(game)}",
            partial(self._choices, game),
            f"{game.score} {_outcome_of(game)}",
            closes="none",
            is_file_name=True,
            colour=palette.GREEN if is_kept(game.path.name) else None,
        )

    def _choices(self, game: Summary) -> Panel:
        items = [Item(_("WATCH THE GAME"), OpenFile(game.path), centred=True)]
        kept, name = is_kept(game.path.name), game.path.name
        if not (game.outcome or game.in_use):
            items.insert(0, Item(_("CONTINUE"), continue_game(game.path), centred=True))
        # A log that the user named is kept by its name.
        if not game.in_use and (name.startswith(KEPT_PREFIX) or not kept):
            toggle = Action(lambda _: self._toggle_kept(game))
            words = _("STOP KEEPING") if kept else _("KEEP FOR GOOD")
            items.append(Item(words, toggle, closes="this", centred=True))
        lines = [
            f"{game.played:%Y-%m-%d %H:%M}",
            _("Score {score}, in {time}.").format(
                score=game.score, time=f"{game.seconds // 60}:{game.seconds % 60:02}"
            ),
            *([_("This game is kept for good.")] if kept else []),
            *([_("This game is being played or watched.")] if game.in_use else []),
        ]
        title = self._title_of(game)
        return Panel(title, lambda: [*items, button(_("BACK"))], "\n".join(lines))

    def _toggle_kept(self, game: Summary) -> None:
        index = self._games.index(game)
        path = set_kept(game.path, kept=not is_kept(game.path.name))
        self._games[index] = game._replace(path=path)
        self._items[index] = self._row(self._games[index])


@Action
def show_my_games(navigator: Navigator) -> None:
    navigator.session.gui.open(MyGames(navigator.session.logs.named))


def continue_game(path: Path) -> Action:
    @Action
    def load(navigator: Navigator) -> None:
        session = navigator.session
        if (summary := summary_of(path)) and summary.in_use:
            text = _("This game is being played or watched.")
            session.show_dialog(dialogs.cannot_open(text, None))
            return
        resume, table = load_saved_game(path, session.mods)
        # A restart is a new game, so it leads ghosts out even if an older log did not.
        header = {**as_read_back(resume.played.game.header()), "leads_out": True}

        def new_game(seed: int) -> Game:
            """A table of its own may be for one seed, so such a game keeps its seed."""
            seeded = header if table else {**header, "seed": seed}
            return game_from_header(seeded, str(path), session.mods)

        # This also replaces the notice that the game can be continued, which may still be there.
        unscored = _("This game did not begin as one for the high scores, so it earns none.")
        session.gui.notify("" if resume.scored else unscored)
        screen = GameScreen(new_game, TitleScreen(), table=table, resume=resume, paused=True)
        navigator.go_to(with_its_players(screen))

    return load


def _outcome_of(game: Summary) -> str:
    if game.outcome:
        return _("WON") if game.outcome == "won" else _("LOST")
    return _("IN USE") if game.in_use else _("SAVED")
