"""Arguments that several commands share."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pacman.app.file_types import owner_of
from pacman.app.game_log import GameLogs
from pacman.bots.key_script import parse_keys
from pacman.bots.players import BUILT_IN
from pacman.bots.route import parse_route
from pacman.cli import console
from pacman.explain.changed_mods import about_changed_mods
from pacman.files import InputError
from pacman.files.locations import log_folder
from pacman.files.problems import shorten
from pacman.game import Game
from pacman.loading.game_list import GAMES, MORE_GAMES, PACMAN, GameOptions
from pacman.loading.mods import Mods
from pacman.loading.players import Who
from pacman.logbook.log_folder import newest_game
from pacman.logbook.reader import LogReader, log_or_stored_game, read_log
from pacman.rules.sets import RULE_SETS

GAME_FLAGS = ("config", "map", "lives", "levels", "level", "rules", "seed")  # of `GameOptions`
LOG_HELP = "a log, gzipped or not, or an extract of one; 'last' is the newest in the log folder"
ROUTE_IS = "the way out of each junction and corner, in order"
MOST_GAMES = 10**9
MOST_JOBS = 1024


def add_game_options(
    parser: argparse.ArgumentParser,
    *,
    seed_help: str,
    bot_help: str,
    route_help: str,
    bot_action: Any = None,
) -> None:
    add = parser.add_argument
    add(
        "game",
        nargs="?",
        default=PACMAN,
        metavar="GAME",
        help=f"{', '.join(GAMES)} (default: the first)",
    )
    add_choice_of_game(parser)
    add(
        "--ghost-bot",
        dest="ghost_bots",
        type=_ghost_bot,
        action="append",
        default=[],
        metavar="ID=BOT",
        help="let a bot steer this ghost, or all, as in blinky=module:Class; may be repeated",
    )
    add("--seed", type=int, metavar="N", help=f"decides all chance (default: {seed_help})")
    add_log_options(parser, "where to log")
    add = parser.add_mutually_exclusive_group().add_argument
    bots = f"{bot_help}: {', '.join(BUILT_IN)}, or module:Class"
    add("--bot", metavar="NAME", help=bots, action=bot_action)
    add("--keys", type=_parsed(parse_keys), metavar="LIST", help="keys by frame: 101:up,140:left")
    add("--route", type=_parsed(parse_route), metavar="LLDR...", help=f"{route_help}: {ROUTE_IS}")


def add_choice_of_game(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--config", type=Path, metavar="FILE", help="lives, levels and map (default: bundled)")
    add("--map", type=Path, metavar="FILE", help="a map, in place of the config's")
    add("--lives", type=int, metavar="N", help="lives, in place of the config's")
    add("--levels", type=int, metavar="N", help="play this many levels, in place of the config's")
    add("--level", type=int, metavar="N", help="start on this level")
    add_rules_options(parser)
    add_ghost_option(parser)


def add_jobs_option(add: Callable[..., object]) -> None:
    add("--jobs", type=count(1, MOST_JOBS), metavar="J", help="processes (default: one a core)")


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    known = f"Pac-Man's are {', '.join(RULE_SETS)} (default: the config's, or to suit the map)"
    parser.add_argument("--rules", type=_name, metavar="NAME", help=known)
    add_mods_option(parser)


def add_mods_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mods",
        dest="mods_file",
        type=Path,
        metavar="FILE",
        help="run this Python file, and add its `mods` to the game",
    )


def add_ghost_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ghost",
        dest="replaced_ghosts",
        type=_replacement,
        action="append",
        default=[],
        metavar="ID=MOD",
        help="make this ghost chase by a mod's rule, as in blinky=stalker; may be repeated",
    )


def add_log_options(parser: argparse.ArgumentParser, purpose: str) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--log", type=Path, metavar="FILE", help=f"{purpose} (default: a new file in logs/)")
    add("--no-log", action="store_true", help="write no log")


def chosen_mods(options: argparse.Namespace) -> Mods | None:
    """Return the mods of `--mods`, with the ghosts of `--ghost` replaced."""
    mods: Mods | None = options.mods
    if not options.replaced_ghosts:
        return mods
    if mods is None:
        raise InputError("--ghost names a mod's ghost, so it goes with --mods FILE")
    ghosts = [ghost for ghost, _ in options.replaced_ghosts]
    if twice := [ghost for ghost in ghosts if ghosts.count(ghost) > 1]:
        raise InputError(f"--ghost: '{shorten(twice[0])}' is replaced twice; keep one")
    try:
        return mods.replacing(dict(options.replaced_ghosts))
    except ValueError as problem:
        raise InputError(f"{options.mods_file}: --ghost: {problem}") from None


def load_chosen_game(options: argparse.Namespace, default_seed: int) -> Game:
    # The game's name is checked there: argparse would take a misspelt flag's value for a bad one.
    flags = {flag: getattr(options, flag) for flag in GAME_FLAGS}
    chosen = GameOptions(game=options.game, mods=chosen_mods(options), **flags)
    try:
        return chosen.load(default_seed)
    except InputError:
        owner = owner_of(options.map, options.mods) if options.map else PACMAN
        if owner in MORE_GAMES and owner != options.game:
            raise InputError(f"{options.map}: this file is for '{owner}'; name that game") from None
        raise


def chosen_player(options: argparse.Namespace) -> Who:
    who: Who = options.keys or options.route or options.bot
    return who


def chosen_ghost_bots(options: argparse.Namespace) -> dict[str, str]:
    """Return the bots of `--ghost-bot`, by the ghost's id."""
    bots: dict[str, str] = {}
    for ghost, bot in options.ghost_bots:
        if ghost in bots:
            raise InputError(f"--ghost-bot: '{shorten(ghost)}' has two bots; keep one")
        bots[ghost] = bot
    return bots


