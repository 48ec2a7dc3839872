"""New mazes: symmetric, connected, and with no dead end; and irregular ones, for hunting bugs.

The left half starts as a full lattice of streets. Streets are then closed at random, wherever
that leaves two ways out of every crossing, one network, and no large block of wall.

Never change what `generate_arcade` makes of a seed: logs of the marathon depend on it.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from pacman.core import DIRECTIONS, Area, Rng, Tile
from pacman.core.grid import COURSE_AREA, ROWS_ABOVE, ROWS_BELOW
from pacman.core.search import Search

EMPTY, WALL, DOOR, PELLET, POWER, PACMAN = "0", "1", "-", "7", "z", "p"

WIDTH, HEIGHT = COURSE_AREA.width, COURSE_AREA.height
MIDDLE = WIDTH // 2 - 1  # the left half's last column, which the mirror continues
HOUSE_STREET, INNER_STREET = 9, 12  # columns
HOUSE_ROW, START_ROW = 4, 7  # among the ten rows of streets
MOST_CELLS_IN_A_BLOCK = 4
TUNNEL_ROWS = ((4,), (3,), (5,), (2, 6), (3, 6), (2, 5), (2, 7), (4, 7))  # of an arcade maze
LONGEST_CORRIDOR = 19  # of an arcade maze, in steps from one junction to the next
OUTER_WALL = Tile(0, 0)  # in a block, it counts as one more cell
OTHER_HALF = Tile(WIDTH, 0)  # as one crossing, which every street through the middle leads to

Street = tuple[Tile, Tile]  # from left to right, or downward


def generate(chance: Rng) -> tuple[str, ...]:
    """Rows in the course format, without the empty rows above and below.

    The house is a corridor, which ghosts leave under every rule set.
    """
    xs = [1, chance.choice([4, 5, 6]), HOUSE_STREET, INNER_STREET, MIDDLE]
    gaps = chance.shuffled([4, *[3] * 8])
    ys = list(accumulate(gaps, initial=1))
    streets, kept = _lattice(xs, ys)
    _close_some(streets, kept, xs, ys, chance, [], _is_still_good)

    half = _with_pellets(streets, ys)
    house, below = ys[HOUSE_ROW : HOUSE_ROW + 2]
    half |= {Tile(x, house): EMPTY for x in range(HOUSE_STREET + 1, MIDDLE + 1)}
    half[Tile(HOUSE_STREET + 1, house)] = DOOR
    for y in chance.choice([[house], [house], [ys[2], ys[6]], [below]]):
        half[Tile(0, y)] = EMPTY
    return _mirrored(half, ys)


def generate_arcade(chance: Rng) -> tuple[str, ...]:
    """A whole course map. Its house and its starts are where the classic maze has them."""
    xs = [1, chance.choice([4, 5, 6]), HOUSE_STREET, INNER_STREET, MIDDLE]
    ys = list(accumulate([*chance.shuffled([4, 3, 3]), *[3] * 6], initial=1))
    streets, kept = _lattice(xs, ys)
    tunnels = chance.choice(TUNNEL_ROWS)
    # A tunnel has no side streets, so the cells above and below it join the outer wall.
    bays = [(Tile(1, ys[r]), Tile(1, ys[r + 1])) for row in tunnels for r in (row - 1, row)]
    streets -= set(bays)
    kept |= {(Tile(1, ys[row]), Tile(xs[1], ys[row])) for row in tunnels}
    _close_some(streets, kept, xs, ys, chance, [top for top, _ in bays], _still_plays_well)

    half = _with_pellets(streets, ys)
    half |= {Tile(x, ys[row]): EMPTY for row in tunnels for x in range(xs[1])}
    house = ys[HOUSE_ROW]
    inside = range(HOUSE_STREET + 2, MIDDLE + 1)
    half |= {Tile(x, y): EMPTY for x in inside for y in (house - 1, house, house + 1)}
    half[Tile(MIDDLE, house - 2)] = DOOR
    margin = EMPTY * WIDTH
    return (margin,) * ROWS_ABOVE + _mirrored(half, ys) + (margin,) * ROWS_BELOW


def generate_irregular(chance: Rng, ghosts: Sequence[str]) -> tuple[str, ...]:
    """A connected maze that may have dead ends, rooms, tunnels, and corridors along its edge."""
    area = Area(0, 0, 7 + chance.below(chance.choice([6, 30])), 7 + chance.below(16))
    inside = Area(1, 1, area.width - 2, area.height - 2) if chance.below(3) else area
    stride = 1 + chance.below(2)  # at 2, corridors keep a wall between them
    tiles = [Tile(1, 1)]
    size = max(len(ghosts) + 10, area.width * area.height // (2 + chance.below(3)))
    while len(tiles) < min(size, inside.width * inside.height // 2):
        x, y = chance.choice([t for t in tiles if t.x % stride == t.y % stride == 1 % stride])
        way, kind = chance.choice(DIRECTIONS), chance.below(16)
        if kind == 0:  # a room
            dug = list(map(inside.nearest, Area(x, y, 2 + chance.below(3), 3).tiles()))
        elif kind == 1:  # a tunnel
            dug = [area.wrap(x + n * way.dx, y + n * way.dy) for n in range(max(area))]
        else:
            steps = range(stride * (1 + chance.below(4)) + 1)
            dug = [inside.nearest(Tile(x + n * way.dx, y + n * way.dy)) for n in steps]
        tiles = list(dict.fromkeys(tiles + dug))
    marks = dict.fromkeys(tiles, PELLET)
    marks.update(zip(chance.shuffled(tiles), [PACMAN, *ghosts, POWER, POWER], strict=False))
    rows = [[marks.get(Tile(x, y), WALL) for x in range(area.width)] for y in range(area.height)]
    return tuple(["".join(row) for row in rows])


def _with_pellets(streets: set[Street], ys: list[int]) -> dict[Tile, str]:
    """The streets' tiles. There are no pellets round the house, or where Pac-Man starts."""
    half = {tile: PELLET for street in streets for tile in _along(street)}
    above, below = ys[HOUSE_ROW - 1], ys[HOUSE_ROW + 1]
    half |= {tile: EMPTY for tile in half if tile.x >= HOUSE_STREET and above <= tile.y <= below}
    for y in (ys[1], ys[-2]):
        half[Tile(1, y)] = POWER
    half[Tile(MIDDLE, ys[START_ROW])] = EMPTY
    return half


