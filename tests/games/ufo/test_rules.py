import json
import random
from itertools import pairwise
from unittest.mock import Mock

import pytest

from pacman import InputError
from pacman.batch import play_games
from pacman.bus import GameOver, ScoreChanged
from pacman.core import Rng, Tile
from pacman.games.ufo.commands import Finish, Shoot
from pacman.games.ufo.discs import Disc, DiscCreator
from pacman.games.ufo.events import (
    TOP,
    DiscEscaped,
    DiscHit,
    DiscLaunched,
    DiscsCollided,
    RoundStarted,
    ShotMissed,
)
from pacman.games.ufo.game import UfoGame
from tests.support.files import lines_of, read_log, write_log
from tests.support.ufo import idle, of_kind, sky_with, started


def shoot_all(game, most):
    """Play to the end, and hit the first `most` discs as they appear."""
    events = []
    while game.outcome == "running":
        poses = game.picture().poses[: most - game.picture().hits]
        events += game.step([Shoot(*pose.at) for pose in poses])
    return events


def test_nothing_flies_and_no_shot_counts_until_the_start():
    game = UfoGame.load()
    idle(game, 200)
    assert game.step([Shoot(0, 0)]) == []
    assert game.own_result() == {"round": 0, "discs": 0, "hits": 0, "shots": 0}


@pytest.mark.parametrize(("colour", "points"), [("green", 1), ("yellow", 2), ("red", 3)])
def test_a_disc_scores_by_its_colour_and_only_once(colour, points):
    game = sky_with((colour, 1, 2, 0, 0))
    assert game.step([Shoot(1, 2), Shoot(1, 2)]) == [
        DiscHit(1, colour, points, (1, 2)),
        ScoreChanged(points, points),
        ShotMissed((1, 2)),
    ]


@pytest.mark.parametrize(("colour", "radius"), [("green", 0.7), ("yellow", 0.6), ("red", 0.5)])
def test_a_shot_hits_within_the_discs_circle(colour, radius):
    game = sky_with((colour, 0, 0, 0, 0))
    game.step([Shoot(0.72 * radius, 0.72 * radius), Shoot(0.7 * radius, -0.7 * radius)])
    assert (game.own_result()["shots"], game.own_result()["hits"]) == (2, 1)


def test_a_click_hits_every_disc_under_it():
    game = sky_with(("green", 0, 0, 0, 0), ("red", 0.5, 0, 0, 0), ("yellow", 3, 0, 0, 0))
    game.step([Shoot(0.3, 0)])
    assert (game.picture().score, [pose.number for pose in game.picture().poses]) == (4, [3])


def test_a_shot_is_judged_at_the_moment_that_was_seen():
    game = sky_with(("red", -7, 0, 100, 0))  # two units a frame
    idle(game, 4)
    assert of_kind(game.step([Shoot(-2, 0)]), DiscHit) == []  # between its places on two frames
    hit, _ = game.step([Shoot(-2, 0, seen=game.frame - 2.5)])
    assert hit.at == (-2, -0.01)


def test_a_shot_reaches_back_only_ten_frames_and_never_forward():
    game = sky_with(("red", -7, 0, 100, 0))
    idle(game, 12)
    assert not of_kind(game.step([Shoot(-7, 0, seen=0), Shoot(19, -0.3, seen=10**6)]), DiscHit)
    assert of_kind(game.step([Shoot(-1, 0, seen=0)]), DiscHit)


def test_a_shot_cannot_hit_a_disc_that_was_not_yet_visible():
    game = sky_with(("red", -7, 0, 0, 0))
    assert game.step([Shoot(-7, 0, seen=game.frame - 1)]) == [ShotMissed((-7, 0))]


def test_ten_rounds_have_the_fibonacci_numbers_of_discs():
    counts = []
    for event in of_kind(idle(started()), RoundStarted | DiscLaunched):
        counts += [0] if isinstance(event, RoundStarted) else [counts.pop() + 1]
    assert counts == [1, 1, 2, 3, 5, 8, 13, 21, 34, 55]


