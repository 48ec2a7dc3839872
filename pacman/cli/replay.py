import argparse
import asyncio
import threading
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.options import LOG_HELP, add_log_options, add_mods_option, log_path, read_chosen_log
from pacman.cli.window import add_language_option, run_in_window
from pacman.core import shell
from pacman.core.words import counted
from pacman.explain.changed_mods import about_changed_mods
from pacman.export.extract import check_output_path, extract_to
from pacman.files import InputError
from pacman.files.output_file import GIF, check_writable, write_atomically
from pacman.logbook.reader import LogReader
from pacman.runtime.logged_games import game_of, recording_of
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.runtime.verification import Difference, verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recorded", type=log_path, metavar="LOG", help=LOG_HELP)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--verify", action="store_true", help="replay with no window, and compare with the log")
    add(
        "--extract",
        type=Path,
        metavar="FILE",
        help="write just what a bug report needs; may end in .gz",
    )
    add("--gif", type=Path, metavar="FILE", help="write an animated picture")
    add("--html", type=Path, metavar="FILE", help="write a web page, with the ghosts' decisions")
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
    if options.html and (options.debug or options.log or options.no_log or options.lang):
        raise InputError("--html goes with --from, --death and --mods, and with nothing else")
    with read_chosen_log(options) as log:
        if options.html:
            return _make_page(log, options)
        if options.verify:
            return _verify(log, options)
        if options.extract:
            extract_to(log, options.extract)
            console.say(f"Wrote {options.extract}.")
            return console.DONE
        recording = recording_of(log, options.mods)
        return _make_gif(recording, options) if options.gif else _watch(recording, options)


def _verify(log: LogReader, options: argparse.Namespace) -> int:
    result = verify(log, game_of(log, options.mods))
    if isinstance(result, Difference):
        frame, field, recorded, replayed = result
        console.say(
            f"{log.name}: differs at frame {frame}, in {field}: "
            f"the log has {recorded}, and the replay has {replayed}."
        )
        if cause := about_changed_mods(log, options.mods):
            console.say(f"{log.name}: {cause}.")
        path, mods = Path(log.name), ("--mods", options.mods_file)
        console.tell(
            "To see what the change did, play the same keys again, and compare the two games:",
            "  " + shell.command("simulate", ("--from-log", path), mods),
            "  " + shell.command("diff", path, "last"),
        )
        return console.DIFFERENT
    lines, digest = result
    agree = [counted(lines, "line")] * bool(lines) + ["the final digest"] * digest
    if not agree:
        console.warn(f"{log.name}: nothing was verified: it has only a first line and commands")
    finding = f"no difference in {' or '.join(agree)}" if agree else "it has nothing to compare"
    console.say(f"{log.name}: replayed {counted(log.last_frame, 'frame')}; {finding}.")
    return console.DONE


def _make_gif(recording: Recording, options: argparse.Namespace) -> int:
    if not find_spec("PIL"):
        raise InputError(f"--gif needs Pillow; install it with: {shell.pip_install('pillow')}")
    from pacman.export.gif import write_gif  # it imports Pillow and pygame

    bus = EventBus.private()
    playback = Playback(recording, bus)
    first, last = _seek_start(recording.log, options, playback)
    with write_atomically(options.gif, GIF) as file:
        asyncio.run(write_gif(playback, bus, recording.log.header["game"], last, file))
    console.say(f"Wrote {options.gif}: frames {first} to {last}.")
    return console.DONE


def _make_page(log: LogReader, options: argparse.Namespace) -> int:
    from tqdm import tqdm

    from pacman.export.web_page.page import PAGE, WebPage  # it imports pygame

    check_writable(options.html, PAGE)
    tqdm.set_lock(threading.RLock())  # its default lock would start another process
    with tqdm(unit=" frames", delay=1, leave=False, disable=None) as progress:
        page = WebPage(log, options.mods, progress.update)
    first, _ = _chosen_frames(log, options, page.deaths, page.last_frame, page.frames_before_death)
    page.write(options.html, first, options.death)
    console.say(
        f"Wrote {options.html}: {counted(page.last_frame, 'frame')}; it opens at frame {first}."
    )
    return console.DONE


def _watch(recording: Recording, options: argparse.Namespace) -> int:
    if options.log:  # so that a bad path fails now, and not when the player takes over
        check_output_path(options.log, recording.log)
    from pacman.app.screens.replay import ReplayScreen

    replaying = ReplayScreen(recording, partial(_seek_start, recording.log, options))
    return run_in_window(replaying, options, alternative="replay --verify")


def _seek_start(log: LogReader, options: argparse.Namespace, playback: Playback) -> tuple[int, int]:
    """Seek to the first frame that the flags ask for. Return the first and the last frame."""
    deaths, end = playback.timeline.deaths, playback.timeline.last_frame
    first, last = _chosen_frames(log, options, deaths, end, playback.frames_before_death)
    playback.seek(first)
    playback.controls.overlay = options.debug
    return first, last


def _chosen_frames(
    log: LogReader, options: argparse.Namespace, deaths: Sequence[int], end: int, before_death: int
) -> tuple[int, int]:
    """Return the first and the last frame that the flags ask for."""
    first, last = 1 if options.start is None else options.start, end
    if options.death is not None:
        if not 1 <= options.death <= len(deaths):
            raise log.no_such("death", options.death, len(deaths))
        last = deaths[options.death - 1]
        first = max(1, last - before_death)
    last = last if options.to is None else options.to
    for frame in (first, last):
        if not 1 <= frame <= end:
            raise log.no_such("frame", frame, end)
    if last < first:
        raise InputError(f"--to {last} is before the first frame, {first}")
    return first, last
