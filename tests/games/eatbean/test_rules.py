import json
from itertools import islice

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import Direction
from pacman.batch import play_games
from pacman.bus import GameOver, ScoreChanged
from pacman.bus.events import GhostDecided, LifeLost
from pacman.commands import Move
from pacman.commands.start import Start
from pacman.core.search import Search
from pacman.games.eatbean.events import MONSTERS, BeanEaten
from pacman.games.eatbean.game import EatBeanGame
from pacman.games.eatbean.points import beside, ways_from
from pacman.games.eatbean.view import COLOURS, EatBeanView
from pacman.runtime.simulation import Simulation
from pacman.ui.draw import palette
from pacman.ui.renderer import Renderer
from tests.support.files import lines_of
from tests.support.points import path, write_map
from tests.support.x_display import wait_for

UP, LEFT, DOWN, RIGHT = Direction

LINE = path((100, 100), (300, 100))
TEE = [*LINE, *path((150, 100), (150, 150))]


@pytest.fixture
def eatbean(write):
    """Start a game with no monsters, a step on every frame, and a bean at the far end."""

    def start(points=LINE, beans=((300, 100),), seed=1, **config):
        write_map(write, points, beans)
        config = {"map": "map.txt", "speed": 250, "monsters": 0, **config}
        game = EatBeanGame.load(write("config.json", json.dumps(config)), seed=seed)
        game.step([Start()])
        return game

    return start


def play(game, frames, key=None):
    """Play `frames` frames, and press `key` on the first."""
    keys = [[Move(key)] if key else [], *[[]] * (frames - 1)]
    return [event for commands in keys for event in game.step(commands)]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_nothing_moves_until_the_start():
    game = EatBeanGame.load()
    play(game, 100)
    assert (game.picture().hero, set(game.picture().monsters)) == ((285, 650), {(285, 350)})
    assert game.picture().phase == "ready"


def test_the_hero_walks_on_at_his_speed_until_the_points_end(eatbean):
    game = eatbean(TEE, [(150, 150)], speed=125)
    play(game, 50, RIGHT)
    assert game.picture().hero == (225, 100)
    play(game, 100)
    assert game.picture().hero == (300, 100)


def test_a_turn_pressed_early_is_queued_until_it_is_open(eatbean):
    game = eatbean(TEE)
    play(game, 1, RIGHT)
    play(game, 11, DOWN)
    assert game.picture().hero == (150, 110)


@pytest.mark.parametrize(("late", "end"), [(1, (150, 120)), (3, (150, 110)), (4, (195, 100))])
def test_the_hero_goes_back_to_a_turning_missed_by_up_to_three_steps(eatbean, late, end):
    game = eatbean(TEE)
    play(game, 10 + late, RIGHT)
    play(game, 5, DOWN)
    assert game.picture().hero == end


def test_of_two_equally_near_turnings_he_takes_the_one_ahead(eatbean):
    game = eatbean([*TEE, *path((170, 100), (170, 150))])
    play(game, 12, RIGHT)
    play(game, 3, DOWN)
    assert game.picture().hero == (170, 105)


def test_the_hero_turns_back_at_once(eatbean):
    game = eatbean()
    play(game, 4, RIGHT)
    play(game, 1, LEFT)
    assert game.picture().hero == (115, 100)


def test_monster_n_starts_after_n_times_300_ms_and_steps_every_60(eatbean):
    game = eatbean(path((0, 100), (570, 100)), [(570, 100)], monsters=8)
    play(game, 14)
    assert set(game.picture().monsters) == {(570, 100)}
    play(game, 1)
    assert [x for x, _ in game.picture().monsters[:2]] == [565, 570]
    play(game, 105)  # 2400 ms in all
    assert [x for x, _ in game.picture().monsters] == [390, 415, 440, 465, 490, 515, 540, 565]


def test_a_monster_passes_a_side_path_and_decides_only_when_blocked(eatbean):
    game = eatbean([*path((100, 200), (100, 100)), *TEE], monsters=1)
    first, second = of_kind(play(game, 135), GhostDecided)
    assert (first.tile, first.heading, first.chosen) == ((300, 100), None, LEFT)
    assert (second.tile, second.heading, second.frame) == ((100, 100), LEFT, 136)
    assert [option.direction for option in second.options if not option.blocked] == [DOWN, RIGHT]


def test_a_blocked_monster_may_take_any_open_way_even_back(eatbean):
    points = [*path((100, 130), (100, 70)), *path((100, 100), (150, 100))]
    games = (eatbean(points, [(100, 70)], seed, monsters=1) for seed in range(20))
    assert {of_kind(play(game, 45), GhostDecided)[1].chosen for game in games} == {UP, DOWN, RIGHT}


@pytest.mark.parametrize(("bean", "steps"), [((150, 100), 9), ((150, 105), 9), ((151, 97), 10)])
def test_a_bean_is_eaten_within_5_on_both_axes_and_scores_10_once(eatbean, bean, steps):
    events = play(eatbean(beans=[bean, (300, 100)]), 20, RIGHT)
    assert [(e.point, e.frame - 1) for e in of_kind(events, BeanEaten)] == [(bean, steps)]
    assert of_kind(events, ScoreChanged) == [ScoreChanged(10, 10)]


