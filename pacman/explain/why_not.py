"""`explain --why-not`: where Pac-Man would have had to be, for a ghost to go another way.

The game is played up to the decision, and the ghost's own rule is then asked again.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from pacman.bus.events import Event, GhostDecided
from pacman.commands.command import GameCommand
from pacman.core import UNITS_PER_TILE, Direction, Tile
from pacman.core.search import Search
from pacman.core.words import counted, place
from pacman.entities.targeting import Sight
from pacman.explain import wording
from pacman.explain.logged_game import Decision, LoggedGame
from pacman.explain.report import DecisionReport
from pacman.explain.selection import Query
from pacman.explain.sketch import LEGEND, PAGE_WIDTH, marks_of, whole_maze, wrap
from pacman.factories import Board
from pacman.files import InputError
from pacman.logbook.log_bytes import agrees
from pacman.logbook.reader import Line
from pacman.rules.decisions import choose_direction, target_of
from pacman.rules.game import MazeGame
from pacman.rules.state import State
from pacman.runtime.logged_games import game_of
from pacman.runtime.recording import command_of, play_frame


class DecisionMoment(NamedTuple):
    """A decision, and a private copy of the state in which it was made."""

    decision: GhostDecided
    state: State
    board: Board

    @property
    def pacman_tile(self) -> Tile:
        return self.state.pacman.tile(self.board.maze)


class WhyNot(NamedTuple):
    moment: DecisionMoment
    direction: Direction
    pacman_tiles: list[Tile]  # on which he would have drawn the ghost that way
    tiles_tried: int
    failure: str | None = None  # says so if a mod's rule failed with him on some tiles

    @property
    def blocked(self) -> str | None:
        options = self.moment.decision.options
        return next(option.blocked for option in options if option.direction is self.direction)

    def as_json(self) -> dict[str, object]:
        return {
            "direction": self.direction,
            "blocked": self.blocked,
            "pacman_tiles": self.pacman_tiles,
        }


def moments_of(game: MazeGame, play_frame: Callable[[], list[Event]]) -> list[DecisionMoment]:
    """Play one frame of `game`, whose set-up no other thread may use, and return its decisions.

    A chase rule can see ghosts that move later in the frame. So for this frame each chase rule is
    wrapped in one that first copies the state. Other decisions get the state after the frame,
    because they read nothing that changes after them.
    """
    states: dict[int, State] = {}  # by the index that the decision will have among the events

    def watched(rule: Callable[[Sight], Tile]) -> Callable[[Sight], Tile]:
        def target(sight: Sight) -> Tile:
            states[len(game.state.events)] = game.state.copy()
            return rule(sight)

        return target

    level, board = game.level, game.level.board
    rules = {
        ghost: rule._replace(target=watched(rule.target))
        for ghost, rule in board.chase_rules.items()
    }
    level.board = replace(board, chase_rules=rules)
    try:
        events = play_frame()
    finally:
        level.board = board
    return [
        DecisionMoment(event, states.get(index) or game.state.copy(), game.level.board)
        for index, event in enumerate(events)
        if isinstance(event, GhostDecided)
    ]


def why_not(moment: DecisionMoment, direction: Direction) -> WhyNot:
    """Decide again with Pac-Man on each tile that he can reach, and all else as it was."""
    decision, board = moment.decision, moment.board
    tiles = [tile for tile in board.maze.exits if board.maze.pacman_can_reach(tile)]
    if decision.target is None:
        return WhyNot(moment, direction, [], len(tiles))
    if decision.reason == "home":  # eyes follow a route, and ask no rule
        return WhyNot(moment, direction, tiles if direction is decision.chosen else [], len(tiles))

    state = moment.state.copy()
    ghost = next(ghost for ghost in state.ghosts if ghost.name == decision.ghost)
    found, failures, first_failure = [], 0, ""
    for tile in tiles:
        state.pacman.x, state.pacman.y = tile.x * UNITS_PER_TILE, tile.y * UNITS_PER_TILE
        state.rng = moment.state.rng.copy()  # the only part of the state that deciding changes
        try:
            target = target_of(state, board, ghost, decision.tile)
        except InputError as problem:
            failures += 1
            first_failure = first_failure or f"with him on {place(tile)}, {problem}"
            continue
        again = choose_direction(state, board, ghost, decision.tile, decision.heading, target)
        if again and again.chosen is direction:
            found.append(tile)
    failure = (
        f"the rule has no answer for {counted(failures, 'tile')} of Pac-Man's; {first_failure}"
    )
    return WhyNot(moment, direction, found, len(tiles), failure if failures else None)


CHECKPOINT_FRAMES = 500


class _Checkpoint(NamedTuple):
    game: MazeGame
    commands: dict[int, list[GameCommand]]  # by frame, up to the next checkpoint


class WhyNotReport(DecisionReport):
    """Plays the game while the log is read, and can go back to each ghost's last decision."""

    def __init__(self, logged: LoggedGame, query: Query) -> None:
        super().__init__(logged.as_maze("--why-not is"), query)
        game = cast(MazeGame, game_of(logged.log, logged.mods))
        self._checkpoint = _Checkpoint(game, {})  # the latest
        self._latest: dict[str, tuple[Line, _Checkpoint]] = {}  # each ghost's last decision

    def ask(self, direction: Direction) -> tuple[Decision, WhyNot]:
        query, log = self.query, self.log
        log.skip_quiet_frames = True
        frames = self.logged.frames()
        death = self._read(line for events, _ in frames for line in events)
        if log.is_extract or (query.frame is not None and query.frame < 1):
            deque(frames, maxlen=0)  # for the last line's digest, or for its frame
        if query.frame is not None and not 1 <= query.frame <= log.last_frame:
            raise log.no_such("frame", query.frame, log.last_frame)
        ghost = str(query.ghost or death.get("ghost"))
        if ghost not in self._latest:
            which = " that passes these filters" if query.has_filters else ""
            when = f"by frame {query.frame}" if query.frame else "in this log"
            raise log.error(f"{ghost} made no decision{which} {'in that life' if death else when}")
        line, checkpoint = self._latest[ghost]
        return Decision(line, None), why_not(self._moment_of(line, checkpoint), direction)

    def _read(self, lines: Iterable[Line]) -> Line:
        """Read as far as the query asks. Return the line of its death, or else an empty one."""
        query, deaths, final_frame = self.query, self.logged.deaths, self.query.final_frame
        for line in lines:
            event, frame = line["event"], line["frame"]
            if final_frame is not None and frame > final_frame:
                break
            if query.asks_for(line):
                self._latest[str(line.get("ghost"))] = line, self._checkpoint_before(frame)
            elif command := command_of(line, self.log, self._checkpoint.game):
                self._checkpoint_before(frame).commands.setdefault(frame, []).append(command)
            elif query.death is not None and event in ("life_lost", "level_started"):
                if event == "life_lost" and len(deaths) == query.death:
                    return line
                self._latest.clear()  # an earlier life's decision cannot have led to the death
        if query.death is not None:
            raise self.log.no_such("death", query.death, len(deaths))
        return {}

    def _checkpoint_before(self, frame: int) -> _Checkpoint:
        game = self._checkpoint.game
        if frame > game.frame + CHECKPOINT_FRAMES and game.outcome == "running":
            self._checkpoint = _Checkpoint(self._played_to(frame - 1, self._checkpoint), {})
        return self._checkpoint

    def _played_to(self, frame: int, checkpoint: _Checkpoint) -> MazeGame:
        game = checkpoint.game.fork()
        while game.frame < frame and game.outcome == "running":
            play_frame(game, checkpoint.commands.get(game.frame + 1, []), self.log)
        return game

    def _moment_of(self, line: Line, checkpoint: _Checkpoint) -> DecisionMoment:
        game = self._played_to(line["frame"] - 1, checkpoint)

        def play() -> list[Event]:
            return play_frame(game, checkpoint.commands.get(line["frame"], []), self.log)

        for moment in moments_of(game, play):
            if agrees(line, moment.decision):
                return moment
        self.log.replay_differs = True
        raise self.log.error(
            f"played again, {line['ghost']} does not make the decision that the log has, "
            "so its rule cannot be asked; the log was edited, or the rules or a mod have changed",
            f"frame {line['frame']}",
        )


