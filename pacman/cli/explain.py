import argparse
import shlex
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from pacman.app.logged_games import game_of
from pacman.cli import console
from pacman.cli.game_options import add_mods_option, chosen_log
from pacman.core import Maze
from pacman.core.words import counted
from pacman.explain import small_games, wording
from pacman.explain.account import Account
from pacman.explain.decoding import decision_of, frame_of, tile_of
from pacman.explain.loops import LoopFinder
from pacman.explain.moment import TURNS_OF_ONE_GHOST, Moment, Turn, every_turn, find_moment
from pacman.explain.sketch import LEGEND, illustrated
from pacman.files import InputError
from pacman.game import Game
from pacman.logbook.decoding import reading
from pacman.logbook.reader import Line, LogReader
from pacman.rules.game import MazeGame
from pacman.runtime.rerun import whole_lines
from pacman.testing.maze_recording import MazeRecording
from pacman.testing.reproduce import source_of_test

MOST_TURNS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("recorded", type=Path, metavar="LOG", help="a log, gzipped or not, or an extract of one")
    add("--ghost", metavar="ID", help="this ghost's decisions only")
    add_moment = parser.add_mutually_exclusive_group().add_argument
    add_moment("--frame", type=int, metavar="N", help="the decisions that led up to this frame")
    add_moment("--death", type=int, metavar="K", help="those of the ghost behind the Kth death")
    add("--last", type=int, metavar="N", help="how many for each ghost (default: 5, or 1 of each)")
    add("--png", type=Path, metavar="FILE", help="draw the moment, with trails and targets")
    add_form = parser.add_mutually_exclusive_group().add_argument
    add_form("--json", action="store_true", help="print the decisions' lines, each with `text`")
    add_form("--test", action="store_true", help="print a pytest test that reproduces the death")
    add_mods_option(parser)


def run(options: argparse.Namespace) -> int:
    if options.test and (options.death is None or options.ghost or options.png or options.last):
        raise InputError("--test goes with --death K, and with nothing else")
    if options.last is not None and not 1 <= options.last <= MOST_TURNS:
        raise InputError(f"--last takes a number from 1 to {MOST_TURNS}")
    with chosen_log(options) as log:
        game = game_of(log)
        if not isinstance(game, MazeGame):
            _explain_small_game(log, game, options)
            return console.DONE
        ghosts = [ghost.id for ghost in game.picture().ghosts]
        if options.ghost is not None and options.ghost not in ghosts:
            valid = f"its ghosts are {', '.join(ghosts)}" if ghosts else "it has no ghosts"
            raise log.error(f"there is no ghost '{options.ghost}' in this log; {valid}")
        if options.test:
            recording = MazeRecording.of(log, options.mods)
            console.say_all(source_of_test(recording, options.death, options.mods_file))
        elif any(
            flag is not None for flag in (options.frame, options.death, options.last, options.png)
        ):
            _explain_moment(log, game, ghosts, options)
        elif options.ghost or options.json:
            log.skimming = not log.is_extract
            _say_turns(every_turn(_lines(log, options), options.ghost), log, game, options)
        else:
            console.say_all(_account(log, game, options))
    return console.DONE


def _account(log: LogReader, game: MazeGame, options: argparse.Namespace) -> Iterator[str]:
    found, loops = game.file_report(), _loop_finder(log, game)
    yield (
        f"Pac-Man by the {found['rules']} rules, with seed {game.seed}, "
        f"{counted(found['ghosts'], 'ghost')} and "
        f"{counted(found['lives'], 'life', 'lives')}."
    )
    yield ""
    account = Account(log, loops)
    yield from account.tell(_lines(log, options))
    if not account.stopped:
        yield f"The log breaks off after frame {account.last_frame}."

    longest = loops.longest()
    if longest:
        yield ""
        yield from map(str, longest)
        if loops.count > len(longest):
            yield f"There were {counted(loops.count - len(longest), 'shorter loop')} too."
        yield "A ghost looks one tile ahead, so it circles when each way out leads from its target."

    hints = []
    if account.deaths:
        hints += [("explain", "--death 1"), ("explain", "--death 1 --test")]
        hints += [("replay", "--death 1 --debug")]
    if longest:
        hints += [("explain", f"--ghost {max(longest).ghost} --frame {max(longest).last_frame}")]
    elif found["ghosts"] and account.last_frame:
        ghost = game.picture().ghosts[0].id
        hints += [("explain", f"--ghost {ghost} --frame {account.last_frame}")]
    if account.last_frame and not account.deaths:
        hints += [("replay", "--debug")]
    if hints:
        yield ""
        yield "To look closer:"
        mods_file = shlex.quote(str(options.mods_file or "FILE"))
        mods = f" --mods {mods_file}" if game.header().mods else ""
        for command, flags in hints:
            yield f"  {console.PROGRAM} {command} {shlex.quote(log.name)} {flags}{mods}"


