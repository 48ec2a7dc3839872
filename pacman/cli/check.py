import argparse
import json
from pathlib import Path

from pacman import load_game
from pacman.app.file_types import identify
from pacman.app.game_list import GAMES, PACMAN, game_class
from pacman.cli import console
from pacman.cli.game_options import add_rules_options, warn_of
from pacman.core.words import counted
from pacman.files import InputError
from pacman.files.problems import shorten
from pacman.files.text_file import read_text
from pacman.logbook.log_file import LOG


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a config or a map")
    parser.add_argument("--map", type=Path, metavar="FILE", help="a map, in place of the config's")
    parser.add_argument("--game", metavar="GAME", help="if the file does not say (default: pacman)")
    add_rules_options(parser)
    parser.add_argument("--json", action="store_true", help="print the report as a line of JSON")


def run(options: argparse.Namespace) -> int:
    text = read_text(options.file, "a config or a map")
    if text.startswith(LOG.first_bytes.decode()):
        raise InputError(f"{options.file}: this is a log; check it with 'replay --verify'")
    name, is_config = identify(text, options.mods, options.game)
    if name == PACMAN and not (options.game or is_config) and options.file.suffix == ".properties":
        raise InputError(f"{options.file}: say whose config this is, as with --game snake")
    if name not in GAMES and not options.game:
        cause = f"unknown game '{shorten(name)}'; choose from: {', '.join(GAMES)}"
        raise InputError(f"{options.file}: game: {cause}")
    is_config = is_config or bool(options.map)
    config, other = (options.file, options.map) if is_config else (None, options.file)
    if name == PACMAN:
        return _check_pacman(options, config, other)
    game = game_class(name).load(config, other, options.rules, mods=options.mods)
    warn_of(game.warnings)
    if options.json:
        console.say_json(game.file_report())
    else:
        found = game.file_report().items()
        facts = (
            f"{k} {json.dumps(v)}" for k, v in found if k not in ("format", "game", "warnings")
        )
        console.say(f"{options.file} can be played as {name}: {', '.join(facts)}.")
    return console.DONE


def _check_pacman(options: argparse.Namespace, config: Path | None, maze: Path | None) -> int:
    game = load_game(config, maze, options.rules, mods=options.mods)
    found = game.file_report()
    if not config:
        del found["lives"], found["levels"]
    warn_of(game.warnings)
    if options.json:
        console.say_json(found)
        return console.DONE

    facts = [f"{found['width']} by {found['height']} tiles", counted(found["pellets"], "pellet")]
    if found["power_pellets"]:
        facts.append(counted(found["power_pellets"], "power pellet"))
    facts.append(counted(found["ghosts"], "ghost"))
    if config:
        facts.append(counted(found["lives"], "life", "lives"))
        facts.append(counted(found["levels"] or "endless", "level"))
    console.say(f"{options.file} plays by the {found['rules']} rules: {', '.join(facts)}.")
    return console.DONE