_UNMEASURED = {
    "random": "That way was open, but a blue ghost turns at random, and chance gave {chosen}.",
    "reversal": "The rules turned the ghost back, so it had no choice.",
    "home": "That way was open, but eyes follow a shortest path home, and theirs goes {chosen}.",
    "led_out": "That way was open, but the ghost had circled, and the way out goes {chosen}.",
    "steered": "That way was open, but the ghost was steered {sent}.",
}


def answer_text(answer: WhyNot) -> Iterator[str]:
    moment, maze = answer.moment, answer.moment.board.maze
    yield from wrap(wording.sentence(moment.decision), PAGE_WIDTH)
    yield ""
    yield from wrap(f"{_verdict(answer)} {_tiles_words(answer)}".rstrip(), PAGE_WIDTH)
    marks = marks_of(moment.decision, moment.pacman_tile, maze)
    starred = answer.pacman_tiles if len(answer.pacman_tiles) < answer.tiles_tried else []
    yield from ["", *whole_maze(maze, marks, set(starred)), "", LEGEND[0]]
    if not all(map(maze.area.holds, marks)):
        yield LEGEND[1]


def _verdict(answer: WhyNot) -> str:
    decision, way = answer.moment.decision, answer.direction
    if way is decision.chosen:
        return f"Why not {way}? The ghost did {'choose' if decision.early else 'go'} {way}."
    if answer.blocked:
        return f"Why not {way}? That is {wording.obstacle(answer.blocked)}."
    if words := _UNMEASURED.get(decision.reason):
        sent = decision.inputs.get("direction")
        return f"Why not {way}? {words.format(chosen=decision.chosen, sent=sent)}"
    return f"Why not {way}? {_margin(decision, way)}"


