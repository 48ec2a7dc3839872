"""Finding the arguments with which `scenario` plays a logged death again."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, fields
from typing import Any, NamedTuple, cast

from pacman.bus import GhostDecided, LifeLost, PhaseChanged
from pacman.commands import Arrange, Move, SteerGhost
from pacman.commands.command import GameCommand
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.rules.arranging import command_for
from pacman.rules.game import MazeGame
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.testing.game_choices import GameChoices

DECISIONS_TESTED = 3
FRAMES_WITHOUT_A_DECISION = 60
FRAMES_TRIED = 8  # starts before each decision; `Arrange` cannot set up every frame


class Reproduction(NamedTuple):
    death: LifeLost
    decisions: list[GhostDecided]  # the last ones of the ghost that caught him
    start: int | None  # the log's frame that is set up; None if the whole game is played
    rows: tuple[str, ...]  # the test's maze
    arguments: dict[str, Any]
    moves: list[tuple[int, Move | SteerGhost]]  # by the test's frames

    @property
    def shift(self) -> int:
        """What to add to a frame of the test to get the frame of the log."""
        return 0 if self.start is None else self.start - READY_FRAMES


def reproduce_death(recording: Recording, number: int, mods: Mods | None) -> Reproduction:
    """Start from a position if that gives the same turns and death, or else from the first frame.

    A position makes the better test, because fewer changes to the rules break it. But it leaves
    out which ghosts are blue, and the house's counts.
    """
    death, decisions, earliest = _find_death(recording, number)
    deque(recording.play(recording.new_game()), maxlen=0)  # so a log that ends otherwise is noticed
    for reproduction in (
        *_from_positions(recording, death, decisions, earliest),
        _from_the_start(recording, death),
    ):
        reproduction = reproduction._replace(
            decisions=[turn for turn in decisions if turn.frame > (reproduction.start or 0)]
        )
        if _repeats_the_death(reproduction, mods):
            return reproduction
    cause = "depends on an arrange command, which a test's keys cannot repeat"
    raise recording.log.error(f"death {number} {cause}")


def _find_death(recording: Recording, number: int) -> tuple[LifeLost, list[GhostDecided], int]:
    """The death, its ghost's last decisions in that life, and the earliest frame to start at."""
    decisions: dict[str, deque[GhostDecided]] = {}
    deaths = earliest = 0
    game = recording.new_game()
    for events in recording.play(game):
        commands = recording.commands.get(game.frame, ())
        if any(isinstance(command, Arrange) for command in commands):  # start after any `Arrange`
            decisions, earliest = {}, game.frame
        for event in events:
            if isinstance(event, PhaseChanged) and event.previous == "ready":
                decisions, earliest = {}, event.frame
            elif isinstance(event, GhostDecided) and event.frame > earliest:
                decisions.setdefault(event.ghost, deque(maxlen=DECISIONS_TESTED)).append(event)
            elif isinstance(event, LifeLost) and (deaths := deaths + 1) == number:
                if earliest == event.frame:
                    raise recording.log.error(f"death {number} was arranged, and not played")
                return event, list(decisions.get(event.ghost, ())), earliest
    raise recording.log.no_such("death", number, deaths)


def _from_positions(
    recording: Recording, death: LifeLost, decisions: list[GhostDecided], earliest: int
) -> Iterator[Reproduction]:
    """A position from just before each of the decisions, the earliest first."""
    firsts = [turn.frame for turn in decisions] or [death.frame - FRAMES_WITHOUT_A_DECISION + 1]
    starts = [max(earliest, f - back) for f in firsts for back in range(1, FRAMES_TRIED + 1)]
    game, found = cast(MazeGame, recording.new_game()), {}
    for start in sorted(set(starts)):
        deque(recording.play(game, last_frame=start), maxlen=0)
        arrange, turn = command_for(game.state, game.level.board), game.state.pacman.queued_turn
        given = {key: value for key, value in asdict(arrange).items() if value is not None}
        arguments = {**_level_of(game), "skip_ready": True, **given}
        held: list[Move | SteerGhost] = [Move(turn)] if turn else []
        held += [SteerGhost(g.name, g.steered) for g in game.state.ghosts if g.steered]
        moves = [(start + 1, command) for command in held] + _moves(recording, start, death)
        shifted = [(frame - start + READY_FRAMES, move) for frame, move in moves]
        found[start] = Reproduction(death, [], start, game.state.rows, arguments, shifted)
    return (found[start] for start in dict.fromkeys(starts))


def _level_of(game: MazeGame) -> dict[str, Any]:
    state, source, config = game.state, game.setup.rule_set.level_source, game.header().config
    level = source.test_arguments(dict(config), state.level_index, game.level.number)
    return {"rules": game.setup.rules, "lives": state.lives, **level}


def _from_the_start(recording: Recording, death: LifeLost) -> Reproduction:
    header = recording.new_game().header()
    arguments = {"rules": header.rules, "seed": header.seed, "config": header.config}
    if header.maps:
        arguments["maps"] = {name: list(rows) for name, rows in header.maps.items()}
    for command in recording.commands.get(1, ()):
        if isinstance(command, Arrange):
            arguments |= {key: value for key, value in asdict(command).items() if value}
    return Reproduction(death, [], None, header.map, arguments, _moves(recording, 0, death))


def _moves(
    recording: Recording, start: int, death: LifeLost
) -> list[tuple[int, Move | SteerGhost]]:
    return [
        (frame, command)
        for frame in range(start + 1, death.frame + 1)
        for command in recording.commands.get(frame, ())
        if isinstance(command, Move | SteerGhost)
    ]


def _repeats_the_death(reproduction: Reproduction, mods: Mods | None) -> bool:
    def among(names: Any) -> dict[str, Any]:
        return {key: value for key, value in reproduction.arguments.items() if key in names}

    choices = GameChoices(reproduction.rows, **among(GameChoices._fields))
    game = choices.new_game(reproduction.arguments.get("seed", 1), mods)
    commands: dict[int, list[GameCommand]] = {}
    for frame, move in reproduction.moves:
        commands.setdefault(frame, []).append(move)
    commands.setdefault(1, []).append(Arrange(**among([f.name for f in fields(Arrange)])))
    death, deaths, turns = reproduction.death, [], []
    try:
        for frame in range(1, death.frame - reproduction.shift + 1):
            for event in game.step(commands.get(frame, ())):
                if isinstance(event, LifeLost):
                    deaths.append((frame, event))
                elif isinstance(event, GhostDecided) and event.ghost == death.ghost:
                    turns.append(event)
    except InputError:  # a position that cannot be set up
        return False
    if reproduction.start is None:
        deaths, turns = deaths[-1:], turns[len(turns) - len(reproduction.decisions) :]
    return (deaths, turns) == ([(death.frame - reproduction.shift, death)], reproduction.decisions)
