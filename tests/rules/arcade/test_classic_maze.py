import json

from pacman import Direction, load_game
from pacman.bus import GhostDecided
from pacman.testing import scenario
from tests.support.drawn import ENERGIZERS

ROWS = {
    4: [(1, 12)],
    8: [(1, 13)],
    11: [(1, 6), (9, 12)],
    14: [(9, 13)],
    17: [(0, 9)],
    20: [(9, 13)],
    23: [(1, 12)],
    26: [(1, 3), (6, 13)],
    29: [(1, 6), (9, 12)],
    32: [(1, 13)],
}
COLUMNS = {
    1: [(4, 11), (23, 26), (29, 32)],
    3: [(26, 29)],
    6: [(4, 29)],
    9: [(8, 11), (14, 23), (26, 29)],
    12: [(4, 8), (11, 14), (23, 26), (29, 32)],
}


def along(runs):
    return {(line, n) for line, spans in runs.items() for a, b in spans for n in range(a, b + 1)}


def mirrored(tiles):
    return tiles | {(27 - x, y) for x, y in tiles}


def test_the_corridors_and_the_dots_are_the_originals():
    level = load_game(rules="arcade").keyframe()
    maze, left = level.maze, along(COLUMNS) | {(x, y) for y, x in along(ROWS)}
    dotted = {(x, y) for x, y in left - {(13, 26)} if x == 6 or not 12 <= y <= 22}
    corridors = set(filter(maze.pacman_can_reach, maze.area.tiles()))
    junctions = [t for t in corridors if len(maze.pacman_exits[t]) > 2]
    assert (corridors, set(level.pellets)) == (mirrored(left), mirrored(dotted))
    assert (len(corridors), len(junctions), len(level.pellets)) == (300, 34, 244)
    assert (set(level.special_pellets), maze.doors) == (set(ENERGIZERS), {(13, 15), (14, 15)})


def test_everyone_starts_between_two_tiles():
    game = load_game(rules="arcade")
    start = game.picture()
    assert (start.pacman.pos, start.pacman.heading, start.lives) == ((13.5, 26), "left", 3)
    assert [(ghost.id, ghost.pos, ghost.mode) for ghost in start.ghosts] == [
        ("blinky", (13.5, 14), "scatter"),
        ("inky", (11.5, 17), "waiting"),
        ("pinky", (13.5, 17), "waiting"),
        ("clyde", (15.5, 17), "waiting"),
    ]
    assert (start.ghosts[0].heading, game.warnings) == ("left", ())


async def decision_on_the_way_to(tile, heading, ghost="blinky", others=None, **set_up):
    """The ghost leaves the centre before `tile` on frame 101."""
    way = Direction(heading)
    before = (tile[0] - way.dx) % 28, tile[1] - way.dy
    places = {**(others or {}), ghost: (before, way)}
    async with scenario(
        rules="arcade",
        positions={who: place for who, (place, _) in places.items()},
        headings={who: facing for who, (_, facing) in places.items()},
        turns={ghost: way},
        eaten=ENERGIZERS,
        **set_up,
    ) as game:
        return await game.until(GhostDecided, lambda turn: turn.ghost == ghost, limit=101)


async def test_60_decisions_of_another_implementation_agree(samples):
    cases = (samples / "arcade-decisions.jsonl").read_text().splitlines()
    assert len(cases) == 60
    for case in map(json.loads, cases):
        others = {
            "pacman": (case["pacman_tile"], case["pacman_heading"]),
            "blinky": (case["blinky_tile"], None),
        }
        turn = await decision_on_the_way_to(
            case["tile"], case["heading"], case["ghost"], others, mode=case["mode"]
        )
        exits = [way.direction for way in turn.options if way.blocked != "wall"]
        ours = [list(turn.tile), exits, list(turn.target), turn.chosen]
        assert ours == [case[key] for key in ("tile", "exits", "target", "chosen")], case


async def test_only_a_blue_ghost_may_turn_up_at_the_four_tiles():
    pacman = {"pacman": ((1, 4), "left")}
    for tile in [(12, 14), (15, 14), (12, 26), (15, 26)]:
        for mode, blocked in [("scatter", "no-up"), ("chase", "no-up"), ("frightened", None)]:
            turn = await decision_on_the_way_to(tile, "left", others=pacman, mode=mode)
            assert (turn.tile, turn.options[0].blocked) == (tile, blocked)
    assert (await decision_on_the_way_to((6, 8), "left", others=pacman)).chosen == "up"


async def test_a_ghost_decides_a_tile_early_and_does_not_think_again():
    """Pac-Man is above the junction at (6, 8) when it decides, and below it when it turns."""
    set_up = {
        "positions": {"blinky": (7, 8), "pacman": (1, 7)},
        "headings": {"blinky": "left", "pacman": "down"},
        "ghost_speed": 0.5,
    }
    async with scenario(rules="arcade", mode="chase", **set_up) as game:
        turn = await game.until(GhostDecided)
        assert (turn.frame, turn.tile, turn.early, turn.chosen) == (101, (6, 8), True, "left")
        await game.advance(32)
        assert game.pacman.pos[1] > 10
        assert game.ghosts[0].heading == "left"