def _margin(decision: GhostDecided, way: Direction) -> str:
    distances = {option.direction: option.distance2 or 0 for option in decision.options}
    lost, won = distances[way], distances[decision.chosen]
    if lost == won:
        return f"That way tied with {decision.chosen} at {won}, and ties go up, left, down, right."
    margin = f"by {lost - won}: a squared distance of {lost} against {won}"
    return f"That way lost to {decision.chosen} {margin}."


def _tiles_words(answer: WhyNot) -> str:
    moment, way, tiles = answer.moment, answer.direction, answer.pacman_tiles
    if len(tiles) == answer.tiles_tried:
        return "It would have done so wherever Pac-Man was."
    if not tiles:
        if answer.blocked or "pacman_tile" not in moment.decision.inputs:
            return "Where Pac-Man was made no difference."
        return f"On no tile would Pac-Man have drawn the ghost {way}."
    heading = moment.decision.inputs.get("pacman_heading")
    facing = f", still facing {heading}," if heading else ""
    words = (
        f"Pac-Man{facing} would have drawn the ghost {way} from {len(tiles)} of the "
        f"{answer.tiles_tried} tiles that he can reach, marked *."
    )
    if way is moment.decision.chosen:
        return words
    exits = moment.board.maze.pacman_exits
    steps = Search([moment.pacman_tile], lambda tile: exits[tile].values()).all_steps()
    nearest = min(tiles, key=lambda tile: steps.get(tile, len(exits)))
    walk = f", {counted(steps[nearest], 'step')} from him" if nearest in steps else ""
    return f"{words} The nearest is {place(nearest)}{walk}."
