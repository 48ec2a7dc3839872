import argparse
import asyncio
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from pacman.app.game_log import GameFiles
from pacman.app.wiring import wire
from pacman.batch.job import FRAME_LIMIT, Job, check_log_dir, log_name
from pacman.batch.ranking import Entry, ranking
from pacman.batch.summary import Figures, Result, Summary
from pacman.bots.players import starting_after
from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.options import (
    GAME_FLAGS,
    LOG_HELP,
    MOST_GAMES,
    add_game_options,
    add_jobs_option,
    chosen_ghost_bots,
    chosen_logs,
    chosen_mods,
    chosen_player,
    count,
    load_chosen_game,
    log_path,
    read_chosen_log,
)
from pacman.core import shell
from pacman.core.words import counted
from pacman.explain.what_if import what_if
from pacman.export.extract import check_output_path
from pacman.files.output_file import PNG, WriteError, check_writable, write_atomically
from pacman.files.problems import InputError, shorten
from pacman.game import Game
from pacman.loading.game_list import PACMAN
from pacman.loading.players import players_of
from pacman.rules.game import MazeGame
from pacman.runtime.recording import Recording
from pacman.runtime.signals import interrupt_delayed, on_interrupt

TIMEOUT = 10  # seconds for one frame, in a batch of several bots
MAZES_DRAWN = 6  # in one heatmap


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(
        parser,
        seed_help="1",
        bot_help="who plays, by default the first; a batch ranks several",
        route_help="play it",
        bot_action="append",
    )
    parser.set_defaults(game=None)  # with --from-log, the log names the game
    add = parser.add_argument
    add(
        "--frames",
        type=count(0),
        default=FRAME_LIMIT,
        metavar="N",
        help="stop a game after this many frames (default: %(default)s)",
    )
    add("--json", action="store_true", help="print each game's result as a line of JSON")
    add = parser.add_argument_group("what if?").add_argument
    add(
        "--from-log",
        dest="recorded",
        type=log_path,
        metavar="LOG",
        help=f"play this game again, and go on with --keys, --route or --bot: {LOG_HELP}",
    )
    add("--at", type=count(0), metavar="N", help="the last frame to keep (default: all of them)")
    add = parser.add_argument_group("batches").add_argument
    add("--games", type=count(1, MOST_GAMES), metavar="N", help="play N seeds")
    add_jobs_option(add)
    timeout = f"with several bots, the seconds that one may take over a frame (default: {TIMEOUT})"
    add("--timeout", type=count(1, 86_400), metavar="S", help=timeout)
    add("--heatmap", type=Path, metavar="FILE", help="draw where Pac-Man dies, as a PNG")
    add("--log-dir", type=Path, metavar="DIR", help="keep a log of each game (default: no logs)")


def run(options: argparse.Namespace) -> int:
    bots = options.bots = options.bot or ["autopilot"]
    options.bot, *rivals = bots if options.games else dict.fromkeys(bots)
    if rivals and not options.games:
        both = f"'{shorten(options.bot)}' and '{shorten(rivals[0])}'"
        raise InputError(f"--bot is given twice, as {both}; keep one, or rank them with --games N")
    if rivals and options.heatmap:
        raise InputError("--heatmap draws one bot's deaths, so it goes with one --bot")
    if options.timeout and not rivals:
        raise InputError("--timeout goes with --games N and more than one --bot")
    if options.games and options.log:
        raise InputError(
            "--log is for one game; a batch writes no logs unless it has --log-dir DIR"
        )
    if options.log_dir and (options.no_log or not options.games):
        raise InputError("--log-dir goes with --games N, and not with --no-log")
    if not options.games and (options.jobs or options.heatmap):
        raise InputError("--jobs and --heatmap go with --games N")
    if options.recorded:
        return _play_on(options)
    if options.at is not None:
        raise InputError("--at goes with --from-log LOG")
    options.game = PACMAN if options.game is None else options.game
    game = load_chosen_game(options, default_seed=1)
    console.warn(*game.warnings)
    if rivals:
        return _rank_bots(game, options)
    if options.games:
        return _run_batch(game, options)
    return _play(game, options)


