"""Comparing two logs, a frame at a time and in constant memory. It serves any game."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import zip_longest
from typing import Any, NamedTuple

from pacman.explain.logged_game import Decision, LoggedGame
from pacman.files.folders import line_without_folders
from pacman.logbook.lines import rule_lines
from pacman.logbook.reader import DAMAGE, Line

MOST_AHEAD = 500  # a ghost that gets this many decisions ahead of itself is no longer compared


class DecisionPair(NamedTuple):
    a: Decision | None  # None if that game's ghost made no more decisions
    b: Decision | None

    @property
    def frame(self) -> int:
        return min(choice.frame for choice in self if choice)


class DecisionPairs:
    """Finds where the ghosts of two games first go different ways.

    A ghost's nth decision in one game is compared with its nth in the other, whatever their frames.
    So a ghost that is only slower has not gone another way.
    """

    def __init__(self) -> None:
        self.first_way: DecisionPair | None = None
        self.first_target: DecisionPair | None = None
        self._unpaired = defaultdict[str, tuple[deque[Decision], deque[Decision]]](
            lambda: (deque(), deque())
        )
        self._parted: set[str] = set()

    def add(self, side: int, ghost: str, choice: Decision) -> None:
        """`side` is 0 for the first game, and `ghost` is the ghost's id in that game."""
        if ghost in self._parted:
            return
        queues = self._unpaired[ghost]
        queues[side].append(choice)
        if all(queues):
            a, b = queues[0].popleft(), queues[1].popleft()
            is_same_tile = a.line.get("tile") == b.line.get("tile")
            if is_same_tile and a.line.get("target") != b.line.get("target"):
                self.first_target = _earlier(self.first_target, DecisionPair(a, b))
            if not is_same_tile or a.line.get("chosen") != b.line.get("chosen"):
                self.first_way = _earlier(self.first_way, DecisionPair(a, b))
                self._drop(ghost)
        elif len(queues[side]) > MOST_AHEAD:
            self._drop(ghost)

    def start_again(self, frame: int) -> None:
        """Forget the unpaired decisions, at the end of a life or of the logs.

        A ghost that turned back by this frame, in one game only, still went another way.
        """
        for queues in self._unpaired.values():
            pair = DecisionPair(*(queue[0] if queue else None for queue in queues))
            choice = pair.a or pair.b
            if choice and choice.line.get("reason") == "reversal" and pair.frame <= frame:
                self.first_way = _earlier(self.first_way, pair)
        self._unpaired.clear()

    def _drop(self, ghost: str) -> None:
        self._parted.add(ghost)
        del self._unpaired[ghost]


def _earlier(known: DecisionPair | None, new: DecisionPair) -> DecisionPair:
    return known if known and known.frame <= new.frame else new


class Parting(NamedTuple):
    """What each game has on the first frame on which they differ in some respect."""

    frame: int
    a: Any
    b: Any


class Ending(NamedTuple):
    outcome: str
    score: object
    frames: int


class WholeFrame(NamedTuple):
    commands: list[Line]  # without pauses and the like
    choices: list[Decision]
    events: list[Line]  # those of the rules, which `replay --verify` compares
    line: Line  # the `frame` line


