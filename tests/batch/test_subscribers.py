"""What a mods file subscribes to `EventBus()` hears every game that the mods are in, once."""

import pytest

from pacman.batch import play_games
from pacman.bus import EventBus, GameStarted
from pacman.testing import load_mods, scenario
from tests.support.own_code import EXECUTORS

MODS = "import pacman\nmods = pacman.Mods()\n"
SUBSCRIBER = """
import asyncio, pathlib
from pacman.bus import EventBus, GameStarted
def note(game):
    from names import HEARD
    with pathlib.Path(__file__).with_name(HEARD).open("a") as file:
        print(game.seed, file=file)
async def note_later(game):
    await asyncio.sleep(0)
    note(game)
EventBus().subscribe(GameStarted, note)
EventBus().subscribe(GameStarted, note_later)
"""


@pytest.fixture(params=[SUBSCRIBER, "import spy"], ids=["in the file", "in its module"])
def mods(request, write):
    write("names.py", "HEARD = 'heard'")
    write("spy.py", SUBSCRIBER)
    return write("mods.py", MODS + request.param)


def heard(mods):
    return "".join(sorted(mods.with_name("heard").read_text().split()))


@pytest.mark.parametrize("jobs", [1, 2])
def test_on_the_command_line(cli, mods, jobs):
    assert cli("simulate", "--mods", mods, "--frames", 5, "--games", 3, "--jobs", jobs).status == 0
    assert heard(mods) == "112233"


@pytest.mark.parametrize("kind", EXECUTORS)
def test_on_any_executor_and_with_the_same_results(mods, kind):
    with EXECUTORS[kind]() as executor:
        results = list(play_games([1, 2, 3], mods=mods, frames=120, executor=executor))
    assert (heard(mods), results) == ("112233", list(play_games([1, 2, 3], frames=120)))


async def test_with_loaded_mods_in_a_scenario_and_in_a_batch_inside_an_event_loop(mods):
    load_mods(mods)
    loaded = load_mods(mods).replacing({})
    async with scenario(mods=loaded, seed=1):
        list(play_games([2], mods=loaded, frames=5))
    assert heard(mods) == "1122"


@pytest.mark.parametrize("new_bus", [EventBus, EventBus.private])
async def test_in_each_scenario_on_a_bus_of_the_tests_own(mods, new_bus):
    bus, loaded = new_bus(), load_mods(mods)
    for seed in (1, 2):
        async with scenario(mods=loaded, seed=seed, bus=bus):
            pass
    assert heard(mods) == "1122"


def test_a_subscriber_can_command_its_game(write):
    code = """
from pacman.bus import EventBus, FrameAdvanced
from pacman.commands import Quit
bus = EventBus()
bus.subscribe(FrameAdvanced, lambda event: event.frame == 7 and bus.publish(Quit()))
"""
    results = play_games([1, 2], mods=write("mods.py", MODS + code))
    assert [result["frames"] for result in results] == [7, 7]


def test_a_subscribers_failure_on_a_worker_names_its_line(cli, write):
    code = "from pacman.bus import *\nEventBus().subscribe(GameStarted, lambda _: 1 / 0)"
    mods = write("mods.py", MODS + code)
    status, _, err = cli("simulate", "--mods", mods, "--games", 2, "--jobs", 2)
    assert (status, f"division by zero (in {mods}, line 4)" in err) == (2, True)


def test_a_batch_leaves_the_programs_own_bus_alone(mods):
    games = []
    results = play_games([1], mods=mods, frames=5)
    assert not EventBus().has_subscribers
    EventBus().subscribe(GameStarted, games.append)
    assert (len(list(results)), games) == (1, [])