def _play_on(options: argparse.Namespace) -> int:
    if options.games:
        raise InputError("--from-log plays one game, so it does not go with --games")
    for flag in GAME_FLAGS:
        if getattr(options, flag) is not None:
            raise InputError(f"--from-log plays the log's own game, so it takes no --{flag}")
    with read_chosen_log(options) as log:  # while it is open, it is not deleted to make room
        if options.log:
            check_output_path(options.log, log)
        past, warnings = what_if(log, options.at, chosen_mods(options), chosen_ghost_bots(options))
        game, at = past.new_game(), past.last_frame
        if options.game not in (None, game.name):
            raise log.error(f"this is a log of {game.name}, and not of '{shorten(options.game)}'")
        if options.frames < at:
            raise InputError(
                f"--frames is the frame to stop at, and {options.frames} is before frame {at}, "
                "where the game goes on; give a larger --frames, or a smaller --at"
            )
        if options.keys and (first := min(options.keys.commands, default=at + 1)) <= at:
            raise InputError(
                f"--keys: frame {first} is too early: the log's keys are kept up to frame {at}; "
                "give later keys, or a smaller --at"
            )
        console.warn(*warnings)
        return _play(game, options, past)


def _play(game: Game, options: argparse.Namespace, past: Recording | None = None) -> int:
    player, *of_ghosts = players_of(game, chosen_player(options), chosen_ghost_bots(options))
    players = [starting_after(past.last_frame if past else 0, player), *of_ghosts]
    files = GameFiles(chosen_logs(options), EventBus(), by_person=False)
    with interrupt_delayed():  # so that the log ends with a whole frame, and the result is printed
        with EventBus().scope() as bus, files:
            files.open(game)
            figures = Figures(game, bus)
            simulation = wire(game, bus, players=players, past=past)
            with on_interrupt(lambda: simulation.controls.stop("interrupted")):
                asyncio.run(simulation.run(frames=options.frames))
        result = figures.result()
        if options.json:
            console.say_json(result)
        else:
            if "route" in result:
                console.say(result["route"]["text"])
            console.say_result(game, files.log)
    return console.DONE


def _run_batch(game: Game, options: argparse.Namespace) -> int:
    from pacman.batch.workers import play_on_workers  # one game starts sooner

    if options.heatmap:  # so that a bad path fails before the games are played
        if not isinstance(game, MazeGame):
            raise InputError(f"--heatmap draws Pac-Man's maze, and {game.name} has none")
        check_writable(options.heatmap, PNG)
    bot, ghost_bots = chosen_player(options), chosen_ghost_bots(options)
    job = Job.of(
        lambda _: game, bot, ghost_bots, options.mods_file, options.frames, options.log_dir
    )
    seeds = range(game.seed, game.seed + options.games)
    if options.log_dir:
        check_log_dir(options.log_dir, seeds)
    summary = Summary()
    with console.progress(total=options.games, unit="game") as progress:

        def on_result(result: Result) -> None:
            summary.add(result)
            progress.update()
            if options.json:
                with progress.external_write_mode():
                    console.say_json(result)

        try:
            play_on_workers(job.play, seeds, options.jobs, on_result)
        except (InputError, KeyboardInterrupt) as cause:  # still report the games that finished
            progress.close()
            if isinstance(cause, KeyboardInterrupt):
                cause.add_note(f"after {len(summary.scores)} of {counted(options.games, 'game')}")
            _report(game, summary, options)
            raise
    _report(game, summary, options)
    return console.DONE