@pytest.mark.parametrize(("rate", "frames"), [(5, 10), (3, 17), (1, 50)])
def test_at_most_five_discs_are_launched_each_second(rate, frames):
    launches = of_kind(idle(started(rounds=[2] * 12, launchRate=rate)), DiscLaunched)
    assert min(b.frame - a.frame for a, b in pairwise(launches)) == frames


def test_a_disc_starts_at_either_side_from_0_to_8_high_and_flies_inward():
    launches = of_kind(idle(started()), DiscLaunched)
    assert {disc.at for disc in launches} == {(x, y) for x in (-7, 7) for y in range(9)}
    assert all(disc.at[0] * disc.velocity[0] < 0 for disc in launches)
    assert {disc.colour for disc in launches} == {"green", "yellow", "red"}


def test_no_disc_is_thrown_out_of_the_top_of_the_sky():
    game = started()
    while game.outcome == "running":
        game.step()
        assert all(pose.at[1] + pose.radius <= TOP for pose in game.picture().poses)


def test_a_disc_goes_back_to_the_pool_below_minus_six():
    game = sky_with(("red", 0, -1.1, 0, 0))  # it falls 4.9 in a second
    disc = game.state.discs[0]
    assert idle(game, 50) == []
    assert game.step() == [DiscEscaped(1)]
    assert game.state.factory.throw(2, 7000, Rng(1)) is disc


def test_a_disc_from_the_pool_equals_a_new_one():
    factory = DiscCreator()
    used = factory.throw(1, 7000, Rng(1))
    used.move_to(used.body._replace(x=5))
    factory.take_back(used)
    again, new = (factory.create(Tile(7, 3), 2, Rng(5)) for _ in range(2))
    assert (again is used, new is used) == (True, False)
    assert again == new


def test_the_pool_is_no_part_of_a_position():
    twin = (game := started()).fork()
    game.state.factory.take_back(Disc(Tile(7, 0)))
    assert game.state == twin.state
    assert (game.snapshot(), hash(game.snapshot())) == (twin.snapshot(), hash(twin.snapshot()))


def test_the_frame_of_a_recent_shot_is_part_of_a_position():
    early, late = sky_with(), sky_with()
    for game, commands in ((early, [[Shoot(0, 0)], []]), (late, [[], [Shoot(0, 0)]])):
        for keys in commands:
            game.step(keys)
    assert early.snapshot() != late.snapshot()  # the two misses fade on different frames


def test_a_game_makes_only_as_many_discs_as_fly_at_once(monkeypatch):
    monkeypatch.setattr("pacman.games.ufo.discs.Disc", new_disc := Mock(wraps=Disc))
    shoot_all(hitter := started(), 143)
    assert (hitter.state.launched, new_disc.call_count) == (143, 1)
    new_disc.reset_mock()
    idle(started())
    assert 10 < new_disc.call_count < 20


@pytest.mark.parametrize(("mode", "factor"), [("easy", 0.5), ("hard", 1.5), ("infinite", 1)])
def test_a_mode_multiplies_the_speed(mode, factor):
    normal, ours = (of_kind(idle(started(m), 70), DiscLaunched)[0] for m in (None, mode))
    assert ours.velocity == pytest.approx(
        (normal.velocity[0] * factor, normal.velocity[1]), abs=0.02
    )


def test_later_rounds_are_faster_up_to_the_thirtieth():
    game, speeds = started("infinite", rounds=[1]), {}
    while game.state.round < 32:
        game.step()
        speeds[game.state.round] = game.disc_speed / 2000  # units a second
    assert [speeds[n] for n in (1, 2, 10, 30, 31)] == [3.5, 3.675, 5.075, 8.575, 8.575]


