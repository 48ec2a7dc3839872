import os
import random
import subprocess
import sys

import pytest

from pacman import InputError
from pacman.games.ufo.commands import SetFlight, Shoot
from pacman.games.ufo.discs import UNIT, Body, KinematicFlight
from pacman.games.ufo.events import DiscsCollided, FlightChanged
from pacman.games.ufo.physical_flight import PhysicalFlight
from tests.support.files import ROOT
from tests.support.ufo import idle, of_kind, sky_with, started

HEAD_ON = ("red", -2, 5, 5, 0), ("red", 2, 5, -5, 0)
RECORDING = ROOT / "tests/recordings/format-1-ufo.jsonl.gz"


def speeds(game):
    return [disc.velocity[0] for disc in game.state.discs]


@pytest.mark.parametrize("flight", ["kinematic", "physical"])
def test_gravity_is_9_8(flight):
    idle(game := sky_with(("green", -7, 2, 3, 4), flight=flight), 50)
    assert game.picture().poses[0].at == (-4, 1.1)  # 2 + 4 - 9.8 / 2


def test_in_kinematic_flight_discs_pass_through_each_other():
    assert idle(game := sky_with(*HEAD_ON), 40) == []
    assert [pose.at[0] for pose in game.picture().poses] == [2, -2]


def test_in_physical_flight_discs_collide():
    assert idle(game := sky_with(*HEAD_ON, flight="physical"), 40) == [DiscsCollided((1, 2))]
    assert speeds(game) == pytest.approx([-4.5125, 4.5125])  # 5 * 0.95 * 0.95


def test_a_larger_disc_is_heavier():
    idle(game := sky_with(("green", -2, 5, 5, 0), HEAD_ON[1], flight="physical"), 40)
    green, red = speeds(game)
    assert 49 * green + 25 * red == pytest.approx(49 * 5 - 25 * 5, abs=0.05)
    assert red > 7


@pytest.mark.parametrize(
    ("first", "then", "way"), [("kinematic", "physical", -1), ("physical", "kinematic", 1)]
)
def test_the_flight_is_switched_in_mid_air(first, then, way):
    idle(game := sky_with(*HEAD_ON, flight=first), 9)
    assert game.step([SetFlight(then), SetFlight(then)]) == [FlightChanged(then)]
    assert game.picture().poses[0].at == (-1, 4.804)
    idle(game, 30)
    assert speeds(game)[0] * way > 0


@pytest.mark.parametrize("apart", [0, 0.3])
def test_discs_that_overlap_at_the_switch_separate_without_gaining_speed(apart):
    game = sky_with(("red", 0, 5, 0, 0), ("red", apart, 5, 0, 0))
    game.step([SetFlight("physical")])
    idle(game, 20)
    one, other = (pose.at[0] for pose in game.picture().poses)
    assert (abs(one - other), speeds(game)) == (pytest.approx(1, abs=0.02), [0, 0])


def test_a_lone_disc_flies_the_same_path_in_both_flights():
    chance = random.Random(1)
    for _ in range(200):
        place = (chance.randrange(-20 * UNIT, 20 * UNIT) for _ in "xy")
        body = Body(*place, *(chance.randrange(-UNIT, UNIT) for _ in "xy"), UNIT // 2)
        assert PhysicalFlight().fly([body]) == KinematicFlight().fly([body])


def test_a_snapshot_from_any_frame_of_a_collision_plays_on_identically():
    def new_game():
        return started(rounds=[1] * 9 + [20], flight="physical", speed=1)

    game, saved, digests = new_game(), {}, {}
    while game.outcome == "running":
        if of_kind(game.step(), DiscsCollided):
            saved[game.frame] = game.snapshot()
        digests[game.frame] = game.digest()
    assert len(saved) > 5
    for snapshot in saved.values():
        (other := new_game()).restore(snapshot)
        idle(other, 30)
        assert other.digest() == digests[other.frame]


def test_pymunk_is_loaded_only_by_physical_flight():
    code = """if True:
        import sys
        from pacman.loading.game_list import GAMES, loader_of, view_of
        from pacman.cli import main
        from pacman.app.score_files import file_for
        from pacman.games.ufo.commands import SetFlight

        for name in GAMES:
            view_of(name).titles()
            file_for(loader_of(name).load(), print).read()
        for name in ("pacman", "ufo"):
            assert main(["simulate", name, "--frames", "300", "--no-log"]) == 0
        assert "pymunk" not in sys.modules
        loader_of("ufo").load().step([SetFlight("physical")])
        assert "pymunk" in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=os.environ, check=True)


@pytest.fixture
def no_pymunk(monkeypatch):
    monkeypatch.setitem(sys.modules, "pymunk", None)
    monkeypatch.delitem(sys.modules, "pacman.games.ufo.physical_flight")


@pytest.mark.usefixtures("no_pymunk")
def test_without_pymunk_a_config_or_a_log_that_needs_it_is_one_message(cli, write):
    config = write("config", "game = ufo\nflight = Physical")
    for words in (("simulate", "ufo", "--config", config), ("replay", RECORDING, "--verify")):
        status, _, err = cli(*words)
        assert (status, err.count("\n"), "pip install pymunk" in err) == (2, 1, True)


@pytest.mark.usefixtures("no_pymunk")
def test_without_pymunk_a_refused_switch_changes_nothing():
    before = (game := sky_with(*HEAD_ON)).snapshot()
    with pytest.raises(InputError, match="needs pymunk"):
        game.step([Shoot(-2, 5), SetFlight("physical")])
    assert game.snapshot() == before
