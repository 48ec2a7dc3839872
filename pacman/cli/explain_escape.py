"""`explain --escape`."""

import argparse
from pathlib import Path

from pacman.app.extract_file import check_output_path
from pacman.app.game_log import write_frames
from pacman.cli import console
from pacman.cli.options import read_chosen_log
from pacman.core import shell
from pacman.explain.escape import Escape, EscapeSearch, escape_as_json, escape_text
from pacman.files import InputError
from pacman.files.output_file import check_writable, write_atomically
from pacman.logbook.log_file import LOG
from pacman.rules.game import MazeGame
from pacman.runtime.logged_games import recording_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--escape", action="store_true", help="find the last moment to get away from that death")
    add("--log", type=Path, metavar="FILE", help="with --escape: write the escaped game")


def run(options: argparse.Namespace) -> int:
    if options.log and options.log.suffix == ".gz":
        raise InputError(f"{options.log}: name a plain file, and gzip it afterwards")
    with read_chosen_log(options) as log:
        if (name := log.header.get("game")) != MazeGame.name:
            raise log.error(f"--escape is for Pac-Man, and this is a log of {name}")
        if options.log:
            check_output_path(options.log, log)
            check_writable(options.log, LOG)
        played = recording_of(log, options.mods).branch()
        if not 1 <= options.death <= len(played.deaths):
            raise log.no_such("death", options.death, len(played.deaths))
    search = EscapeSearch(played, options.death)
    for _ in search.run():
        pass
    if options.log and search.escape:
        with write_atomically(options.log, LOG) as file:
            write_frames(search.escape.played, file, to_the_end=True)
    if options.json:
        console.say_json(escape_as_json(search))
    else:
        console.say_all(escape_text(search))
        if search.escape:
            console.say("", *_how_to_watch(search.escape, options))
    if options.log:
        written = f"Wrote {options.log}."
        console.tell(written if search.escape else f"{options.log} was not written: no escape.")
    return console.DONE


def _how_to_watch(escape: Escape, options: argparse.Namespace) -> list[str]:
    def replay(log: Path, start: shell.Argument) -> str:
        return "  " + shell.command("replay", log, start, ("--mods", options.mods_file))

    if options.log:
        return ["To watch it:", replay(options.log, ("--from", escape.first_frame_shown))]
    death = ("--death", options.death)
    return ["To watch it and try it, press E in:", replay(options.recorded, death)]
