import json
import random

import pytest

from pacman import Direction, InputError
from pacman.batch import play_games
from pacman.bus import GameOver, ScoreChanged
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.games.snake.entities import Food
from pacman.games.snake.events import FoodEaten, SnakeCrashed
from pacman.games.snake.game import SnakeGame
from pacman.games.snake.view import BUTTON, SnakeView
from pacman.ui.draw import palette
from pacman.ui.draw.digits import last_digits, readout
from pacman.ui.renderer import Renderer
from tests.support.files import config_data, lines_of
from tests.support.x_display import wait_for

UP, LEFT, DOWN, RIGHT = Direction


@pytest.fixture
def snake(write):
    """Start an 8 by 8 game at a cell a frame, with the head at (2, 4) and the food at (0, 0)."""

    def start(food=(0, 0), body=None, **config):
        config = {"width": 8, "height": 8, "speed": 50, **config}
        game = SnakeGame.load(write("snake.json", json.dumps(config)))
        game.state.food = Food(food)
        game.state.snake.body = tuple(
            map(game.state.snake.start._make, body or game.state.snake.body)
        )
        game.step([Start()])
        return game

    return start


def play(game, *frames):
    """Play one frame for each argument, which is a key, a list of keys, or None."""
    keys = ([way] if isinstance(way, str) else way or [] for way in frames)
    return [event for ways in keys for event in game.step(map(Move, ways))]


def test_nothing_moves_and_no_time_passes_until_the_start():
    game = SnakeGame.load()
    play(game, *[None] * 60)
    assert (game.picture().head, game.picture().seconds) == ((6, 10), 0)
    play(game, UP, *[None] * 50)  # a second, at 8 cells a second
    assert (game.picture().head, game.picture().seconds) == ((6, 2), 1)


def test_food_scores_and_adds_a_node(snake):
    game = snake(food=(4, 4))
    assert play(game, None, None) == [FoodEaten((4, 4), 4), ScoreChanged(1, 1)]
    assert game.picture().body == ((4, 4), (3, 4), (2, 4), (1, 4))


def test_a_wall_ends_the_game(snake):
    events = play(snake(), *[None] * 6)
    assert (events[0], events[-1]) == (SnakeCrashed("wall", (8, 4)), GameOver("lost", 0))


def test_a_rock_ends_the_game(snake):
    assert play(snake(rocksAt=[[4, 4]]), None, None)[0] == SnakeCrashed("rock", (4, 4))


def test_the_snake_can_bite_its_body_but_not_the_tail_that_moves_on(snake):
    row = [(5 - back, 4) for back in range(5)]
    assert play(snake(body=row), UP, LEFT, DOWN)[0] == SnakeCrashed("snake", (4, 4))
    assert play(snake(body=row[:4]), UP, LEFT, DOWN) == []


def test_the_snake_cannot_reverse(snake):
    play(game := snake(), LEFT)
    assert game.picture().head == (3, 4)


def test_two_quick_keys_make_a_u_turn_and_not_a_reversal(snake):
    play(game := snake(), [UP, LEFT], None)
    assert game.picture().body == ((1, 3), (2, 3), (2, 4))


def test_food_is_never_on_the_snake_on_a_rock_or_shut_in_by_rocks(write):
    config = write("snake.json", '{"width": 4, "height": 4, "rocksAt": [[0, 1], [1, 0]]}')
    places = {SnakeGame.load(config, seed=seed).picture().food for seed in range(120)}
    closed = {(0, 0), (0, 1), (1, 0), (0, 2), (1, 2), (2, 2)}
    assert places == {(x, y) for x in range(4) for y in range(4)} - closed


def test_a_full_board_wins(snake):
    rocks = [[x, y] for x in range(4) for y in (1, 3)]
    game = snake(width=4, height=4, rocksAt=rocks, food=(3, 2))
    assert play(game, None)[-1] == GameOver("won", 1)


@pytest.mark.parametrize("seed", range(10))
def test_whatever_the_keys_the_snake_stays_in_one_piece_and_never_reverses(seed, snake):
    game, chance = snake(width=20, height=20, rocks=9, speed=20), random.Random(seed)
    assert len(game.keyframe().rocks) == 9
    for _ in range(300):
        before = game.picture()
        play(game, chance.choices(list(Direction), k=chance.randrange(4)))
        now = game.picture()
        assert now.heading is not before.heading.opposite
        assert len(set(now.body)) == 3 + now.score
        assert all(a.distance2(b) == 1 for a, b in zip(now.body, now.body[1:], strict=False))