def _explain_moment(
    log: LogReader, game: MazeGame, ghosts: list[str], options: argparse.Namespace
) -> None:
    loops = _loop_finder(log, game)
    one_ghost = options.ghost is not None or options.death is not None
    lines = _lines(log, options)
    moment = find_moment(
        lines,
        log,
        loops,
        ghosts=ghosts,
        frame_seconds=game.frame_seconds,
        turns_kept=options.last or (TURNS_OF_ONE_GHOST if one_ghost else 1),
        frame=options.frame,
        death=options.death,
    )
    if log.is_extract:  # only its last line can vouch for the lines made from it
        deque(lines, maxlen=0)
    chosen = [str(options.ghost or moment.catcher)] if one_ghost else ghosts
    # What a ghost did before everyone went back to the start led to no death after it.
    since = moment.restart if options.death is not None else 0
    turns = [turn for ghost in chosen for turn in moment.turns[ghost] if turn.frame_no > since]
    turns.sort(key=lambda turn: turn.frame_no)

    if options.png:
        from pacman.cli.picture import save_moment  # only pictures load pygame

        save_moment(moment, log, game, options.png)
    if not options.json:
        console.say_all(_setting(moment, chosen, turns, log))
        console.say_all(str(loop) for loop in loops.under_way() if loop.ghost in chosen)
        if turns:
            console.say("")
    _say_turns(turns, log, game, options)
    if options.png:
        console.tell(f"Wrote {options.png}.")


def _setting(moment: Moment, chosen: list[str], turns: list[Turn], log: LogReader) -> Iterator[str]:
    frame = frame_of(moment.trail[-1], log)
    yield f"Frame {frame.frame}, level {frame.level_no}, score {frame.score}."
    if moment.catcher:
        yield wording.death(moment.deaths, moment.catcher, frame)
    key = moment.last_key
    steering = ""
    if key and key["frame"] > moment.restart:
        steering = f"; his last key was {key.get('direction')}, on frame {key['frame']}"
    yield f"Pac-Man is {wording.whereabouts(frame.pacman)}{steering}."
    for ghost in frame.ghosts:
        if ghost.id in chosen:
            decided = any(turn.decision["ghost"] == ghost.id for turn in turns)
            aside = "" if decided else "; it has had no choice to make"
            state = f"{wording.whereabouts(ghost)}, {wording.in_mode(ghost.mode)}"
            yield f"{ghost.id} is {state}{aside}."
    if turns and turns[0].frame_no <= moment.restart:
        yield f"Everyone went back to the start after frame {moment.restart}."


def _say_turns(
    turns: Iterable[Turn], log: LogReader, game: MazeGame, options: argparse.Namespace
) -> None:
    maze: Maze = game.keyframe().maze
    for index, turn in enumerate(turns):
        decision = decision_of(turn.decision, log)
        words = wording.sentence(decision)
        if options.json:
            console.say_json({**turn.decision, "text": words})
            continue
        with reading(turn.frame, log):
            pacman = maze.area.wrap(*tile_of(turn.frame["pacman"]["pos"]))
        with reading(turn.decision, log):  # his tile itself settles a position between two
            pacman = tile_of(decision.inputs.get("pacman_tile", pacman))
        picture = illustrated(words, decision, pacman, maze)
        console.say(*(LEGEND if index == 0 else ()), "", *picture)


def _explain_small_game(log: LogReader, game: Game, options: argparse.Namespace) -> None:
    if options.test or options.png:
        raise log.error(f"--test and --png are for Pac-Man, and this is a log of {game.name}")
    lines = _lines(log, options)
    if not options.json and {options.last, options.ghost, options.frame, options.death} == {None}:
        console.say(f"{game.name} by the {log.header['rules']} rules, with seed {game.seed}.", "")
        console.say_all(small_games.account(lines))
        return
    for line in small_games.selected(lines, log, options):
        if line["event"] != "ghost_decided":
            console.say_all(() if options.json else filter(None, [small_games.told(line)]))
            continue
        words = wording.sentence(decision_of(line, log))
        if options.json:
            console.say_json({**line, "text": words})
        else:
            console.say(words)


def _lines(log: LogReader, options: argparse.Namespace) -> Iterator[Line]:
    return whole_lines(log, partial(game_of, log, options.mods))


def _loop_finder(log: LogReader, game: MazeGame) -> LoopFinder:
    return LoopFinder(log, game.top_ghost_speed, game.frame_seconds)
