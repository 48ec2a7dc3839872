"""The mods in examples/, used as their first lines say."""

import json
import pickle
import re
import subprocess
import sys

import gymnasium
import pytest

from pacman import load_game
from pacman.batch import play_games
from pacman.bus import (
    Event,
    FruitAppeared,
    FruitVanished,
    GhostDecided,
    Jumped,
    ModeChanged,
    Notice,
    PelletEaten,
)
from pacman.commands import Arrange
from pacman.testing import load_mods, scenario
from tests.support.files import ROOT, lines_of, read_log

EXAMPLES = ROOT / "examples"
NAMES = ("portals", "dash", "combo", "ms")


def example(name):
    return load_mods(EXAMPLES / f"{name}.py")


def named(game, name):
    return [event for event in game.events(Event) if type(event).__name__ == name]


@pytest.mark.parametrize("name", NAMES)
def test_an_example_imports_only_documented_names(name):
    imports = re.findall(
        r"^from (pacman\S*) import (.*)", (EXAMPLES / f"{name}.py").read_text(), re.M
    )
    assert imports
    for module, names in imports:
        assert {*names.split(", ")} <= {*__import__(module, fromlist=["__all__"]).__all__}


@pytest.mark.parametrize("rules", ["course", "arcade"])
async def test_a_portal_leads_to_a_room_that_no_corridor_reaches(rules):
    maze = ["%%%%%%%", "%@ P  %", "%%%%%%%", "%.  @ %", "%%%%%%%"]
    async with scenario(maze, mods=example("portals"), rules=rules) as game:
        assert (await game.until(PelletEaten)).tile == (1, 3)
        assert [(each.who, each.to) for each in named(game, "Teleported")] == [("pacman", (4, 3))]
        assert game.screen.shown().count("portal") == 2


async def test_a_ghost_goes_through_a_portal_too():
    maze = ["%%%%%%%", "%@G%%%%", "%%%%%%%", "%P   @%", "%.%%%%%", "%%%%%%%"]
    async with scenario(maze, mods=example("portals"), lives=1) as game:
        await game.advance(300)
        assert (game.lives, named(game, "Teleported")[0].to) == (0, (5, 3))


async def test_a_dash_is_a_second_at_twice_the_speed_and_then_a_wait(tmp_path):
    mods, log = example("dash"), tmp_path / "log"
    dash = load_game(mods=mods).commands[-1]()
    keys = [(101, dash), (140, dash)]
    async with scenario(f"%.{' ' * 40}P%", mods=mods, commands=keys, write_log=log) as game:
        await game.advance(129)  # a second is 29 frames, at 6 pixels each
        assert game.pacman.pos == (42 - 29 * 6 / 16, 0)
        await game.advance(16)
        assert game.pacman.pos == (42 - 29 * 6 / 16 - 3, 0)
        assert "dash meter" in game.screen.shown()
    assert [(line["frame"], line["name"]) for line in lines_of(read_log(log), "command")] == [
        (101, "dash"),
        (140, "dash"),
    ]


async def test_a_combo_is_shown_changes_no_rule_and_is_right_after_a_rewind():
    maze = f"%{'.' * 30}P%"
    async with scenario(maze) as plain, scenario(maze, mods=example("combo")) as game:
        game.bus.subscribe(Notice, (notices := []).append)
        eaten = [await game.until(PelletEaten) for _ in range(10)]
        await plain.advance(game.frame)
        assert game.picture() == plain.picture()
        assert [each.frame for each in named(game, "Combo")] == [eaten[-1].frame]
        assert notices == [Notice("Combo: 10 pellets in a row!")]
        game.bus.publish(Jumped(frame=eaten[8].frame))  # as if the tenth had not been eaten
        await game.until(PelletEaten)
        assert [each.pellets for each in named(game, "Combo")] == [10, 10]


@pytest.fixture(scope="module")
def ms():
    return example("ms")


async def test_ms_has_four_mazes_on_their_levels(ms):
    seen = []
    for level in (1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18):
        async with scenario(rules="ms", mods=ms, level=level) as game:
            await game.advance()
            start = game.events()[1]
            seen.append((start.pellets, start.wall_colour))
    assert [list(dict.fromkeys(seen)).index(each) for each in seen] == [
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        2,
        2,
        3,
    ]
    assert len({pellets for pellets, _ in seen}) == len({colour for _, colour in seen}) == 4


