import pytest

from pacman import load_game
from pacman.bots.autopilot import Autopilot
from pacman.bus import GhostDecided, LevelStarted
from pacman.testing import scenario


def facts(game, *keys):
    return tuple(game.file_report()[key] for key in keys)


def test_the_courses_files_load_untouched(samples):
    game = load_game(samples / "course/config.json")
    assert facts(game, "width", "height", "pellets", "ghosts", "levels") == (28, 36, 268, 4, 2)
    assert game.warnings == ()


def test_the_first_releases_stray_8_is_a_warning(samples):
    game = load_game(samples / "course-first-release/config.json")
    [warning] = game.warnings
    assert "line 12, column 17: '8'" in warning
    assert facts(game, "pellets") == (267,)


def test_power_pellets_and_named_ghosts_select_the_extended_rules(samples):
    files = samples / "course-extended/config.json", samples / "course-extended/new-map.txt"
    game = load_game(*files)
    assert facts(game, "pellets", "power_pellets", "ghosts") == (264, 4, 4)
    assert facts(game, "rules", "warnings") == ("extended", [])
    assert [ghost.id for ghost in game.picture().ghosts] == ["blinky", "pinky", "inky", "clyde"]
    ordinary = load_game(*files, rules="course")
    assert [ghost.id for ghost in ordinary.picture().ghosts] == [f"ghost-{n}" for n in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tinyMaze", (7, 7, 0)),
        ("openClassic", (25, 9, 1)),
        ("mediumClassic", (20, 11, 2)),
        ("capsuleClassic", (20, 7, 3)),
        ("originalClassic", (28, 27, 4)),
    ],
)
def test_berkeley_layouts_load(samples, name, expected):
    game = load_game(map=samples / f"layouts/{name}.lay")
    assert facts(game, "width", "height", "ghosts") == expected


@pytest.mark.filterwarnings("ignore:.*filled with wall")
@pytest.mark.parametrize("rules", ["extended", "arcade"])
async def test_berkeley_layouts_play(samples, rules):
    for layout in sorted(samples.glob("layouts/*.lay")):
        async with scenario(layout.read_text(), rules=rules) as game:
            Autopilot(game.bus)
            await game.advance(600)
        assert game.score > 0, layout.name


async def test_the_course_maps_corners(samples):
    corners = set()
    for seed in range(5):
        async with scenario(config=samples / "course/config.json", seed=seed) as game:
            await game.advance(101)
            corners |= {decision.target for decision in game.events(GhostDecided)}
    assert corners == {(0, 3), (27, 3), (0, 33), (27, 33)}


async def test_the_bundled_maze_is_course_sized_and_has_no_dead_end():
    assert facts(load_game(), "width", "height", "levels", "warnings") == (28, 36, 3, [])
    async with scenario() as game:
        maze = (await game.until(LevelStarted)).maze
    for tile in filter(maze.pacman_can_reach, maze.area.tiles()):
        assert len(maze.pacman_exits[tile]) >= 2