class Side:
    """One of the two logs, and what has been read of it so far."""

    def __init__(self, logged: LoggedGame) -> None:
        self.logged, self.log, self.game = logged, logged.log, logged.game
        self.header = line_without_folders(self.log.header)  # an older log has them
        self.digest: object = None
        self._outcome = "running"
        self._last: Line = {"frame": 0, "score": 0}

    @property
    def outcome(self) -> Ending:
        return Ending(self._outcome, self._last.get("score"), self._last["frame"])

    def frames(self) -> Iterator[WholeFrame]:
        """Leave out a frame that the log breaks off in."""
        keys = {kind.name: ["name", *(f.name for f in fields(kind))] for kind in self.game.commands}
        of_rules = rule_lines(self.game.own_events)
        for events, frame_line in self.logged.frames():
            commands, decisions = [], []
            for line in events:
                event = line["event"]
                if event == "command" and (known := keys.get(str(line.get("name")))):
                    commands.append({key: line.get(key) for key in known})
                elif event == "ghost_decided" and frame_line:
                    decisions.append(Decision(line, frame_line))
                elif event == "game_over" and frame_line:
                    self._outcome = str(line.get("outcome"))
                elif event == "stopped":
                    self.digest = line.get("digest")
            if frame_line:
                self._last = frame_line
                happened = [line for line in events if line["event"] in of_rules]
                yield WholeFrame(commands, decisions, happened, frame_line)

    def places(self, line: Line) -> dict[str, object]:
        """Where each thing in a `frame` line is. The small games give their places as lists."""
        try:
            places = {ghost["id"]: ghost["pos"] for ghost in line.get("ghosts", ())}
            for key, value in line.items():
                if key != "ghosts" and isinstance(value, list | dict):
                    places[key] = value["pos"] if isinstance(value, dict) else value
        except DAMAGE as error:
            raise self.log.damaged(line, error) from None
        return places

    def ghosts(self, line: Line) -> dict[str, object]:
        """Where each ghost in a `frame` line is."""
        with self.log.reading(line):
            return {str(ghost["id"]): ghost["pos"] for ghost in line.get("ghosts", ())}


class LogDiff:
    """Reads both logs to their ends."""

    def __init__(self, a: Side, b: Side) -> None:
        self.a, self.b = a, b
        self.header = [key for key in a.header | b.header if a.header.get(key) != b.header.get(key)]
        self.first_command: Parting | None = None
        self.first_position: Parting | None = None
        self.first_state: Parting | None = None  # a score, say, before any position differs
        self.stand_ins: dict[str, str] = {}  # B's ghosts that have another id in A, and that id
        self._ids_in_a: dict[str, str] = {}  # the same, on this level
        self._first_event: Parting | None = None
        self._decisions = DecisionPairs()
        self._level: object = ()  # for which the ghosts were last paired
        self._compare()

    @property
    def first_decision(self) -> DecisionPair | None:
        return self._decisions.first_way

    @property
    def first_target(self) -> DecisionPair | None:
        """None if a ghost went another way earlier, since all else may follow from that."""
        target, way = self._decisions.first_target, self.first_decision
        return None if target and way and target.frame > way.frame else target

    @property
    def first_event(self) -> Parting | None:
        """Two lines that differ although the games play alike, as in a decision's `inputs`."""
        return None if self.parts or self.first_target or self.stand_ins else self._first_event

    @property
    def last_shared_frame(self) -> int:
        return min(self.a.outcome.frames, self.b.outcome.frames)

    @property
    def digests_differ(self) -> bool:
        return None not in (self.a.digest, self.b.digest) and self.a.digest != self.b.digest

    @property
    def parts(self) -> bool:
        """Whether the games differ on a frame that both have."""
        firsts = self.first_command, self.first_decision, self.first_position, self.first_state
        return any(firsts) or "game" in self.header

    @property
    def same(self) -> bool:
        ends_differ = self.a.outcome != self.b.outcome or self.digests_differ
        return not (self.parts or ends_differ or set(self.header) - {"version"})

    def as_json(self) -> dict[str, object]:
        def parting(first: Parting | None) -> object:
            return first and first._asdict()

        def decisions(pair: DecisionPair | None) -> object:
            return pair and parting(Parting(pair.frame, *(each and each.line for each in pair)))

        return {
            "same": self.same,
            "header": self.header,
            "first_command": parting(self.first_command),
            "first_target": decisions(self.first_target),
            "first_decision": decisions(self.first_decision),
            "first_position": parting(self.first_position),
            "first_state": parting(self.first_state),
            "first_event": parting(self.first_event),
            "outcomes": {"a": self.a.outcome._asdict(), "b": self.b.outcome._asdict()},
        }

    def _compare(self) -> None:
        are_alike = "game" not in self.header
        for one, other in zip_longest(self.a.frames(), self.b.frames()):
            if not are_alike:
                continue
            if one and other:
                frame = one.line["frame"]
                if not self.first_command and one.commands != other.commands:
                    self.first_command = Parting(frame, one.commands, other.commands)
                if not self._first_event and one.events != other.events:
                    self._first_event = _differing_events(frame, one.events, other.events)
                if not self.first_position:
                    self._compare_frames(one.line, other.line)
                if one.line.get("phase") == "ready" == other.line.get("phase"):
                    self._decisions.start_again(frame)
            for choice in one.choices if one else ():
                self._decisions.add(0, str(choice.line.get("ghost")), choice)
            for choice in other.choices if other else ():
                ghost = str(choice.line.get("ghost"))
                self._decisions.add(1, self._ids_in_a.get(ghost, ghost), choice)
        self._decisions.start_again(self.last_shared_frame)

    def _compare_frames(self, one: Line, other: Line) -> None:
        if one.get("level_no") != self._level:  # a level may have a map of its own
            self._level = one.get("level_no")
            ours, theirs = self.a.ghosts(one), self.b.ghosts(other)
            self._ids_in_a = _ids_in_a(ours, theirs)
            self.stand_ins |= {b: a for b, a in self._ids_in_a.items() if a in ours}
        if self._ids_in_a:
            self._rename_ghosts(other)
        if one == other:
            return
        if one["frame"] != other["frame"]:
            lacking = self.a if one["frame"] > other["frame"] else self.b
            frame = min(one["frame"], other["frame"])
            raise lacking.log.error("its `frame` line is missing", f"frame {frame}")
        # A field that only one log has is no difference: a later version may have added it.
        here, there = self.a.places(one), self.b.places(other)
        if here != there:
            either = [key for key in here | there if (key in one) == (key in other)]
            self.first_position = _parting(one["frame"], here, there, either)
        if not (self.first_position or self.first_state):
            here, there = _fields(one), _fields(other)
            self.first_state = _parting(one["frame"], here, there, [k for k in here if k in there])

    def _rename_ghosts(self, line: Line) -> None:
        try:
            for ghost in line.get("ghosts", ()):
                ghost["id"] = self._ids_in_a.get(ghost["id"], ghost["id"])
        except DAMAGE as error:
            raise self.b.log.damaged(line, error) from None