def _mirrored(half: dict[Tile, str], ys: list[int]) -> tuple[str, ...]:
    """The rows of both halves, with the actors."""
    above, house = ys[HOUSE_ROW - 1 : HOUSE_ROW + 1]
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
    streets: set[Street],
    kept: set[Street],
    xs: list[int],
    ys: list[int],
    chance: Rng,
    bays: list[Tile],
    may_close: Callable[[set[Street], Street], bool],
) -> None:
    """A cell of wall is known by its top left crossing. `bays` are part of the outer wall."""
    blocks = {cell: {cell, OUTER_WALL} for cell in bays}
    for street in chance.shuffled(sorted(streets - kept)):
        (x, y), end = street
        if y == end.y:
            sides = [Tile(x, row) for row in (*[r for r in ys if r < y][-1:], y) if row != ys[-1]]
        else:
            sides = [Tile(column, y) for column in (*[c for c in xs if c < x][-1:], x)]
        block = {cell for side in sides for cell in blocks.get(side, {side})}
        on_the_rim = len(sides) == 1
        if on_the_rim:
            block.add(OUTER_WALL)
        if len(block) + on_the_rim <= MOST_CELLS_IN_A_BLOCK and may_close(
            streets - {street}, street
        ):
            streets.remove(street)
            blocks |= dict.fromkeys(block - {OUTER_WALL}, block)


def _is_still_good(streets: set[Street], closed: Street) -> bool:
    """Whether the streets are still one network with no dead end, now that `closed` is gone."""
    onward = _onward(streets)
    ends = [end for end in closed if end.x != MIDDLE]
    if any(len(onward.get(end, ())) < 2 for end in ends):
        return False
    return Search(ends[:1], onward.__getitem__).all_steps().keys() >= set(ends)


def _still_plays_well(streets: set[Street], closed: Street) -> bool:
    """Whether Pac-Man still has a choice of ways everywhere, as he has in the classic maze."""
    one, other = closed
    if one.x == other.x and sum(top.y == one.y < bottom.y for top, bottom in streets) < 2:
        return False  # each half needs two ways down from every row
    if not _is_still_good(streets, closed):
        return False
    onward = _onward(streets)
    in_corridors = (end for end in closed if len(onward.get(end, ())) == 2)
    if any(_corridor_length(onward, end) > LONGEST_CORRIDOR for end in in_corridors):
        return False
    return _has_two_ways(onward, one, OTHER_HALF if other.x == MIDDLE else other)


def _has_two_ways(onward: dict[Tile, list[Tile]], start: Tile, goal: Tile) -> bool:
    """Whether no one crossing is on every way to `goal`. If one were, a ghost could trap him."""
    middle = [tile for tile in onward if tile.x == MIDDLE]
    joined = onward | {tile: [*onward[tile], OTHER_HALF] for tile in middle} | {OTHER_HALF: middle}

    def way_without(closed: Tile | None) -> list[Tile]:
        search = Search([start], lambda tile: [] if tile == closed else joined[tile])
        return search.path_to(goal) if search.nearest(lambda tile: tile == goal) else []

    way = way_without(None)
    return bool(way) and all(way_without(tile) for tile in way[1:-1] if tile != OTHER_HALF)


def _corridor_length(onward: dict[Tile, list[Tile]], through: Tile) -> int:
    length, mirrored = 0, False
    for here in onward[through]:
        previous = through
        while True:
            length += abs(here.x - previous.x) + abs(here.y - previous.y)
            if len(onward[here]) != 2 or here == through:
                break
            previous, here = here, next(end for end in onward[here] if end != previous)
        mirrored |= here.x == MIDDLE
    return 2 * length + 1 if mirrored else length


def _onward(streets: set[Street]) -> dict[Tile, list[Tile]]:
    """For each crossing, the crossings that its streets lead to."""
    onward: dict[Tile, list[Tile]] = {}
    for one, other in streets:
        onward.setdefault(one, []).append(other)
        onward.setdefault(other, []).append(one)
    return onward


def _along(street: Street) -> list[Tile]:
    (x, y), (to_x, to_y) = street
    return [Tile(column, row) for column in range(x, to_x + 1) for row in range(y, to_y + 1)]