def _rank_bots(game: Game, options: argparse.Namespace) -> int:
    """Only workers load the bots, so that no bot can hang this process, or end it."""
    from pacman.batch.workers import play_on_workers

    ghost_bots = chosen_ghost_bots(options)
    job = Job.of(lambda _: game, "idle", ghost_bots, options.mods_file, options.frames, None)
    job = job._replace(timeout=options.timeout or TIMEOUT)
    seeds = range(game.seed, game.seed + options.games)
    entries: list[Entry] = []
    progress = console.progress(total=len(seeds) * len(options.bots), unit="game")

    def say(line: Result) -> None:
        if options.json:
            with progress.external_write_mode():
                console.say_json({"bot": entry.bot, **line})

    def on_result(result: Result) -> None:
        entry.summary.add(result)
        progress.update()
        say(result)

    try:
        for number, bot in enumerate(options.bots, start=1):
            entry, folder = Entry(bot, Summary()), None
            if options.log_dir:
                folder = options.log_dir / re.sub(r"\W+", "-", f"{number}-{Path(bot).name}")
                check_log_dir(folder, seeds)
            play = job._replace(bot=bot, log_dir=folder).play
            try:
                play_on_workers(play, seeds, options.jobs, on_result, isolated=True)
            except WriteError:
                raise
            except InputError as failure:
                played = len(entry.summary.scores)
                entry = entry._replace(failure=str(failure))
                progress.update(len(seeds) - played)
                say({"seed": seeds[played], "error": entry.failure})
            entries.append(entry)
    finally:  # after Ctrl-C, rank the bots that have finished
        progress.close()
        if entries:
            _summarise(ranking(entries), options)
    return console.DONE


def _summarise(lines: Iterable[str], options: argparse.Namespace) -> None:
    if not options.json:
        console.say(*lines)
    elif sys.stderr and sys.stderr.isatty():
        console.tell(*lines)


def _report(game: Game, summary: Summary, options: argparse.Namespace) -> None:
    if summary.scores:
        lines = [*summary.lines(), *_how_to_watch(summary.worst[0]["seed"], options)]
        _summarise(lines, options)
        if options.heatmap and isinstance(game, MazeGame):
            _write_heatmap(game, summary, options)


def _how_to_watch(seed: int, options: argparse.Namespace) -> Iterator[str]:
    mods = [("--mods", options.mods_file)]
    if options.log_dir:
        log = options.log_dir / log_name(seed)
        yield f"The logs are in {options.log_dir}. To watch the worst:"
    else:
        log = log_name(seed)
        flags = [
            *((f"--{flag}", getattr(options, flag)) for flag in GAME_FLAGS if flag != "seed"),
            *mods,
            *(("--ghost", f"{ghost}={mod}") for ghost, mod in options.replaced_ghosts),
            *(("--ghost-bot", f"{ghost}={bot}") for ghost, bot in options.ghost_bots),
            (
                "--keys" if options.keys else "--route" if options.route else "--bot",
                chosen_player(options),
            ),
            ("--seed", seed),
            ("--frames", options.frames),
            ("--log", log),
        ]
        yield "To log the worst, and watch it:"
        yield _command(
            ["simulate"] if options.game == PACMAN else ["simulate", options.game], flags
        )
    yield _command(["replay", log], mods)


def _command(words: list[shell.Argument], flags: Iterable[shell.Argument]) -> str:
    return "  " + shell.command(*words, *flags)


def _write_heatmap(game: MazeGame, summary: Summary, options: argparse.Namespace) -> None:
    from pacman.export.heatmap import Panel, heatmap  # it imports pygame

    setup, games = game.setup, len(summary.scores)
    worst = sorted(summary.deaths.items(), key=lambda maze: -maze[1].tiles.total())[:MAZES_DRAWN]
    panels = []
    for rows, (seed, levels, tiles) in sorted(worst, key=lambda maze: min(maze[1].levels)):
        caption = "LEVEL " + ", ".join(map(str, sorted(levels)))
        if setup.rule_set.generates_maps and rows:
            caption = f"SEED {seed}, {caption}"
        caption = shorten(caption) if rows or len(summary.deaths) > 1 else ""
        panels.append(Panel(setup.board_of(rows or setup.rows).maze.seen, tiles, caption))
    with write_atomically(options.heatmap, PNG) as file:
        file.write(heatmap(panels or [Panel(game.keyframe().maze.seen, {}, "")], games))
    some = f", with the {len(worst)} mazes of {len(summary.deaths)} that had the most deaths"
    console.tell(f"Wrote {options.heatmap}{some if len(worst) < len(summary.deaths) else ''}.")
