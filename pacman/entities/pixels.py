"""Actors that move as in the 1980 machine: by whole pixels, on some of the half-steps."""

from dataclasses import dataclass, field
from typing import Final

from pacman.core import UNITS_PER_TILE, Direction, Maze, Rng, Tile
from pacman.core.direction import DOWN, LEFT, RIGHT, UP
from pacman.core.grid import HALF_TILE
from pacman.core.value import Value
from pacman.entities.ghost import Ghost
from pacman.entities.pacman import PacMan

PIXEL: Final = UNITS_PER_TILE // 8
BEATS: Final = 32  # half-steps, after which a speed's moves repeat; a frame has two
TOP_SPEED: Final = 2 * PIXEL

# The machine's speeds. Each 1 is a move, from the highest bit down. No two have as many 1s.
WORDS: Final = (
    *(0x22222222, 0x24489122, 0x24922492, 0x24924925, 0x25252525, 0x2AAA5555),
    *(0x55555555, 0x6AAAD555, 0x6AD56AD5, 0x5AD6B5AD, 0x6D6D6D6D, 0x6DB6DB6D),
)

# The kinds of speed. Elroy 2 is the fifth.
USUAL: Final = 0
BLUE: Final = 1
TUNNEL: Final = 2
ELROY_1: Final = 3

# A blue ghost's draw, in per cent and clockwise.
DRAWS: Final = (*[UP] * 16, *[RIGHT] * 25, *[DOWN] * 29, *[LEFT] * 30)
CLOCKWISE: Final = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}


def _word(moves: int) -> list[bool]:
    """A speed that the machine lacks, such as a config's, has its moves spread evenly."""
    for word in WORDS:
        if word.bit_count() == moves:
            return [bit == "1" for bit in f"{word:032b}"]
    return [(beat + 1) * moves // BEATS > beat * moves // BEATS for beat in range(BEATS)]


_BY_MOVES: Final = [_word(moves) for moves in range(BEATS + 1)]
SPEED_A_MOVE: Final = TOP_SPEED // BEATS


@dataclass(slots=True)
class Rhythm(Value):
    """On which half-steps an actor moves. A kind of speed keeps its beat while not in use."""

    kind: int = USUAL
    beat: int = 0
    beats: tuple[int, ...] = (0,) * (ELROY_1 + 2)  # by kind, but for the one in use
    speed: int = field(default=-1, kw_only=True, compare=False)  # in units a frame
    word: list[bool] = field(default_factory=list, kw_only=True, compare=False)  # of that speed

    def moves(self, kind: int, speed: int) -> bool:
        """Go on by one half-step."""
        if kind != self.kind:
            beats = list(self.beats)
            beats[self.kind], self.beat, beats[kind] = self.beat, beats[kind], 0
            self.kind, self.beats = kind, tuple(beats)
        if speed != self.speed:
            self.speed, self.word = speed, _BY_MOVES[min(BEATS, round(speed / SPEED_A_MOVE))]
        beat = self.beat
        self.beat = (beat + 1) % BEATS
        return self.word[beat]


def tile_at(maze: Maze, x: int, y: int) -> Tile:
    """A pixel half-way between two tiles belongs to the left one, or to the lower."""
    return maze.tiles[(y + HALF_TILE) // UNITS_PER_TILE][(x + HALF_TILE - 1) // UNITS_PER_TILE]


@dataclass(slots=True)
class PixelPacMan(PacMan):
    """`queued_turn` is the stick, until it has become his heading. `rest` counts half-steps."""

    rhythm: Rhythm = field(default_factory=Rhythm)
    entered: bool = False  # he has come to another tile on this frame

    def reset(self) -> None:
        PacMan.reset(self)
        self.rhythm, self.entered, self.rest = Rhythm(), False, 1

    def tile(self, maze: Maze) -> Tile:
        return tile_at(maze, self.x, self.y)

    def reverse_if_queued(self, maze: Maze) -> None:
        """A reversal waits for his next move, like any other turn."""

    def go(self, maze: Maze) -> Tile | None:
        """Read the stick, and move one pixel. Return his tile, unless a wall has stopped him."""
        x, y, heading = self.x, self.y, self.heading or LEFT
        column, row = (x + HALF_TILE - 1) // UNITS_PER_TILE, (y + HALF_TILE) // UNITS_PER_TILE
        tile = maze.tiles[row][column]  # as `tile_at`, without a call on each of his moves
        across, down = x - column * UNITS_PER_TILE, y - row * UNITS_PER_TILE
        if self.queued_turn and self.queued_turn in maze.pacman_exits[tile]:
            self.heading = heading = self.queued_turn
            self.queued_turn = None
        elif not (across if heading.dx else down) and heading not in maze.pacman_exits[tile]:
            return None
        # He corners: with each pixel forward, he goes one pixel towards the centre line.
        if heading.dx:
            self.x = x + heading.dx * PIXEL
            self.y = y - PIXEL if down > 0 else y + PIXEL if down else y
            is_at_the_edge = across == (HALF_TILE if heading is RIGHT else PIXEL - HALF_TILE)
        else:
            self.x = x - PIXEL if across > 0 else x + PIXEL if across else x
            self.y = y + heading.dy * PIXEL
            is_at_the_edge = down == (HALF_TILE - PIXEL if heading is DOWN else -HALF_TILE)
        if not is_at_the_edge:
            return tile
        self.x, self.entered = around_the_ring(maze, self.x), True
        return maze.exits[tile][heading]


@dataclass(slots=True)
class PixelGhost(Ghost):
    rhythm: Rhythm = field(default_factory=Rhythm)
    entering: bool = False  # the eyes are on their way down into the house

    def reset(self) -> None:
        Ghost.reset(self)
        self.rhythm = Rhythm()

    def roam(self) -> None:
        Ghost.roam(self)
        self.entering = False

    def tile(self, maze: Maze) -> Tile:
        return tile_at(maze, self.x, self.y)

    def tile_for_inky(self, maze: Maze) -> Tile:
        return self.tile_ahead(maze)

    @property
    def decides(self) -> bool:
        return self.state == "roaming" or (self.state == "eyes" and not self.entering)

    def flag_to_turn_back(self) -> None:
        self.turning_back = True  # eyes keep the flag until they have revived and come out

    def draw_turn(self, rng: Rng, ways: tuple[Direction, ...]) -> Direction:
        way = rng.choice(DRAWS)
        while way not in ways:
            way = CLOCKWISE[way]
        return way

    def go(self, maze: Maze, way: Direction) -> None:
        """Move one pixel."""
        self.heading = way
        if way.dx:
            self.x = around_the_ring(maze, self.x + way.dx * PIXEL)
        else:
            self.y += way.dy * PIXEL


def around_the_ring(maze: Maze, x: int) -> int:
    """The ring's last pixel is half-way to its first tile, and so belongs to its last."""
    return (x - maze.left - PIXEL) % maze.width + maze.left + PIXEL