def test_the_game_ends_when_the_last_disc_has_gone():
    gone, _, over = idle(started(rounds=[1]))[-3:]
    assert (gone, over, over.frame) == (DiscEscaped(1), GameOver("lost", 0), gone.frame)


@pytest.mark.parametrize(("hits", "outcome"), [(57, "lost"), (58, "won")])
def test_hitting_two_fifths_of_the_discs_wins(hits, outcome):
    shoot_all(game := started(), hits)
    assert (game.own_result()["hits"], game.outcome, game.high_score().level_no) == (
        hits,
        outcome,
        10,
    )


def test_in_infinite_mode_the_rounds_repeat():
    rounds = of_kind(idle(game := started("infinite", rounds=[1, 2]), 1500), RoundStarted)
    assert [(r.round, r.discs) for r in rounds[:5]] == [(1, 1), (2, 2), (3, 1), (4, 2), (5, 1)]
    assert game.outcome == "running"


@pytest.mark.parametrize(
    ("hits", "launched", "outcome"),
    [(9, 9, "lost"), (58, 80, "won"), (79, 200, "lost"), (80, 200, "won")],
)
def test_finishing_an_infinite_game_wins_with_two_fifths_of_143_and_of_all_discs(
    hits, launched, outcome
):
    game = started("infinite")
    game.state.hits, game.state.launched = hits, launched
    assert game.step([Finish()])[-1] == GameOver(outcome, 0)


def test_no_other_game_can_be_finished_early():
    assert sky_with().step([Finish()]) == []


@pytest.mark.parametrize("flight", ["kinematic", "physical"])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_player_does_every_disc_is_hit_or_escapes_once(flight, seed):
    game, chance, events = (
        started(seed=seed, rounds=[3, 20], flight=flight),
        random.Random(seed),
        [],
    )
    while game.outcome == "running":
        shot = Shoot(chance.uniform(-8, 8), chance.uniform(-6, 10), game.frame * chance.random())
        events += game.step([shot] * chance.randrange(3))
    assert sorted(e.disc for e in of_kind(events, DiscHit | DiscEscaped)) == list(range(1, 24))
    assert sum(hit.points for hit in of_kind(events, DiscHit)) == game.picture().score
    assert flight == "physical" or not of_kind(events, DiscsCollided)


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"flight": "magic"}, "flight: expected kinematic or physical, found 'magic'"),
        ({"rounds": []}, "rounds: the list needs at least 1"),
        ({"rounds": [3, 0]}, r"rounds\[1\]: 0 is too small"),
        ({"launchRate": 6}, "launchRate: 6 is too large; the limit is 5"),
        ({"winPercent": 101}, "winPercent: 101 is too large"),
        ({"speed": "fast"}, "speed: expected a finite number"),
        ({"game": "snake"}, "this config is for 'snake'"),
    ],
)
def test_a_bad_config_is_named_with_its_place_and_cause(write, config, words):
    with pytest.raises(InputError, match=f"bad: .*{words}"):
        UfoGame.load(write("bad", json.dumps(config)))


@pytest.mark.parametrize(
    "damage",
    [
        {"x": "1"},
        {"x": True},
        {"y": None},
        {"y": 10**400},
        {"y": float("inf")},
        {"seen": float("nan")},
        {"seen": [1]},
        {"name": "set_flight"},
        {"name": "set_flight", "flight": ["physical"]},
    ],
)
def test_a_damaged_command_in_a_log_is_one_message(cli, tmp_path, damage):
    cli("simulate", "ufo", "--frames", 200, "--log", log := tmp_path / "log")
    lines_of(lines := read_log(log), "command")[1].update(damage)
    status, _, err = cli("replay", write_log(log, lines), "--verify")
    assert (status, err.count("\n"), str(log) in err) == (2, 1, True)


def test_the_bot_wins_as_a_person_would_with_misses_and_escapes():
    for game in play_games(range(3), game="ufo"):
        assert game["outcome"] == "won"
        assert game["hits"] < min(game["shots"], 130)
