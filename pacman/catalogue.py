"""Every game. Its parts are named and not imported, so only the game that is played gets loaded."""

import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from pacman.bots import Bot
from pacman.bots.key_script import Script
from pacman.bots.players import Player, pacman_player
from pacman.bots.simple import idle
from pacman.factories.mods import Mods
from pacman.games.game import Game, Maker
from pacman.settings import InputError
from pacman.settings.config_file import looks_like_config
from pacman.settings.map_file import parse_map
from pacman.settings.problems import Report, shorten
from pacman.settings.text_file import read_text

if TYPE_CHECKING:
    from pacman.logbook.reader import LogReader
    from pacman.runtime.recording import Recording
    from pacman.ui.games.view import GameView


class Listing(NamedTuple):
    rules: str
    view: str
    autopilot: str
    editor: str | None = None  # of its maps
    knows_map: str | None = None  # tells whether a text is one of those
    terminal: str | None = None  # plays it there


class Identity(NamedTuple):
    game: str
    is_config: bool  # or else a map


Who = str | Callable[[], Bot] | Script

PACMAN = "pacman"

GAMES = {
    PACMAN: Listing(
        "pacman.games.maze.maker:MazeMaker",
        "pacman.ui.games.maze.view:MazeGameView",
        "pacman.bots.autopilot:Autopilot",
        editor="pacman.desktop.editing:Editing",
    ),
    "snake": Listing(
        "pacman.games.snake.game:SnakeGame",
        "pacman.ui.games.snake:SnakeView",
        "pacman.bots.snake:SnakeBot",
    ),
    "eatbean": Listing(
        "pacman.games.eatbean.game:EatBeanGame",
        "pacman.ui.games.eatbean.view:EatBeanView",
        "pacman.bots.eatbean:EatBeanBot",
        editor="pacman.desktop.eatbean_editing:TrailEditing",
        knows_map="pacman.eatbean_maps.point_list:looks_like_points",
    ),
    "quickhit": Listing(
        "pacman.games.quickhit.game:QuickHitGame",
        "pacman.ui.games.quickhit.view:QuickHitView",
        "pacman.bots.quickhit:QuickHitBot",
        terminal="pacman.cli.terminal.quickhit:QuickHitDialogue",
    ),
    "ufo": Listing(
        "pacman.games.ufo.game:UfoGame",
        "pacman.ui.games.ufo.view:UfoView",
        "pacman.bots.ufo:UfoBot",
    ),
}

MORE_GAMES = tuple(name for name in GAMES if name != PACMAN)
WITH_MAPS = tuple(name for name, game in GAMES.items() if game.editor)


def new_seed() -> int:
    return secrets.randbelow(1_000_000)  # few enough digits to read out or type


def listing(name: str) -> Listing:
    if name not in GAMES:
        raise InputError(f"unknown game '{shorten(name)}'; choose from: {', '.join(GAMES)}")
    return GAMES[name]


def maker_of(name: str) -> Maker:
    maker: Maker = resolve_name(listing(name).rules)
    return maker


def view_of(name: str) -> "type[GameView]":
    view: type[GameView] = resolve_name(listing(name).view)
    return view


def editor_of(name: str) -> Any:
    """Its `Workshop` class."""
    if not (editor := listing(name).editor):
        raise InputError(f"{name} has no maps to edit; choose from: {', '.join(WITH_MAPS)}")
    return resolve_name(editor)


def identify(text: str, mods: Mods | None, game: str | None = None) -> Identity:
    """Whose file this is, unless `game` says. Any that Pac-Man could read is his."""
    from pacman.settings.small_config import game_named_in

    if game is None and '"numlives"' not in text.lower():
        for name, entry in GAMES.items():
            if entry.knows_map and resolve_name(entry.knows_map)(text):
                return Identity(name, is_config=False)
        if (named := game_named_in(text)) and not _is_a_maze(text, mods):
            game = named
    if game is None or game == PACMAN:
        return Identity(PACMAN, looks_like_config(text))
    has_keys = bool(re.search(r"[{=]|^\s*(map|game)\s*:", text, re.M))
    return Identity(game, is_config=has_keys or game not in WITH_MAPS)


def owner_of(path: Path, mods: Mods | None) -> str:
    """The game whose file this is. One that cannot be read is Pac-Man's to start, or to refuse."""
    with suppress(InputError, OSError):
        if path.is_file():  # a pipe can be read only once
            return identify(read_text(path, "a map"), mods).game
    return PACMAN


def _is_a_maze(text: str, mods: Mods | None) -> bool:
    from pacman.games.maze.loading import legend_of

    with suppress(InputError):
        return bool(parse_map(text, legend_of(mods), Report("")))
    return False


def player_for(game: str, bot: Who) -> Player:
    """Raises InputError for a bot that cannot be found, or cannot play this game."""
    if isinstance(bot, Script):
        for key in (key for keys in bot.commands.values() for key in keys):
            if not isinstance(key, maker_of(game).commands):
                raise InputError(f"--keys: {game} has no use for a '{key.name}' command")
        return bot
    if bot == "autopilot":
        autopilot: Player = resolve_name(listing(game).autopilot)
        return autopilot
    if bot == "idle":
        return idle
    if game != PACMAN:
        raise InputError(f"the bots of {game} are autopilot and idle; others play only Pac-Man")
    return pacman_player(bot)


def game_from_header(header: Mapping[str, Any], source: str, mods: Mods | None = None) -> Game:
    """A log is input too, so its first line gets the checks that files do."""
    report = Report(f"{source}: line 1")

    def check(key: str, known: tuple[str, ...]) -> None:
        if header.get(key) not in known:
            found = shorten(repr(header.get(key)))
            raise report.error(f"this version knows {', '.join(known)}, and not {found}", key)

    check("game", tuple(GAMES))
    maker = maker_of(header["game"])
    check("rules", maker.rule_names)
    seed, rows = header.get("seed"), header.get("map")
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise report.error("expected a whole number", "seed")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise report.error("expected a list of rows of text", "map")
    return maker.from_header(header, report, mods)


def game_of(log: "LogReader", mods: Mods | None = None) -> Game:
    """The log's game, before its first frame."""
    return game_from_header(log.header, log.name, mods)


def recording_of(log: "LogReader", mods: Mods | None = None) -> "Recording[Game]":
    from pacman.runtime.recording import Recording  # a launch does without

    return Recording.read(log, lambda: game_of(log, mods))