def _ids_in_a(a: dict[str, object], b: dict[str, object]) -> dict[str, str]:
    """Pair the ghosts of games that name them differently: by start, by id, and then in order.

    The start comes first, because a mod in a plain ghost's place renumbers the ghosts after it.
    """
    if a.keys() == b.keys():
        return {}
    pairs: dict[str, str] = {}
    for same_start, same_id in (True, True), (True, False), (False, True), (False, False):
        for ghost in b:
            fitting = (
                other
                for other in a
                if other not in pairs.values()
                and (a[other] == b[ghost] or not same_start)
                and (other == ghost or not same_id)
            )
            if ghost not in pairs and (other := next(fitting, None)):
                pairs[ghost] = other
    # An extra ghost must not be taken for the one that has its id in A.
    pairs |= {ghost: f"{ghost} of B" for ghost in b if ghost in a and ghost not in pairs}
    return {ghost: other for ghost, other in pairs.items() if ghost != other}


def _fields(line: Line) -> dict[str, object]:
    """Flatten a `frame` line whose places have been read, and so are known to be well formed."""
    actors = {ghost["id"]: ghost for ghost in line.get("ghosts", ())}
    actors |= {key: value for key, value in line.items() if isinstance(value, dict)}
    plain = {key: value for key, value in line.items() if not isinstance(value, list | dict)}
    return plain | {f"{name} {k}": v for name, each in actors.items() for k, v in each.items()}


def _differing_events(frame: int, ours: list[Line], theirs: list[Line]) -> Parting | None:
    """Compare only the fields that both have: a later version may have added one."""
    for a, b in zip_longest(ours, theirs, fillvalue={"event": None}):
        if any(a[key] != b[key] for key in a if key in b):
            return Parting(frame, a, b)
    return None


def _parting(frame: int, a: Line, b: Line, keys: Iterable[str]) -> Parting | None:
    if differing := [key for key in keys if a.get(key) != b.get(key)]:
        return Parting(frame, *({key: side.get(key) for key in differing} for side in (a, b)))
    return None
