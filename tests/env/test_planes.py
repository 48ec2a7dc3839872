import numpy as np
import pytest

from pacman.env import PLANES

NO_KEY, UP, LEFT, DOWN, RIGHT = range(5)


def marked(seen, plane):
    return {(x, y) for y, x in np.argwhere(seen[PLANES.index(plane)]).tolist()}


def after(env, count, action=NO_KEY):
    return [env.step(action) for _ in range(count)][-1][0]


def test_each_thing_is_on_its_own_plane(make, corridor):
    seen, _ = make(**corridor("G-.oP"), rules="extended").reset()
    assert seen.shape == (14, 3, 7)
    assert len(marked(seen, "walls")) == 7 + 2 + 7
    assert {name: marked(seen, name) for name in PLANES[1:] if marked(seen, name)} == {
        "dangerous_ghosts": {(1, 1)},
        "doors": {(2, 1)},
        "pellets": {(3, 1)},
        "power_pellets": {(4, 1)},
        "pacman": {(5, 1)},
        "heading_left": {(5, 1)},
    }


def test_under_the_course_rules_a_power_pellet_is_an_ordinary_one(make, corridor):
    seen, _ = make(**corridor("oP")).reset()
    assert (marked(seen, "pellets"), marked(seen, "power_pellets")) == ({(1, 1)}, set())


@pytest.mark.parametrize(
    ("action", "way", "tile"),
    [(UP, "up", (2, 1)), (LEFT, "left", (1, 2)), (DOWN, "down", (2, 3)), (RIGHT, "right", (3, 2))],
)
def test_half_way_he_is_on_the_tile_ahead_and_has_eaten_its_pellet(
    make, corridor, write, action, way, tile
):
    cross = write("cross.txt", "%%%%%\n%%.%%\n%.P.%\n%%.%%\n%%%%%")
    env = make(**corridor(".P"), map=cross)
    env.reset()
    assert marked(after(env, 1, action), "pacman") == {(2, 2)}
    seen = after(env, 1)
    assert marked(seen, "pacman") == marked(seen, f"heading_{way}") == {tile}
    assert marked(seen, "pellets") == {(2, 1), (1, 2), (2, 3), (3, 2)} - {tile}


def test_a_tunnel_leads_to_the_far_column(make, corridor, write):
    env = make(**corridor(".P"), map=write("tunnel.txt", "%%%%%\n.P.. \n%%%%%"))
    env.reset()
    assert [marked(after(env, 1), "pacman") for _ in range(6)][-2:] == [{(0, 1)}, {(4, 1)}]


def test_a_ghost_is_edible_and_once_eaten_is_eyes(make, corridor):
    env = make(**corridor(".G oP"), rules="extended")
    env.reset()
    seen = after(env, 2)
    assert marked(seen, "edible_ghosts") == {(2, 1)}
    assert marked(seen, "dangerous_ghosts") == marked(seen, "power_pellets") == set()
    seen = after(env, 8)
    assert marked(seen, "eyes") == {(2, 1)}
    assert marked(seen, "dangerous_ghosts") == marked(seen, "edible_ghosts") == set()


def test_an_edible_ghost_flashes_five_times_before_it_is_dangerous(make, corridor):
    # Blue for 100 frames; 14/60 s is 7 frames.
    env = make(**corridor("oP.G"), rules="extended")
    env.reset()
    seen = [env.step(NO_KEY)[0] for _ in range(110)]
    assert sum(len(marked(each, "edible_ghosts")) for each in seen) == 100
    assert sum(len(marked(each, "flashing_ghosts")) for each in seen) == 5 * 7
    assert marked(seen[-1], "dangerous_ghosts") == {(4, 1)}


def test_a_new_level_and_a_new_episode_have_all_their_pellets(make, corridor):
    env = make(**corridor("..P", levels=2))
    start, _ = env.reset()
    assert np.array_equal(after(env, 6), start)
    assert marked(after(env, 2), "pellets") == {(1, 1)}
    assert np.array_equal(env.reset()[0], start)


def test_fruit_shows_where_it_lies(make, write):
    # Of 10 dots, the 3rd brings the fruit, at his start.
    env = make("Arcade", map=write("row.txt", f"{'%' * 13}\n%{'.' * 10}P%\n{'%' * 13}"))
    seen, info = env.reset()
    while info["score"] < 30:
        assert marked(seen, "fruit") == set()
        seen, *_, info = env.step(NO_KEY)
    assert marked(seen, "fruit") == {(11, 1)}


def test_the_grid_starts_at_the_mazes_first_row_and_shows_where_ghosts_head(make):
    # Blinky starts at (13.5, 14), going left, on a screen with three rows above the maze.
    seen, _ = make("Arcade").reset()
    assert seen.shape == (14, 31, 28)
    assert (13, 11) in marked(seen, "dangerous_ghosts") & marked(seen, "heading_left")
    assert marked(seen, "pacman") == {(13, 23)}


@pytest.mark.parametrize("obs_type", ["grid", "rgb"])
def test_an_observation_is_the_callers_to_keep_or_change(make, obs_type):
    env = make(obs_type=obs_type)
    first, _ = env.reset(seed=1)
    kept = first.copy()
    after(env, 10)[:] = 0
    assert np.array_equal(first, kept)
    assert np.array_equal(env.reset(seed=1)[0], kept)
