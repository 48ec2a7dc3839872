"""What `explain` tells of the games beside Pac-Man."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter
from typing import Protocol

from pacman.core.words import OUTCOMES
from pacman.explain.account import STOPS
from pacman.explain.moment import TURNS_OF_ONE_GHOST
from pacman.logbook.lines import to_json
from pacman.logbook.reader import Line, LogReader

OF_A_KIND = 5
_NOT_TOLD = ("frame", "command", "ghost_decided", "score_changed", "phase_changed")


class Asked(Protocol):
    ghost: str | None
    frame: int | None
    death: int | None
    last: int | None


def account(lines: Iterable[Line]) -> Iterator[str]:
    """Of each kind of event the first few and the last few, and how many there were."""
    seen = Counter[str]()
    first: list[tuple[int, Line]] = []
    last: dict[str, deque[tuple[int, Line]]] = defaultdict(lambda: deque(maxlen=OF_A_KIND))
    gained, restarted = 0, False
    for number, line in enumerate(lines):
        if (event := line["event"]) == "score_changed" and type(delta := line.get("delta")) is int:
            gained, restarted = gained + max(delta, 0), restarted or delta < 0
        if event not in _NOT_TOLD:
            seen[event] += 1
            (first if seen[event] <= OF_A_KIND else last[event]).append((number, line))
    kept = sorted([*first, *chain(*last.values())], key=itemgetter(0))
    yield from filter(None, (told(line) for _, line in kept))
    for event, count in seen.items():
        if count > 2 * OF_A_KIND:
            yield f"There were {count} {event} lines in all."
    if restarted:  # its score starts again on each level
        yield f"Points in all: {gained}."


def told(line: Line) -> str:
    event = line["event"]
    if event == "game_over":
        words = f"{OUTCOMES.get(str(line.get('outcome')), '')} Score {line.get('score')}."
    elif event == "life_lost":
        words = f"{line.get('ghost')} catches the player."
    elif event == "stopped":
        words = STOPS.get(str(line.get("reason")), "")
    else:
        facts = (f"{k} {to_json(v)}" for k, v in line.items() if k not in ("event", "frame"))
        words = f"{event}: {', '.join(facts)}".rstrip(": ")
    return words and f"frame {line['frame']:>6}  {words}"


def selected(lines: Iterable[Line], log: LogReader, asked: Asked) -> Iterator[Line]:
    """As for Pac-Man: up to a moment each ghost's last decisions, and with no moment all.

    A game with no ghosts gets its last events and commands instead, and that frame's state.
    """
    ghost, deaths, known = asked.ghost, 0, set()
    death: list[Line] = []
    every = (asked.frame, asked.death, asked.last) == (None, None, None)
    kept = asked.last or (TURNS_OF_ONE_GHOST if ghost or asked.death else 1)
    latest: dict[str, deque[Line]] = defaultdict(lambda: deque(maxlen=kept))
    recent: deque[Line] = deque(maxlen=asked.last or 2 * OF_A_KIND)
    state: deque[Line] = deque(maxlen=1)
    for line in lines:
        if asked.frame is None or line["frame"] <= asked.frame:
            (state if line["event"] == "frame" else recent).append(line)
        if line["event"] == "ghost_decided":
            known.add(name := str(line.get("ghost")))
            if every and ghost in (None, name):
                yield line
            elif (asked.frame is None or line["frame"] <= asked.frame) and not (
                asked.death is not None and deaths >= asked.death
            ):
                latest[name].append(line)
        elif line["event"] == "life_lost" and (deaths := deaths + 1) == asked.death:
            ghost, death = ghost or line.get("ghost"), [line]
    if asked.frame is not None and not 1 <= asked.frame <= log.last_frame:
        raise log.no_such("frame", asked.frame, log.last_frame)
    if asked.death is not None and not 1 <= asked.death <= deaths:
        raise log.no_such("death", asked.death, deaths)
    if asked.ghost is not None and asked.ghost not in known:
        valid = f"those that did are {', '.join(sorted(known))}" if known else "none did"
        raise log.error(f"no ghost '{asked.ghost}' made a decision in this log; {valid}")
    if not (every or known):
        yield from (*recent, *state)
    elif not every:
        turns = (turn for name, last in latest.items() if ghost in (None, name) for turn in last)
        yield from sorted(turns, key=lambda turn: turn["frame"])
        yield from death
