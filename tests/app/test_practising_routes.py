"""`play --route` and `play --level`, which are practice."""

import pytest

from pacman import load_game
from pacman.app.launch import game_screen
from pacman.bots.route import parse_route
from pacman.bus import LifeLost
from pacman.ui.window import Window
from tests.app.test_playing_again import CORRIDOR, finish, points_in, rewind


@pytest.fixture
def practise(desk, write, monkeypatch):
    def start(level=None, route=None):
        monkeypatch.setattr(Window, "refresh_rate", 10)
        maze = write("map.txt", CORRIDOR)

        def new_game(seed):
            return load_game(map=maze, lives=2, level=level)

        way = route and parse_route(route)
        return desk.start(game_screen(new_game, "pacman", None, None, False, maze, level, way))

    return start


def test_the_way_ahead_is_drawn_until_a_death_and_again_when_that_is_rewound(practise):
    desk = practise(route="RL")
    assert "way out" in desk.shown
    while not desk.past(LifeLost):
        desk.wait()
    desk.wait()
    assert "way out" not in desk.shown
    rewind(desk, 10)
    assert "way out" in desk.shown


@pytest.mark.parametrize(
    ("options", "points"), [({"route": "RL"}, []), ({"level": 2}, []), ({"level": 1}, [200])]
)
def test_a_route_or_a_later_level_is_practice(practise, home, options, points):
    desk = practise(**options)
    assert ("PRACTICE" in desk.shown) == (not points)
    finish(desk)
    assert points_in(home) == points
