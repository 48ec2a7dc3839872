"""The marathon's mazes, and playing from one to the next."""

import hashlib
import os
import pickle

import pytest

from pacman import load_game
from pacman.bus import GhostRevived, LevelCleared, LevelStarted
from pacman.commands import Arrange, SteerGhost
from pacman.core import Direction, Rng, Tile
from pacman.core.search import Search
from pacman.logbook.lines import as_read_back
from pacman.rules.game import MazeGame
from pacman.rules.maze_generator import generate
from pacman.rules.state import READY_FRAMES
from pacman.runtime.logged_games import game_from_header
from tests.support.files import QUICK_WIN

MAZES = int(os.environ.get("PACMAN_MAZES", 20))  # set it to check more
SETUP = load_game(rules="marathon").setup


def marathon(seed):
    return MazeGame(SETUP, seed)


def next_level(game):
    """Clear the level by leaving only the pellet that Pac-Man runs into."""
    while game.state.phase != "playing":
        game.step()
    board = game.level.board
    last = next(tile for tile in board.pellet_at if Direction.RIGHT in board.maze.exits[tile])
    eaten = [tile for tile in board.pellet_at if tile != last]
    positions, headings = {"pacman": (last.x + 0.5, last.y)}, {"pacman": Direction.LEFT}
    events = game.step([Arrange(eaten=eaten, positions=positions, headings=headings)])
    assert any(isinstance(event, LevelCleared) for event in events)
    while not (started := [event for event in game.step() if isinstance(event, LevelStarted)]):
        pass
    return started[0]


def play_until(game, done, frames):
    return any(done(game.step()) for _ in range(frames))


@pytest.mark.parametrize("seed", range(MAZES))
def test_a_maze_is_fair(seed):
    game = marathon(seed)
    board, maze = game.level.board, game.level.board.maze
    assert game.warnings == ()
    assert sum(pellet.kind.power for pellet in board.pellets) == 4
    assert 220 <= len(board.pellets) <= 300
    start = board.pacman.start
    streets = Search([start], lambda tile: maze.pacman_exits[tile].values()).all_steps().keys()
    assert streets >= board.pellet_at.keys()
    assert all(len(maze.pacman_exits[tile]) >= 2 for tile in streets)
    assert any(tile.x == 0 for tile in streets)  # a tunnel
    assert maze.doors == {(13, 15), (14, 15)}
    assert board.fruit_at == (13.5, 20)
    assert [g.name for g in board.ghosts if not maze.is_behind_a_door(g.start)] == ["blinky"]
    ways = {tile: list(maze.pacman_exits[tile].values()) for tile in streets}
    for blocked in (tile for tile in streets if len(maze.pacman_exits[tile]) > 2):
        if blocked.x < start.x:  # the other half is the same
            reached = Search([start], (ways | {blocked: []}).get).all_steps()
            assert len(reached) == len(streets)  # so one ghost alone cannot trap him


@pytest.mark.parametrize("seed", range(MAZES))
def test_every_ghost_gets_out_and_gets_home(seed):
    game = marathon(seed)
    state, board = game.state, game.level.board
    play_until(game, lambda _: False, READY_FRAMES)
    state.pacman.x = state.pacman.y = 0  # outside the maze, where no ghost can catch him
    state.pacman.rest = 10**6

    def all_are_out(_):
        return all(ghost.state == "roaming" for ghost in state.ghosts)

    assert play_until(game, all_are_out, 1200)
    for ghost, x, y in zip(state.ghosts, (1, 26, 1, 26), (4, 4, 32, 32), strict=True):
        assert Tile(x, y) in board.maze.exits
        game.step([Arrange(positions={ghost.name: (x, y)}, headings={ghost.name: None})])
        game.setup.rule_set.send_home(ghost, board, 0)
        state.shortcuts.drop()
    revived = set()

    def all_are_home(events):
        revived.update(event.ghost for event in events if isinstance(event, GhostRevived))
        return len(revived) == 4

    assert play_until(game, all_are_home, 600)
    assert play_until(game, all_are_out, 300)


def test_a_seed_gives_these_mazes_for_good():
    """If this fails, users' logs of the marathon no longer replay."""
    setup, mazes = marathon(0).setup, []
    for seed in (*range(20), 20261226):
        mazes += [setup.first_map(seed), setup.next_map(1, seed), setup.next_map(40, seed)]
    assert len(set(mazes)) == len(mazes)
    assert hashlib.sha256(repr(mazes).encode()).hexdigest()[:16] == "87afeb0aea1ad571"


def test_the_editors_mazes_still_have_a_corridor_for_a_house():
    assert any("-i0s0c0-" in row for row in generate(Rng(1)))


def test_a_seed_gives_the_same_mazes_however_it_is_played():
    game = marathon(7)
    first, other = game.header().map, game.fork(seed=99)
    play_until(other, lambda _: False, 200)
    ours, theirs = ([next_level(each).map for _ in range(2)] for each in (game, other))
    assert ours == theirs
    assert len({first, *ours}) == 3
    assert game.header().map == first != marathon(8).header().map


def test_only_a_level_on_another_maze_logs_its_map_and_the_walls_change_colour():
    game = marathon(1)
    first, second = game.step()[0], next_level(game)
    assert "map" not in as_read_back(first)
    assert as_read_back(second).keys() == {"event", "frame", "level_no", "score", "lives", "map"}
    assert None is not first.wall_colour != second.wall_colour
    arcade = load_game(rules="arcade")
    assert (next_level(arcade).map, arcade.keyframe().wall_colour) == (None, None)


def test_snapshots_and_forks_bring_their_maze_with_them():
    game = marathon(3)
    early, mazes = game.snapshot(), [next_level(game).map for _ in range(10)]
    replayed = game_from_header(as_read_back(game.header()), "a log")
    replayed.restore(pickle.loads(pickle.dumps(game.snapshot())))
    twins = [game, game.fork(), replayed, pickle.loads(pickle.dumps(game))]
    assert len({(next_level(twin).map, twin.digest()) for twin in twins}) == 1
    game.restore(early)
    assert [next_level(game).map for _ in range(10)] == mazes


def test_a_header_with_another_seed_plays_that_seeds_mazes():
    header = {**as_read_back(marathon(1).header()), "seed": 2}
    assert game_from_header(header, "a batch").header() == marathon(2).header()


def test_a_given_map_is_the_first_level_and_a_configs_map_is_not_played(write):
    game = load_game(map=write("mine.txt", QUICK_WIN), rules="marathon", seed=5)
    again = game_from_header(as_read_back(game.header()), "a log")
    assert again.header().map == game.header().map == tuple(QUICK_WIN.split())
    assert next_level(again).map == next_level(marathon(5)).map
    config = write("c.json", '{"rules": "marathon", "map": "mine.txt", "numLives": 3}')
    game = load_game(config, seed=5)
    assert game.header().map == marathon(5).header().map
    assert "map: not used" in game.warnings[0]


def test_a_steered_ghost_is_marked_on_every_maze_and_not_in_the_log():
    game = marathon(1)
    game.step([SteerGhost("inky", "up")])
    next_level(game)
    assert [ghost.id for ghost in game.picture().ghosts if ghost.steered] == ["inky"]
    assert "steered" not in str(as_read_back(game.picture()))
    game.step([SteerGhost("inky", None)])
    assert not any(ghost.steered for ghost in game.picture().ghosts)
