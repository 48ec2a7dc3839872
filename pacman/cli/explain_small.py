"""`explain` for the games beside Pac-Man: the same words, with no maze to sketch."""

import argparse
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import partial

from pacman.catalogue import game_of
from pacman.cli import console
from pacman.core.words import OUTCOMES
from pacman.explain import wording
from pacman.explain.account import STOPS
from pacman.explain.decoding import decision_of
from pacman.explain.moment import TURNS_OF_ONE_GHOST
from pacman.games.game import Game
from pacman.logbook.lines import to_json
from pacman.logbook.reader import Line, LogReader
from pacman.runtime.rerun import whole_lines

OF_A_KIND = 10
_NOT_TOLD = ("frame", "command", "ghost_decided", "score_changed", "phase_changed")


def explain_small_game(log: LogReader, game: Game, options: argparse.Namespace) -> None:
    if options.test or options.png:
        raise log.error(f"--test and --png are for Pac-Man, and this is a log of {game.name}")
    lines = whole_lines(log, partial(game_of, log))
    if not (options.json or options.last or options.ghost) and (
        options.frame is None and options.death is None
    ):
        console.say(f"{game.name} by the {log.header['rules']} rules, with seed {game.seed}.", "")
        console.say_all(_account(lines))
        return
    for line in _selected(lines, log, options):
        if line["event"] == "life_lost":
            console.say_all(() if options.json else _account([line]))
            continue
        words = wording.sentence(decision_of(line, log))
        if options.json:
            console.say_json({**line, "text": words})
        else:
            console.say(words)


def _account(lines: Iterable[Line]) -> Iterator[str]:
    """Of each kind of event the first few, and then a count."""
    seen = Counter[str]()
    for line in lines:
        event = line["event"]
        seen[event] += 1
        if seen[event] > OF_A_KIND:
            continue
        if event == "game_over":
            words = f"{OUTCOMES.get(str(line.get('outcome')), '')} Score {line.get('score')}."
        elif event == "life_lost":
            words = f"{line.get('ghost')} catches the player."
        elif event == "stopped":
            words = STOPS.get(str(line.get("reason")), "")
        else:
            facts = (f"{k} {to_json(v)}" for k, v in line.items() if k not in ("event", "frame"))
            words = "" if event in _NOT_TOLD else f"{event}: {', '.join(facts)}".rstrip(": ")
        if words:
            yield f"frame {line['frame']:>6}  {words}"
    for event, count in seen.items():
        if count > OF_A_KIND and event not in _NOT_TOLD:
            yield f"There were {count} {event} lines in all."


def _selected(lines: Iterable[Line], log: LogReader, options: argparse.Namespace) -> Iterator[Line]:
    """As for Pac-Man: up to a moment each ghost's last decisions, and with no moment all."""
    ghost, deaths, known = options.ghost, 0, set()
    death: list[Line] = []
    every = (options.frame, options.death, options.last) == (None, None, None)
    kept = options.last or (TURNS_OF_ONE_GHOST if ghost or options.death else 1)
    latest: dict[str, deque[Line]] = defaultdict(lambda: deque(maxlen=kept))
    for line in lines:
        if line["event"] == "ghost_decided":
            known.add(name := str(line.get("ghost")))
            if every and ghost in (None, name):
                yield line
            elif (options.frame is None or line["frame"] <= options.frame) and not (
                options.death is not None and deaths >= options.death
            ):
                latest[name].append(line)
        elif line["event"] == "life_lost" and (deaths := deaths + 1) == options.death:
            ghost, death = ghost or line.get("ghost"), [line]
    if options.frame is not None and not 1 <= options.frame <= log.last_frame:
        raise log.no_such("frame", options.frame, log.last_frame)
    if options.death is not None and not 1 <= options.death <= deaths:
        raise log.no_such("death", options.death, deaths)
    if options.ghost is not None and options.ghost not in known:
        valid = f"those that did are {', '.join(sorted(known))}" if known else "none did"
        raise log.error(f"no ghost '{options.ghost}' made a decision in this log; {valid}")
    if not every:
        turns = (turn for name, last in latest.items() if ghost in (None, name) for turn in last)
        yield from sorted(turns, key=lambda turn: turn["frame"])
        yield from death