def test_the_last_bean_wins(eatbean):
    assert play(eatbean(), 39, RIGHT)[-1] == GameOver("won", 10)


def test_a_monster_within_5_takes_his_one_life(eatbean):
    game = eatbean(monsters=1)
    events = play(game, 200)
    assert (of_kind(events, LifeLost), events[-1]) == ([LifeLost(0, "red")], GameOver("lost", 0))
    assert (game.picture().monsters, game.frame) == (((105, 100),), 1 + 15 + 38 * 3)


@pytest.mark.parametrize("wait", range(1, 7))
def test_the_hero_cannot_slip_through_a_monster(eatbean, wait):
    game = eatbean(monsters=1)
    play(game, wait)
    play(game, 60, RIGHT)
    assert game.outcome == "lost"


def test_the_last_bean_counts_before_the_monster_on_it(eatbean):
    game = eatbean(path((100, 100), (130, 100)), [(130, 100)], monsters=1)
    assert play(game, 5, RIGHT)[-1] == GameOver("won", 10)


@given(st.integers(0, 99), st.lists(st.tuples(st.sampled_from(Direction), st.integers(1, 30))))
def test_everyone_keeps_to_the_points_and_a_snapshot_plays_on_the_same(seed, keys):
    game = EatBeanGame.load(seed=seed)
    points, saved, digests = game.keyframe().points, game.snapshot(), set()
    for _ in range(2):
        game.restore(saved)
        for key, frames in keys:
            play(game, frames, key)
            now = game.picture()
            assert {now.hero, *now.monsters} <= points
            assert now.score == 10 * (270 - len(now.beans))
        digests.add(game.digest())
    assert len(digests) == 1


def test_the_bundled_map_lets_monsters_reach_every_point():
    laid = EatBeanGame.load().keyframe()

    def onward(place):
        point, heading = place
        ways = ways_from(point, laid.points)
        return [(beside(point, way), way) for way in ([heading] if heading in ways else ways)]

    assert {point for point, _ in Search([(laid.den, None)], onward)} == laid.points


def test_the_bot_wins_most_games():
    wins = (game for game in play_games(range(3), game="eatbean") if game["outcome"] == "won")
    assert len(list(islice(wins, 2))) == 2


def test_explain_tells_the_turns_of_the_monster_that_caught_him(cli, write, tmp_path):
    flags = ("--map", write_map(write, LINE, [(300, 100)]), "--log", tmp_path / "log")
    assert cli("simulate", "eatbean", "--keys", "1:up", *flags).status == 0
    assert (
        "Frame 16: red set off from (300, 100) in wandering mode, with no target. Up is a wall, "
        "down is a wall, right is a wall. It went left, the only open way."
    ) in cli("explain", tmp_path / "log", "--death", 1).out
    assert "pink set off" in cli("explain", tmp_path / "log", "--ghost", "pink").out


async def test_eight_monsters_have_eight_colours_and_the_score_is_at_the_bottom(bus):
    screen = Renderer(bus, EatBeanView)
    await Simulation(EatBeanGame.load(), bus).run(frames=1)
    pieces = {piece.name: piece for piece in screen.sprites((570, 720))}
    assert screen.natural_size((1920, 1080)) == (570, 720)
    assert len({COLOURS[name] for name in MONSTERS if name in pieces}) == 8
    assert pieces["SCORE 0"].box.top > 680


@pytest.mark.parametrize("content", ["whole", "cut short", "text", "missing"])
async def test_corridors_and_a_warning_replace_a_bad_picture(bus, write, tmp_path, content):
    picture = pygame.Surface((570, 720))
    picture.fill((9, 8, 7))
    pygame.image.save(picture, file := tmp_path / "back.png")
    data = file.read_bytes()
    file.write_bytes({"whole": data, "cut short": data[:60]}.get(content, b"words"))
    if content == "missing":
        file.unlink()
    game = EatBeanGame.load(write("config.json", '{"background": "back.png"}'))
    screen = Renderer(bus, EatBeanView)
    await Simulation(game, bus).run(frames=1)
    shown, whole = screen.shown(), content == "whole"
    assert ("corridors" in shown, "THE BACKGROUND PICTURE CANNOT BE SHOWN" in shown) == (
        not whole,
        not whole,
    )
    assert (screen.surface((570, 720)).get_at((3, 300))[:3] == (9, 8, 7)) == whole
    assert len(game.warnings) == (content in ("text", "missing"))


@pytest.mark.window
def test_in_a_real_window_space_starts_the_game_and_a_key_steers_him_to_the_bean(desktop, write):
    points = path((100, 100), (500, 100), (500, 600))
    desktop.start("play", "eatbean", "--map", write_map(write, points, [(150, 100)]))
    wait_for(lambda: desktop.shows("READY!", palette.YELLOW, cell=24))
    desktop.xdotool("key", "space", "Right")
    wait_for(lambda: desktop.shows("YOU WIN!", palette.GREEN, cell=24))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert [line["name"] for line in lines_of(desktop.log(), "command")] == ["start", "move"]