@pytest.mark.parametrize(("level", "scatter", "again"), [(1, 420, 1620), (5, 300, 1500)])
async def test_ms_ghosts_scatter_once_and_turn_back_twice(ms, level, scatter, again):
    maze = [
        "1111111111111",
        "1p7777777777" + "1",
        "1111111111111",
        "1000000b00001",
        "1011110111101",
        "1000000000001",
        "1111111111111",
    ]
    async with scenario(maze, rules="ms", mods=ms, level=level) as game:
        await game.advance(2400)
    assert [(e.frame, e.mode) for e in game.events(ModeChanged)] == [(101 + scatter, "chase")]
    decisions = game.events(GhostDecided)
    first, second = (each.frame - 100 for each in decisions if each.rule == "reversal")
    assert (0 < first - scatter < 12, 0 <= second - again < 12) == (True, True)
    assert len({each.target for each in decisions if each.rule == "any_corner"}) > 1


def test_ms_fruit_comes_in_by_a_tunnel_and_leaves_by_one(ms, write):
    maze = re.sub("[bisc]", "0", (EXAMPLES / "ms" / "maze-1.txt").read_text())  # with no ghosts
    game = load_game(map=write("maze.txt", maze), rules="ms", mods=ms)
    far = sorted(game.keyframe().pellets, key=lambda tile: tile.y)[:63]
    game.step([Arrange(eaten=far)])
    events, places = [], []
    while not any(isinstance(event, FruitVanished) for event in events):
        events += game.step()
        places += [fruit.pos] if (fruit := game.picture().fruit) else []
    came, went = (event for event in events if isinstance(event, FruitAppeared | FruitVanished))
    assert (came.fruit, places[0][0] in (0, 27), places[-1][0] in (0, 27)) == ("cherry", True, True)
    assert abs(places[16][0] - places[0][0]) in (1, 27)
    assert {(7, 11), (7, 17), (20, 11), (20, 17)} <= set(places)
    assert 0 <= went.frame - came.frame - came.frames <= 6  # it waits a frame at each corner


def test_ms_is_known_to_the_command_line_logs_and_pictures(cli, tmp_path):
    mods, log = ("--mods", EXAMPLES / "ms.py"), tmp_path / "ms.jsonl"
    result = cli("simulate", *mods, "--rules", "ms", "--frames", 200, "--log", log, "--json")
    assert (result.err, json.loads(result.out)["rules"]) == ("", "ms")
    assert "no difference" in cli("replay", log, "--verify", *mods).out
    assert "aiming at a corner drawn at random" in cli("explain", log, "--ghost", "blinky").out
    assert "name the file that has it with --mods" in cli("replay", log, "--verify").err
    assert cli("replay", log, "--gif", tmp_path / "ms.gif", "--from", 195, *mods).status == 0
    assert "choose from: course" in cli("simulate", "--rules", "ms").err


def test_ms_is_known_to_batches_and_environments(ms):
    [result] = play_games([1], rules="ms", mods=ms, frames=300)
    assert result["rules"] == "ms"
    env = gymnasium.make("pacman.env:PacmanBus/Arcade-v0", rules="ms", mods=ms)
    assert env.reset(seed=1)[0].shape == (14, 31, 28)


@pytest.mark.parametrize(("name", "rules"), [("dash", "arcade"), ("ms", "ms")])
def test_a_layer_reaches_the_web_page(cli, tmp_path, name, rules):
    mods, log = ("--mods", EXAMPLES / f"{name}.py"), tmp_path / "log"
    cli("simulate", *mods, "--rules", rules, "--frames", 5, "--log", log)
    cli("replay", log, "--html", plain := tmp_path / "plain.html")
    cli("replay", log, "--html", layered := tmp_path / "layered.html", *mods)
    assert layered.stat().st_size > plain.stat().st_size + 100


@pytest.mark.parametrize(
    ("name", "rules"), [("dash", "course"), ("portals", "course"), ("ms", "ms")]
)
def test_a_pickled_game_plays_on_in_another_process(name, rules):
    game = load_game(rules=rules, mods=example(name))
    for frame in range(120):
        game.step([game.commands[-1]()] if name == "dash" and frame == 110 else [])
    code = "import pickle, sys; g = pickle.load(sys.stdin.buffer); g.step(); print(g.digest())"
    there = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(game))
    game.step()
    assert there.decode().strip() == game.digest()
