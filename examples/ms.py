"""A whole game in the manner of Ms. Pac-Man: four mazes, restless ghosts and fruit that walks.

pacman-bus play --mods examples/ms.py --rules ms
"""

from pathlib import Path

from pacman.bus import FruitAppeared, FruitEaten, FruitVanished
from pacman.mods import Feature, Mods

MAZES = [(Path(__file__).parent / "ms" / f"maze-{n}.txt").read_text() for n in (1, 2, 3, 4)]
COLOURS = [(255, 130, 170), (80, 200, 255), (230, 140, 60), (120, 90, 255)]
FRUITS = [
    ("cherry", 100),
    ("strawberry", 200),
    ("peach", 500),
    ("pretzel", 700),
    ("apple", 1000),
    ("pear", 2000),
    ("banana", 5000),
]
FRUIT_AFTER = (64, 176)  # pellets
FRAMES_A_TILE = 16  # of the fruit's walk
AROUND_THE_HOUSE = [(20, 11), (20, 17), (7, 17), (7, 11), (20, 11)]  # the same in each maze

PRETZEL = """
    ..###..###..
    .#...##...#.
    #...#..#...#
    #...#..#...#
    #....##....#
    .#..#..#..#.
    ..##....##..
    .#.######.#.
"""
PEAR = """
    .....s....
    ....##s...
    ...####...
    ...####...
    ..######..
    .########.
    .########.
    .########.
    ..######..
"""
BANANA = """
    ........s.
    ........##
    ........##
    .......###
    ......####
    ....#####.
    ########..
    .#####....
"""
BOW = """
    ##...##
    ###o###
    ##...##
"""
STALK = (150, 100, 40)

mods = Mods()
mods.thing("pretzel", look=PRETZEL, colour=(215, 150, 70), fruit=True)
mods.thing("pear", look=PEAR, colour={"#": (130, 220, 70), "s": STALK}, fruit=True)
mods.thing("banana", look=BANANA, colour={"#": (255, 230, 60), "s": STALK}, fruit=True)
mods.thing("bow", look=BOW, colour={"#": (255, 40, 60), "o": (60, 90, 255)})


def maze_number(level_no):
    """From level 6 on, the last two mazes take turns, for four levels each."""
    return 0 if level_no <= 2 else 1 if level_no <= 5 else 2 + (level_no - 6) // 4 % 2


def maze(level_no):
    return MAZES[maze_number(level_no)]


def level(level_no):
    return {
        "wall_colour": COLOURS[maze_number(level_no)],
        "mode_frames": [420 if level_no < 5 else 300],  # one scatter, and then chase for good
        "slow_tunnels": level_no <= 3,
        "fruit": FRUITS[min(level_no, len(FRUITS)) - 1],
    }


def any_corner(sight):
    """a corner drawn at random"""
    return sight.corners[sight.random(4)]


class SecondReversal(Feature):
    """The ghosts turn back once more in each life, though their mode stays."""

    done = False

    def start_life(self, game, new_level):
        self.done = False

    def play(self, game):
        if not self.done and game.mode_clock >= (1620 if game.level_no < 5 else 1500):
            self.done = True
            game.turn_ghosts_back()


class WalkingFruit(Feature):
    """It comes in by a tunnel, goes round the house, and leaves by a tunnel."""

    fruit = None  # its kind, which is also its id
    points = 0
    route = ()  # the tiles that it has yet to go to

    def play(self, game):
        if not self.fruit:
            if game.ate and game.pellets_eaten in FRUIT_AFTER and game.tunnels:
                self.come_in(game)
        elif game.touches(self.fruit):
            self.go(game, FruitEaten(self.fruit, self.points, game.position_of(self.fruit)))
            game.add_points(self.points)
        elif game.walk(self.fruit, 1 / FRAMES_A_TILE, self.route[0]):
            self.route = self.route[1:]
            if not self.route:
                self.end_life(game)

    def end_life(self, game):
        if self.fruit:
            self.go(game, FruitVanished(self.fruit))

    def come_in(self, game):
        number = game.level_no - 1 if game.level_no <= len(FRUITS) else game.random(len(FRUITS))
        kind, self.points = FRUITS[number]
        start, end = (game.tunnels[game.random(len(game.tunnels))] for _ in range(2))
        self.route = (*filter(game.can_reach, AROUND_THE_HOUSE), end)
        self.fruit = game.add(kind, start)
        tiles = sum(map(game.distance, (start, *self.route), self.route))
        game.emit(FruitAppeared(kind, start, tiles * FRAMES_A_TILE))

    def go(self, game, event):
        game.remove(self.fruit)
        game.emit(event)
        self.fruit = None


mods.rules(
    "ms",
    title="MS.",
    about="Four mazes, restless ghosts, and fruit that walks",
    config={"arcade": {"shiftStarts": True}},
    maze=maze,
    level=level,
    scatter={"blinky": any_corner, "pinky": any_corner},
    without=["fruit"],
    features=[SecondReversal, WalkingFruit],
)


@mods.layer
def dress_up(canvas, frame):
    if canvas.rules != "ms":
        return
    if frame.phase in ("ready", "playing"):
        x, y = canvas.position_of("pacman")
        canvas.picture("bow", (x - 0.3 * frame.pacman.heading.dx, y - 0.7), width=1)
    if frame.fruit:
        x, y = canvas.position_of(frame.fruit.name)
        bounce = frame.frame % FRAMES_A_TILE / FRAMES_A_TILE
        canvas.hide(frame.fruit.name)
        canvas.picture(frame.fruit.name, (x, y - 1.2 * bounce * (1 - bounce)))
