"""Finding the arguments with which `scenario` plays logged decisions, or a death, again."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import NamedTuple, cast

from pacman.bus import GhostDecided, LifeLost, PhaseChanged
from pacman.commands import Arrange, Move, SteerGhost
from pacman.explain.selection import Query
from pacman.files import InputError
from pacman.loading.mods import Mods, replaced_ghosts
from pacman.rules.game import MazeGame
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.testing.case import Case
from pacman.testing.running_game import FRAME_LIMIT
from pacman.testing.shrinking import Shrinker

DECISIONS_TESTED = 3
FRAMES_WITHOUT_A_DECISION = 60
FRAMES_TRIED = 8  # starts before each decision; `Arrange` cannot set up every frame
SHRINKING_BUDGET = 500_000  # in frames; a second or two

Tested = GhostDecided | LifeLost


class Reproduction(NamedTuple):
    start: int | None  # the log's frame that is set up; None if the whole game is played
    case: Case

    @property
    def shift(self) -> int:
        """What to add to a frame of the test to get the frame of the log."""
        return 0 if self.start is None else self.start - READY_FRAMES


class Step(NamedTuple):
    """One assertion of a test."""

    event: Tested  # with the test's frame
    skip: int | None  # frames to play first, if waiting for the event would find an earlier one


def reproduce(
    recording: Recording, query: Query, mods: Mods | None
) -> tuple[Reproduction, list[Step]]:
    """Start from a position if that gives the same events, or else from the first frame.

    A position makes the better test, because fewer changes to the rules break it. But it leaves
    out which ghosts are blue, and the house's counts.
    """
    events, earliest = _find_events(recording, query)
    deque(recording.play(recording.new_game()), maxlen=0)  # so a log that ends otherwise is noticed
    # Unless a number of decisions was asked for, a later start may leave out a ghost's first ones.
    may_start_later = query.is_about_one_ghost and not query.last
    decisions = [event for event in events if isinstance(event, GhostDecided)]
    firsts = [turn.frame for turn in decisions[: DECISIONS_TESTED if may_start_later else 1]]
    firsts = firsts or [events[-1].frame - FRAMES_WITHOUT_A_DECISION + 1]
    starts = [max(earliest, f - back) for f in firsts for back in range(1, FRAMES_TRIED + 1)]
    end = events[-1].frame
    whole = _from_the_start(recording, end, mods)
    for tried in (*_from_positions(recording, whole, starts), Reproduction(None, whole)):
        expected = [
            replace(event, frame=event.frame - tried.shift)
            for event in events
            if event.frame > (tried.start or 0)
        ]
        if steps := _steps(tried, expected, mods):
            return _without_the_unneeded(tried, steps, mods)
    subject = f"frame {end}" if query.death is None else f"death {query.death}"
    cause = (
        "depends on a command with arguments, such as arrange, which a test's keys cannot repeat"
    )
    raise recording.log.error(f"{subject} {cause}")


def _find_events(recording: Recording, query: Query) -> tuple[list[Tested], int]:
    """The query's decisions in that life, then its death; and the earliest frame to start at."""
    log, game = recording.log, recording.new_game()
    decisions: list[GhostDecided] = []
    deaths = earliest = 0
    for events in recording.play(game):
        commands = recording.commands.get(game.frame, ())
        if any(isinstance(command, Arrange) for command in commands):  # start after any `Arrange`
            decisions, earliest = [], game.frame
        for event in events:
            if isinstance(event, PhaseChanged) and event.previous == "ready":
                decisions, earliest = [], event.frame
            elif isinstance(event, GhostDecided) and event.frame > earliest:
                decisions.append(event)
            elif isinstance(event, LifeLost) and (deaths := deaths + 1) == query.death:
                if earliest == event.frame:
                    raise log.error(f"death {deaths} was arranged, and not played")
                return [*_latest(decisions, query.ghost or event.ghost, query), event], earliest
        if game.frame == query.frame:
            break
    else:
        if query.death is not None:
            raise log.no_such("death", query.death, deaths)
        if query.frame is not None:
            raise log.no_such("frame", query.frame, game.frame)
    if latest := _latest(decisions, query.ghost, query):
        return latest, earliest
    nobody = f"{query.ghost} made no" if query.ghost else "no ghost made a"
    raise log.error(f"{nobody} decision in this life up to frame {game.frame}; name another frame")