def chosen_logs(options: argparse.Namespace) -> GameLogs:
    return GameLogs(options.log, console.warn, wanted=not options.no_log)


@contextmanager
def read_chosen_log(options: argparse.Namespace) -> Iterator[LogReader]:
    """Open the LOG argument. Afterwards, warn if it was cut off or did not replay correctly."""
    with read_log(options.recorded) as log:
        try:
            yield log
        except InputError:
            if log.replay_differs and (cause := about_changed_mods(log, options.mods)):
                console.warn(f"{log.name}: {cause}")
            raise
        if log.cut_off_at:
            console.warn(f"{log.name}: line {log.cut_off_at}: the log is cut off here")
        if log.replay_differs:
            cause = about_changed_mods(log, options.mods)
            cause = cause or "the log was edited, or the rules have changed"
            console.warn(
                f"{log.name}: played again, the game does not end as the log says, so this may "
                f"not be what the player saw; {cause}"
            )


def count(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= (most or int(text))):
            wanted = f"from {least} to {most}" if most else f"{least} or more"
            found = shorten(text)
            raise argparse.ArgumentTypeError(f"expected a whole number, {wanted}, found '{found}'")
        return int(text)

    return parse


def _name(text: str) -> str:
    if not text:
        raise argparse.ArgumentTypeError("expected a name")
    return text


def _replacement(text: str) -> tuple[str, str]:
    return _for_a_ghost(text, "ID=MOD, as in blinky=stalker")


def _ghost_bot(text: str) -> tuple[str, str]:
    return _for_a_ghost(text, "ID=BOT, as in blinky=module:Class or all=file.py:Class")


def _for_a_ghost(text: str, wanted: str) -> tuple[str, str]:
    ghost, _, value = text.partition("=")
    if not (ghost and value):
        raise argparse.ArgumentTypeError(f"expected {wanted}, found '{shorten(text)}'")
    return ghost, value


def _parsed(parse: Callable[[str], object]) -> Callable[[str], object]:
    def argument(text: str) -> object:
        try:
            return parse(text)
        except InputError as problem:
            raise argparse.ArgumentTypeError(str(problem)) from None

    return argument


def log_path(text: str) -> Path:
    """`last` means the newest log, unless a file here has that name."""
    if text != "last" or Path(text).is_file():
        return log_or_stored_game(Path(text))
    if not (newest := newest_game()):
        raise argparse.ArgumentTypeError(f"there is no log in {log_folder()} yet")
    return newest
