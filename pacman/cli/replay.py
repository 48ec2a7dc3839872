import argparse
import asyncio
import gzip
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO, cast

from pacman.app.gif import film
from pacman.app.logged_games import game_of, recording_of
from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.game_options import add_log_options, add_mods_option, chosen_log
from pacman.cli.window_run import add_language_option, load_pygame, run_in_window
from pacman.core.words import counted
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.files.output_file import GIF, write_atomically
from pacman.game import Game
from pacman.logbook.extract import extract
from pacman.logbook.log_file import LOG, check_log_replaceable
from pacman.logbook.reader import LogReader, read_log
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.runtime.rerun import verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recorded", type=Path, metavar="LOG", help="a log, or an extract of one")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--verify", action="store_true", help="play it again unseen, and compare with the log")
    add(
        "--extract",
        type=Path,
        metavar="FILE",
        help="write just what a bug report needs; may end in .gz",
    )
    add("--gif", type=Path, metavar="FILE", help="write an animated picture")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--from", type=int, dest="start", metavar="N", help="start at this frame")
    add("--death", type=int, metavar="K", help="start three seconds before the Kth death")
    add = parser.add_argument
    add("--to", type=int, metavar="N", help="the GIF's last frame (default: the death, or the end)")
    add("--debug", action="store_true", help="start with the overlay on (F3)")
    add_log_options(parser, "where to log a game that you take over")
    add_mods_option(parser)
    add_language_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.to is not None and not options.gif:
        raise InputError("--to goes with --gif")
    if (options.verify or options.extract) and (options.start, options.death) != (None, None):
        raise InputError("--verify and --extract take the whole log, so not --from or --death")
    with chosen_log(options) as log:
        if options.verify:
            return _verify(log, options.mods)
        if options.extract:
            return _extract(log, options.extract)
        recording = recording_of(log, options.mods)
        return _film(recording, options) if options.gif else _watch(recording, options)


def _verify(log: LogReader, mods: Mods | None) -> int:
    difference, lines, digest = verify(log, game_of(log, mods))
    if difference:
        frame, field, recorded, replayed = difference
        console.say(
            f"{log.name}: differs at frame {frame}, in {field}: "
            f"the log has {recorded}, and the replay has {replayed}."
        )
        return console.DIFFERENT
    agree = [counted(lines, "line")] * bool(lines) + ["the final digest"] * digest
    if not agree:
        console.warn(f"{log.name}: nothing was verified: it has only a first line and commands")
    finding = f"no difference in {' or '.join(agree)}" if agree else "it has nothing to compare"
    console.say(f"{log.name}: replayed {counted(log.last_frame, 'frame')}; {finding}.")
    return console.DONE


def _extract(log: LogReader, path: Path) -> int:
    game_of(log)  # an extract with a bad header would be of no use to anyone
    _check_output(path, log)
    if path.is_file() and path.stat().st_size:
        with read_log(path) as earlier:
            if not earlier.is_extract:
                raise InputError(f"{path}: this is a whole log, and would be lost; name another")
    with write_atomically(path, LOG) as file, ExitStack() as packing:
        if path.suffix == ".gz":
            file = cast(BinaryIO, packing.enter_context(gzip.GzipFile("", "wb", 9, file, mtime=0)))
        file.writelines(line.encode() for line in extract(log))
    console.say(f"Wrote {path}.")
    return console.DONE


def _film(recording: Recording[Game], options: argparse.Namespace) -> int:
    if not find_spec("PIL"):
        raise InputError("--gif needs Pillow; install it with: pip install pillow")
    bus = EventBus.private()
    playback = Playback(recording, bus)
    first, last = _cue(playback, recording.log, options)
    with write_atomically(options.gif, GIF) as file:
        asyncio.run(film(playback, bus, recording.log.header["game"], last, file))
    console.say(f"Wrote {options.gif}: frames {first} to {last}.")
    return console.DONE


def _watch(recording: Recording[Game], options: argparse.Namespace) -> int:
    if options.log:  # now, rather than at the moment of taking over
        _check_output(options.log, recording.log)
    load_pygame()
    from pacman.app.screens.replay import ReplayScreen

    replaying = ReplayScreen(
        recording, None, lambda playback: _cue(playback, recording.log, options)
    )
    return run_in_window(replaying, options, alternative="replay --verify")


def _check_output(path: Path, log: LogReader) -> None:
    with suppress(OSError):  # writing will say what is wrong
        if path.samefile(log.name):
            raise InputError(f"{path}: this is the log being replayed; name another file")
        check_log_replaceable(path)


def _cue(playback: Playback, log: LogReader, options: argparse.Namespace) -> tuple[int, int]:
    """Wind to the first frame asked for. Returns that and the last."""
    deaths, end = playback.outline.deaths, playback.outline.last_frame
    first, last = 1 if options.start is None else options.start, end
    if options.death is not None:
        if not 1 <= options.death <= len(deaths):
            raise log.no_such("death", options.death, len(deaths))
        last = deaths[options.death - 1]
        first = max(1, last - playback.run_up_frames)
    last = last if options.to is None else options.to
    for frame in (first, last):
        if not 1 <= frame <= end:
            raise log.no_such("frame", frame, end)
    if last < first:
        raise InputError(f"--to {last} is before the first frame, {first}")
    playback.seek(first)
    playback.controls.overlay = options.debug
    return first, last