def _latest(decisions: list[GhostDecided], ghost: str | None, query: Query) -> list[Tested]:
    """The last decisions of one ghost, or of each. Those of one frame stay together."""
    count = query.last or (DECISIONS_TESTED if ghost else 1)
    frames: dict[str, deque[int]] = {}
    for turn in decisions:
        if ghost in (None, turn.ghost):
            frames.setdefault(turn.ghost, deque(maxlen=count)).append(turn.frame)
    return [t for t in decisions if t.ghost in frames and t.frame >= frames[t.ghost][0]]


def _from_positions(recording: Recording, whole: Case, starts: list[int]) -> Iterator[Reproduction]:
    """The position at each of `starts`, in their order."""
    game, found = cast(MazeGame, recording.new_game()), {}
    for start in sorted(set(starts)):
        deque(recording.play(game, last_frame=start), maxlen=0)
        found[start] = Reproduction(start, whole.from_position(game))
    return (found[start] for start in dict.fromkeys(starts))


def _from_the_start(recording: Recording, end: int, mods: Mods | None) -> Case:
    header = recording.new_game().header()
    arguments = {"rules": header.rules, "seed": header.seed, "config": header.config}
    if header.maps:
        arguments["maps"] = {name: list(rows) for name, rows in header.maps.items()}
    for command in recording.commands.get(1, ()):
        if isinstance(command, Arrange):
            arguments |= {key: value for key, value in asdict(command).items() if value}
    moves = [
        (frame, command)
        for frame in range(1, end + 1)
        for command in recording.commands.get(frame, ())
        if isinstance(command, Move | SteerGhost) or not command.arguments()
    ]
    return Case(header.map, arguments, moves, end, replaced_ghosts(mods))


def _without_the_unneeded(
    whole: Reproduction, steps: list[Step], mods: Mods | None
) -> tuple[Reproduction, list[Step]]:
    """The walls stay, because the user may go on to expect that the ghost takes another way."""
    expected = [step.event for step in steps]
    shrinker = Shrinker(
        whole.case,
        steps,
        lambda case: case.load(mods),
        lambda case: _steps(whole._replace(case=case), expected, mods),
        SHRINKING_BUDGET,
    )
    shrinker.drop_unneeded()
    return whole._replace(case=shrinker.case), shrinker.seen


def _steps(reproduction: Reproduction, expected: list[Tested], mods: Mods | None) -> list[Step]:
    """Play as the test would. Return its steps, or none if it would not see `expected`."""
    wanted = {(_awaited_as(event), event.frame) for event in expected}
    steps: list[Step] = []
    passed: set[str | None] = set()  # since the last step
    now = 0 if reproduction.start is None else READY_FRAMES
    try:
        for event in _play(reproduction.case, mods):
            if (_awaited_as(event), event.frame) in wanted:
                skips = _awaited_as(event) in passed or event.frame - now > FRAME_LIMIT
                steps.append(Step(event, event.frame - 1 - now if skips else None))
                passed, now = set(), event.frame
            elif isinstance(event, LifeLost) and reproduction.start and len(steps) < len(expected):
                return []  # he was not caught here in the log
            else:
                passed.add(_awaited_as(event))
    except InputError:  # a position that cannot be set up
        return []
    seen = [(step.event, step.event.frame) for step in steps]
    return steps if seen == [(event, event.frame) for event in expected] else []


def _awaited_as(event: Tested) -> str | None:
    """A test waits for the next decision of one ghost, but for the next death by any."""
    return event.ghost if isinstance(event, GhostDecided) else None


def _play(case: Case, mods: Mods | None) -> Iterator[Tested]:
    for events in case.play(case.load(mods)):
        yield from (event for event in events if isinstance(event, Tested))
