"""`explain --why-not`: finding the decision in a log, and putting the answer into words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from pacman.bus.events import Event, GhostDecided
from pacman.commands.command import GameCommand
from pacman.core import Direction
from pacman.core.search import Search
from pacman.core.words import counted, place
from pacman.explain import wording
from pacman.explain.maze_report import MazeReport
from pacman.explain.selection import Decision, Query
from pacman.explain.sketch import LEGEND, marks_of, whole_maze, wrap
from pacman.explain.why_not import Moment, WhyNot, moments_of, why_not
from pacman.game import Game
from pacman.logbook.log_bytes import agrees
from pacman.logbook.reader import Frame, LogReader
from pacman.rules.game import MazeGame
from pacman.runtime.recording import command_of, play_frame

CHECKPOINT_FRAMES = 500
TEXT_WIDTH = 88

_UNMEASURED = {
    "random": "It was open, but a blue ghost turns at random, and chance gave {chosen}.",
    "reversal": "The rules turned the ghost back, so it had no choice.",
    "home": "It was open, but eyes follow a shortest path home, and theirs goes {chosen}.",
    "steered": "It was open, but a player steered the ghost {sent}.",
}


class _Checkpoint(NamedTuple):
    game: MazeGame
    commands: dict[int, list[GameCommand]]  # by frame, up to the next checkpoint


class WhyNotReport(MazeReport):
    """Plays the game while the log is read, and can go back to each ghost's last decision."""

    def __init__(self, log: LogReader, query: Query, game: MazeGame) -> None:
        super().__init__(log, query._replace(last=1), game)
        self._checkpoints: dict[str, _Checkpoint] = {}  # the one before each ghost's last decision

    @classmethod
    def of(cls, log: LogReader, query: Query, game: Game) -> Self:
        if not isinstance(game, MazeGame):
            raise log.error(f"--why-not is for Pac-Man, and this is a log of {game.name}")
        return cls(log, query, game)

    def ask(self, frames: Iterable[Frame], direction: Direction) -> tuple[Decision, WhyNot]:
        selection = self.select(frames)
        if not selection.decisions:
            which = " that passes these filters" if self.query.has_filters else ""
            when = "in that life" if self.query.death else f"by frame {self.trail[-1]['frame']}"
            raise self.log.error(f"{selection.ghosts[0]} made no decision{which} {when}")
        decision = selection.decisions[-1]
        return decision, why_not(self._moment_of(decision), direction)

    def answer_text(self, answer: WhyNot) -> Iterator[str]:
        moment, maze = answer.moment, answer.moment.board.maze
        yield from wrap(wording.sentence(moment.decision), TEXT_WIDTH)
        yield ""
        yield from wrap(f"{_verdict(answer)} {_tiles_words(answer)}".rstrip(), TEXT_WIDTH)
        marks = marks_of(moment.decision, moment.pacman_tile, maze)
        starred = answer.pacman_tiles if len(answer.pacman_tiles) < answer.tiles_tried else []
        yield from ["", *whole_maze(maze, marks, set(starred)), "", LEGEND[0]]
        if not all(map(maze.area.holds, marks)):
            yield LEGEND[1]

    def watch(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        checkpoint = _Checkpoint(self.game.fork(), {})
        for frame in super().watch(frames):
            for line in frame[0]:
                if command := command_of(line, self.log, self.game):
                    checkpoint.commands.setdefault(line["frame"], []).append(command)
                elif line["event"] == "ghost_decided" and self.query.admits(line):
                    self._checkpoints[line["ghost"]] = checkpoint
            yield frame
            if (number := self.trail[-1]["frame"]) % CHECKPOINT_FRAMES == 0:
                checkpoint = _Checkpoint(self._played_to(number, checkpoint), {})

    def _played_to(self, frame: int, checkpoint: _Checkpoint) -> MazeGame:
        game = checkpoint.game.fork()
        while game.frame < frame and game.outcome == "running":
            play_frame(game, checkpoint.commands.get(game.frame + 1, []), self.log)
        return game

    def _moment_of(self, decision: Decision) -> Moment:
        checkpoint = self._checkpoints[decision.line["ghost"]]
        game = self._played_to(decision.frame - 1, checkpoint)

        def play() -> list[Event]:
            return play_frame(game, checkpoint.commands.get(decision.frame, []), self.log)

        for moment in moments_of(game, play):
            if agrees(decision.line, moment.decision):
                return moment
        raise self.log.error(
            f"played again, {decision.line['ghost']} does not make the decision that the log has, "
            "so its rule cannot be asked; the log was edited, or the rules or a mod have changed",
            f"frame {decision.frame}",
        )


def _verdict(answer: WhyNot) -> str:
    decision, way = answer.moment.decision, answer.direction
    if way is decision.chosen:
        return f"Why not {way}? It did {'choose' if decision.early else 'go'} {way}."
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
        return f"It tied with {decision.chosen} at {won}, and ties go up, left, down, right."
    return (
        f"It lost to {decision.chosen} by {lost - won}: a squared distance of {lost} against {won}."
    )


def _tiles_words(answer: WhyNot) -> str:
    moment, way, tiles = answer.moment, answer.direction, answer.pacman_tiles
    if len(tiles) == answer.tiles_tried:
        return "It would have, wherever Pac-Man was."
    if not tiles:
        if way is moment.decision.chosen or answer.blocked or not moment.decision.target:
            return "Where Pac-Man was made no difference."
        return f"On no tile would Pac-Man have drawn it {way}."
    facing = f", still facing {moment.state.pacman.facing}," * (
        "pacman_heading" in moment.decision.inputs
    )
    words = (
        f"Pac-Man{facing} would have drawn it {way} from {len(tiles)} of the "
        f"{answer.tiles_tried} tiles that he can reach, marked *."
    )
    if way is moment.decision.chosen:
        return words
    exits = moment.board.maze.pacman_exits
    steps = Search([moment.pacman_tile], lambda tile: exits[tile].values()).all_steps()
    nearest = min(tiles, key=lambda tile: steps.get(tile, len(exits)))
    walk = f", {counted(steps[nearest], 'step')} from him" if nearest in steps else ""
    return f"{words} The nearest is {place(nearest)}{walk}."
