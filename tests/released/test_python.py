"""A program written against the released Python API still runs, and gets the same answers."""

import dataclasses
import inspect
import json
import pkgutil
import random
import runpy
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gymnasium
import pytest

from pacman import Direction, InputError, Mods, load_game
from pacman.batch import play_games
from pacman.bots import Bot, connect, connect_ghost
from pacman.bus import Event, EventBus, FrameAdvanced, LifeLost, MazeFrame
from pacman.commands import Command, Move
from pacman.env import PLANES
from pacman.testing import scenario
from tests.released.support import RELEASES, assert_holds, expected

ENVIRONMENTS = ["pacman.env:PacmanBus/Course-v0", "pacman.env:PacmanBus/Arcade-v0"]
REQUIRED = "required"

each_release = pytest.mark.parametrize("release", RELEASES)


def parameters_of(function):
    return [
        [each.name, each.kind.name, REQUIRED if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def assert_takes(function, released):
    now = parameters_of(function)
    released = [each for each in released if not each[1].startswith("VAR")]  # these have no names
    positional = [each for each in released if each[1].startswith("POSITIONAL")]
    assert now[: len(positional)] == positional, function
    assert [each for each in now if each in released] == released, function
    added = [each for each in now if each not in released and not each[1].startswith("VAR")]
    assert [name for name, _, default in added if default == REQUIRED] == [], function


async def handed_out():
    """One of each object that a program is given, whose class it cannot or need not name."""
    found = {"game": load_game(), "bus": EventBus.private(), "direction": Direction.UP, "bot": Bot}

    class Watcher:
        def choose(self, view):
            found.update(view=view, figure=view.ghosts[0], area=view.area, tile=view.pacman.tile)

    class GhostWatcher:
        def choose(self, view, ghost):
            found["ghost_view"] = view

    class SmallWatcher:
        def choose(self, view):
            found[name] = view

    for name in ("snake", "eatbean", "quickhit", "ufo"):
        async with scenario(game=name, bot=SmallWatcher) as game:
            await game.advance(30)

    def chase(sight):
        found["sight"] = sight
        return 0, 0

    mods = Mods()
    mods.ghost("sue", "u", chase)
    mods.pellet("heart", "+", 1, effect=lambda game: found.update(effects=game))
    async with scenario("%.+P    u %", mods=mods, mode="chase") as game:
        connect(Watcher(), game.bus)
        connect_ghost(GhostWatcher(), game.bus, "sue")
        await game.advance(106)
    return {**found, "mods": mods, "scenario": game, "screen": game.screen}


def batch():
    with ThreadPoolExecutor(1) as executor:
        results = play_games(
            range(3),
            game="pacman",
            bot=runpy.run_path("own/bot.py")["Greedy"],
            config="own/extended.json",
            map="own/modded.txt",
            rules="extended",
            mods=runpy.run_path("own/mods.py")["mods"],
            frames=600,
            executor=executor,
        )
        return json.loads(json.dumps(list(results)))


def episode(name):
    with gymnasium.make(name, frameskip=4) as env:
        grid, first = env.reset(seed=3)
        chance, rewards, checksum = random.Random(1), [], 0
        for _ in range(150):
            grid, reward, terminated, truncated, last = env.step(int(chance.random() * 5))
            rewards.append(reward)
            checksum = zlib.crc32(grid.tobytes(), checksum)
        return {
            "spaces": [int(env.action_space.n), list(grid.shape), str(grid.dtype)],
            "limit": env.spec.max_episode_steps,
            "info": [first, last],
            "ended": [terminated, truncated],
            "rewards": rewards,
            "grids": checksum,
        }


@each_release
def test_every_released_name_is_where_it_was_and_takes_the_same_arguments(release):
    for name, released in expected("names", release).items():
        found = pkgutil.resolve_name(name.replace("games.maze.events", "bus"))  # the upgrade step
        if released is not None:
            assert_takes(found, released)


@each_release
async def test_every_released_member_is_still_there_and_takes_the_same_arguments(release):
    objects = await handed_out()
    for name, released in expected("members", release).items():
        owner, member = name.split(".")
        found = getattr(objects[owner], member)
        if released is not None:
            assert_takes(found, released)


def test_events_and_commands_are_still_frozen_values():
    event = LifeLost(lives=1, ghost="ghost-1", frame=7)
    assert event == LifeLost(lives=1, ghost="ghost-1")
    assert Move("up") == Move(Direction.UP)
    for value, base, field in [(event, Event, "lives"), (Move("up"), Command, "direction")]:
        assert isinstance(value, base)
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, field, None)
    assert issubclass(MazeFrame, FrameAdvanced)
    assert isinstance(load_game().picture(), MazeFrame)


def test_a_file_that_cannot_be_used_still_raises_an_input_error_which_is_a_value_error(files):
    with pytest.raises(InputError) as caught:
        load_game(map="missing.txt")
    assert isinstance(caught.value, ValueError)


def test_a_batch_gives_the_released_results(files):
    assert_holds(batch(), expected("results")["batch"])


def test_the_planes_keep_their_names_and_order():
    assert list(PLANES) == expected("results")["planes"]


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_an_agent_gets_the_released_observations_and_rewards(name):
    assert_holds(episode(name), expected("results")[name])


def test_the_environment_takes_every_released_argument(files, cli):
    mods = runpy.run_path("own/mods.py")["mods"]
    own = {"config": "own/extended.json", "map": "own/modded.txt", "rules": None, "mods": mods}
    pictures = {"obs_type": "rgb", "render_mode": "rgb_array"}
    with gymnasium.make(ENVIRONMENTS[1], **pictures) as env:
        assert (env.reset(seed=1)[0].shape, env.render().shape) == ((288, 224, 3), (576, 448, 3))
    with gymnasium.make(ENVIRONMENTS[0], **own, log_dir="episodes", max_episode_steps=1) as env:
        _, info = env.reset(seed=1)
        assert (info["lives"], Path(info["log"]).parent.name) == (4, "episodes")
        env.reset(options={"log": "one.jsonl"})
        *_, truncated, info = env.step(0)
        assert (truncated, info["frame"]) == (True, 101)
    assert cli("replay", "one.jsonl", "--verify", "--mods", "own/mods.py").status == 0
