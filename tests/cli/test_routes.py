"""`--route`. On the bundled first level he moves 1/5 of a tile a frame, from frame 101."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError
from pacman.bots.route import parse_route

BLOCK = "%%%%%%%\n%.  P %\n% %%% %\n%    .%\n%%%%%%%"


@pytest.fixture
def simulate(cli, write):
    def run(route, *flags, maze=BLOCK):
        path = write("maze.lay", maze)
        return cli("simulate", "--map", path, "--route", route, "--frames", 300, "--no-log", *flags)

    return run


@pytest.mark.parametrize(
    ("route", "end"),
    [
        ("D", ["finished", 118, [1, 2], 1]),  # 3.5 tiles
        ("DRU", ["cleared", 143, [5, 3], 3]),  # 8.5 tiles
        ("DL", ["wall", 123, [1, 3], 2]),  # 4.5 tiles
        ("DUR", ["finished", 134, [2, 1], 3]),  # 4.6 tiles, and 2.1 from there
    ],
)
def test_simulate_says_where_a_route_ends(simulate, route, end):
    found = json.loads(simulate(route, "--json").out)["route"]
    assert [found[key] for key in ("outcome", "frame", "tile", "move")] == end


def test_each_way_is_pressed_on_the_frame_after_he_leaves_the_junction_before(simulate):
    keys = json.loads(simulate("dr u", "--json").out)["route"]["keys"]
    assert keys == "101:down,119:right,129:up"


def test_simulate_says_who_caught_him(simulate):
    said = simulate("UU", maze="%%%%%%%%%%\n%.%%%%%%%%\n% G    P %\n%%%%%%%%%%").out
    assert said.startswith("The route goes wrong: ghost-1 catches him at (")
    assert "move 1 of 2, with 1 pellet left." in said


def test_a_game_that_stops_first_says_how_far_the_route_had_got(cli):
    said = cli("simulate", "--rules", "original", "--route", "LLD", "--frames", 109, "--no-log").out
    assert said.startswith("The game stops with the route at (12, 26), on frame 109 and move 1 of")


def test_a_route_is_only_for_pacman(cli):
    assert "a route is for Pac-Man" in cli("simulate", "snake", "--route", "L").err


@given(st.text("LRUDlrud ,\nx"))
def test_a_route_is_its_letters_or_else_the_first_wrong_one_is_named(text):
    letters = [each.upper() for each in text if each.isalpha()]
    if "X" in letters or not letters:
        cause = f"move {letters.index('X') + 1} is 'x'" if letters else "expected a route"
        with pytest.raises(InputError, match=cause):
            parse_route(text)
    else:
        assert str(parse_route(text)) == "".join(letters)
