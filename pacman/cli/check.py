import argparse
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from pacman.app.file_types import identify
from pacman.cli import console
from pacman.cli.options import add_ghost_option, add_rules_options, chosen_mods
from pacman.core.words import counted
from pacman.files import InputError
from pacman.files.text_file import read_text
from pacman.loading.game_list import GAMES, PACMAN, GameOptions, game_info, unknown_game
from pacman.logbook.log_file import LOG

Report = Mapping[str, object]  # a game's `file_report`, or a part of one


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a config or a map")
    parser.add_argument("--map", type=Path, metavar="FILE", help="a map, in place of the config's")
    parser.add_argument("--game", metavar="GAME", help="if the file does not say (default: pacman)")
    add_rules_options(parser)
    add_ghost_option(parser)
    parser.add_argument("--json", action="store_true", help="print the report as a line of JSON")


def run(options: argparse.Namespace) -> int:
    text = read_text(options.file, "a config or a map")
    if text.startswith(LOG.first_bytes.decode()):
        raise InputError(f"{options.file}: this is a log; check it with 'replay --verify'")
    name, is_config = identify(text, options.mods, options.game)
    if name == PACMAN and not (options.game or is_config) and options.file.suffix == ".properties":
        raise InputError(f"{options.file}: say whose config this is, as with --game snake")
    if name not in GAMES and not options.game:
        raise InputError(f"{options.file}: game: {unknown_game(name)}")
    is_config = is_config or bool(options.map)
    config, map_file = (options.file, options.map) if is_config else (None, options.file)
    mods = chosen_mods(options)
    game = GameOptions(
        game=name, config=config, map=map_file, rules=options.rules, mods=mods
    ).load()
    report, has_ghosts = game.file_report(), game_info(name).has_ghosts
    if has_ghosts and not config:  # these would be the bundled config's
        del report["lives"], report["levels"]
    console.warn(*game.warnings)
    if options.json:
        console.say_json(report)
    elif has_ghosts:
        facts = ", ".join(_pacman_facts(report))
        console.say(f"{options.file} plays by the {report['rules']} rules: {facts}.")
        for map_name, contents in cast(Mapping[str, Report], report.get("maps", {})).items():
            console.say(f"  {map_name}: {', '.join(_maze_facts(contents))}.")
    else:
        shown = (key for key in report if key not in ("format", "game", "warnings"))
        facts = ", ".join(f"{key} {json.dumps(report[key])}" for key in shown)
        console.say(f"{options.file} can be played as {name}: {facts}.")
    return console.DONE


def _pacman_facts(report: Report) -> Iterator[str]:
    yield from _maze_facts(report)
    if "lives" in report:
        yield counted(report["lives"], "life", "lives")
        yield counted(report["levels"] or "endless", "level")
    if "generated" in report:
        yield "and a new maze on each level after this first one"


def _maze_facts(report: Report) -> Iterator[str]:
    yield f"{report['width']} by {report['height']} tiles"
    yield counted(report["pellets"], "pellet")
    if report["power_pellets"]:
        yield counted(report["power_pellets"], "power pellet")
    yield counted(report["ghosts"], "ghost")
