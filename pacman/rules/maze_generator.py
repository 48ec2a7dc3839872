"""New mazes: symmetric, connected, and with no dead end.

The left half starts as a full lattice of streets. Streets are then closed at random, wherever
that leaves two ways out of every crossing, one network, and no large block of wall.
"""

from itertools import accumulate, pairwise

from pacman.core import Rng, Tile
from pacman.core.grid import COURSE_AREA
from pacman.core.search import Search

EMPTY, WALL, DOOR, PELLET, POWER, PACMAN = "0", "1", "-", "7", "z", "p"

WIDTH, HEIGHT = COURSE_AREA.width, COURSE_AREA.height
MIDDLE = WIDTH // 2 - 1  # the left half's last column, which the mirror continues
HOUSE_STREET, INNER_STREET = 9, 12  # columns
HOUSE_ROW, START_ROW = 4, 7  # among the ten rows of streets
MOST_CELLS_IN_A_BLOCK = 4

Street = tuple[Tile, Tile]  # from left to right, or downward


def generate(chance: Rng) -> tuple[str, ...]:
    """Rows in the course format, without the empty rows above and below."""
    xs = [1, chance.choice([4, 5, 6]), HOUSE_STREET, INNER_STREET, MIDDLE]
    gaps = chance.shuffled([4, *[3] * 8])
    ys = list(accumulate(gaps, initial=1))
    streets, kept = _lattice(xs, ys)
    _close_some(streets, kept, xs, ys, chance)

    half = {tile: PELLET for street in streets for tile in _along(street)}
    above, house, below = ys[HOUSE_ROW - 1 : HOUSE_ROW + 2]
    half |= {tile: EMPTY for tile in half if tile.x >= HOUSE_STREET and above <= tile.y <= below}
    # The house is a corridor, which ghosts leave under every rule set.
    half |= {Tile(x, house): EMPTY for x in range(HOUSE_STREET + 1, MIDDLE + 1)}
    half[Tile(HOUSE_STREET + 1, house)] = DOOR
    for y in chance.choice([[house], [house], [ys[2], ys[6]], [below]]):
        half[Tile(0, y)] = EMPTY
    for y in (ys[1], ys[-2]):
        half[Tile(1, y)] = POWER
    half[Tile(MIDDLE, ys[START_ROW])] = EMPTY

    tiles = half | {Tile(WIDTH - 1 - x, y): character for (x, y), character in half.items()}
    tiles[Tile(MIDDLE, ys[START_ROW])] = PACMAN
    tiles |= {Tile(x, house): ghost for x, ghost in zip((11, 13, 15), "isc", strict=True)}
    tiles[Tile(MIDDLE, above)] = "b"
    rows = ("".join(tiles.get(Tile(x, y), WALL) for x in range(WIDTH)) for y in range(HEIGHT))
    return tuple(rows)


def _lattice(xs: list[int], ys: list[int]) -> tuple[set[Street], set[Street]]:
    """All the streets, and those that must stay: round the house, and through Pac-Man's start."""
    above, house, below = ys[HOUSE_ROW - 1 : HOUSE_ROW + 2]
    streets = {(Tile(x, y), Tile(to_x, y)) for x, to_x in pairwise(xs) for y in ys}
    streets |= {(Tile(x, y), Tile(x, to_y)) for y, to_y in pairwise(ys) for x in xs[:-1]}
    streets = {street for street in streets if Tile(INNER_STREET, house) not in street}
    kept = {
        street
        for street in streets
        if all(x >= HOUSE_STREET and above <= y <= below for x, y in street)
    }
    return streets, kept | {(Tile(INNER_STREET, ys[START_ROW]), Tile(MIDDLE, ys[START_ROW]))}


def _close_some(
    streets: set[Street], kept: set[Street], xs: list[int], ys: list[int], chance: Rng
) -> None:
    blocks: dict[Tile, set[Tile]] = {}  # each cell of wall, by its top left crossing
    for street in chance.shuffled(sorted(streets - kept)):
        (x, y), end = street
        if y == end.y:
            sides = [Tile(x, row) for row in (*[r for r in ys if r < y][-1:], y) if row != ys[-1]]
        else:
            sides = [Tile(column, y) for column in (*[c for c in xs if c < x][-1:], x)]
        block = {cell for side in sides for cell in blocks.get(side, {side})}
        on_the_rim = len(sides) == 1
        if on_the_rim:
            block.add(Tile(0, 0))  # so that nothing more joins a bay in the outer wall
        if len(block) + on_the_rim <= MOST_CELLS_IN_A_BLOCK and _is_still_good(
            streets - {street}, street
        ):
            streets.remove(street)
            blocks |= dict.fromkeys(block - {Tile(0, 0)}, block)


def _is_still_good(streets: set[Street], closed: Street) -> bool:
    """Whether the streets are still one network with no dead end, now that `closed` is gone."""
    onward: dict[Tile, list[Tile]] = {end: [] for end in closed}
    for one, other in streets:
        onward.setdefault(one, []).append(other)
        onward.setdefault(other, []).append(one)
    ends = [end for end in closed if end.x != MIDDLE]
    if any(len(onward[end]) < 2 for end in ends):
        return False
    return Search(ends[:1], onward.__getitem__).all_steps().keys() >= set(ends)


def _along(street: Street) -> list[Tile]:
    (x, y), (to_x, to_y) = street
    return [Tile(column, row) for column in range(x, to_x + 1) for row in range(y, to_y + 1)]