def test_a_properties_file_gives_the_same_game_as_json(write):
    text = "# Snake\r\n! old\r\nWidth=9\r\nheight : 7\r\nspeed 2.5\r\nrocksAt=[[0,\\\r\n  1]]"
    same = '{"width": 9, "height": 7, "speed": 2.5, "rocksAt": [[0, 1]]}'
    one, other = SnakeGame.load(write("config.properties", text)), SnakeGame.load(write("c", same))
    assert (one.header(), one.warnings) == (other.header(), ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("width=3", "width: 3 is too small; it must be at least 4"),
        ("width=9\nwidth=8", "width: this key is given twice"),
        ("speed=fast", 'speed: expected a finite number, found "fast"'),
        ("width=9\nrocks=\\u12", "line 2: "),
        ("rocksAt=[[1,", "rocksAt: expected a list in"),
        ('{"rocks": 2.5}', "rocks: expected a whole number"),
        ('{"width": 9,}', "line 1, column 12: not valid JSON"),
        ('{"rocksAt": [[24, 0]]}', r"rocksAt\[0\]: \(24, 0\) is off the 24 by 20 board"),
        ('{"rocksAt": [[6, 10]]}', r"rocksAt\[0\]: the snake starts on"),
        ('{"format": 2}', "upgrade pacman-bus"),
        ('{"game": "ufo"}', "this config is for 'ufo'; expected a config for snake"),
        (json.dumps(config_data()), "expected a config for snake, with any of these keys: width"),
        ("%%%%\n%.P%\n%%%%", "expected a config for snake"),
    ],
)
def test_a_bad_config_is_named_with_its_place_and_cause(write, text, words):
    with pytest.raises(InputError, match=f"bad: .*{words}"):
        SnakeGame.load(write("bad", text))


def test_a_misspelt_key_and_too_many_rocks_are_warnings(write):
    game = SnakeGame.load(write("c", "widht=9\nheight=4\nrocks=99"))
    assert "the nearest known is 'width'" in game.warnings[0]
    assert "rocks: there is room for only" in game.warnings[1]


def test_rocks_that_shut_the_snake_in_are_refused(snake):
    with pytest.raises(InputError, match="rocksAt: these rocks shut the snake in"):
        snake(rocksAt=[[3, 4], *([x, y] for x in range(3) for y in (3, 5))])


def test_the_setup_is_the_same_for_every_seed_and_the_random_rocks_are_not():
    one, other = SnakeGame.load(seed=1), SnakeGame.load(seed=2)
    assert (one.setup, len(one.state.rocks)) == (other.setup, 10)
    assert one.state.rocks != other.state.rocks


def test_a_game_with_no_config_file_takes_each_keys_default(monkeypatch, write):
    monkeypatch.setattr(SnakeGame, "default_config", None)
    assert SnakeGame.load().header() == SnakeGame.load(write("empty.json", "{}")).header()


def test_check_finds_the_game_by_its_key_or_says_how_to_name_it(cli, write):
    assert cli("check", write("a", '{"GAME": " Snake "}')).status == 0
    assert '"game"' in cli("check", write("b", '{"width": 9}')).err
    assert "width 9" in cli("check", write("b", '{"width": 9}'), "--game", "snake").out


def test_the_bot_fills_more_than_half_of_a_board(write):
    config = write("c", "width=10\nheight=10\nspeed=50\nrocks=3")
    assert min(game["length"] for game in play_games(range(4), game="snake", config=config)) > 50


@pytest.mark.parametrize(("number", "digits"), [(0, "000"), (13, "013"), (1234, "234")])
def test_the_panel_shows_three_digits(bus, number, digits):
    screen = Renderer(bus, SnakeView)
    bus.publish(ScoreChanged(number, 1))
    assert screen.shown()[:2] == ["SCORE", digits]


def test_every_number_is_as_wide_as_any_other():
    assert len({readout(last_digits(n, 3), 48, palette.RED).get_size() for n in range(120)}) == 1


@pytest.mark.window
def test_in_a_real_window_the_button_starts_the_game_and_a_key_steers(desktop):
    desktop.start("play", "snake", "--seed", "1")
    wait_for(lambda: desktop.shows("START", palette.WHITE, cell=16))
    desktop.click(BUTTON[0] + 20, BUTTON[1] + 20)
    desktop.xdotool("key", "Up")
    wait_for(lambda: desktop.shows("GAME OVER", palette.RED, cell=24))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert [line["name"] for line in lines_of(desktop.log(), "command")] == ["start", "move"]
    assert desktop.latest_frame()["heading"] == "up"


def test_explain_tells_what_led_up_to_a_frame_of_a_game_with_no_ghosts(cli, tmp_path):
    cli("simulate", "snake", "--keys", "1:start,2:up", "--log", tmp_path / "log")
    *_, key, state = cli("explain", tmp_path / "log", "--frame", 8).out.splitlines()
    assert key == 'frame      2  command: name "move", direction "up"'
    assert "head [6, 9]" in state  # seven frames of play, at 0.16 of a cell each
