"""Every ghost gets out of its house."""

import json
import random

import pytest

from pacman import InputError
from pacman.bus import GhostDecided
from pacman.commands import Arrange, SteerGhost
from pacman.core import Direction
from pacman.explain.wording import sentence
from pacman.logbook.lines import as_read_back
from pacman.rules.sets import NAMES
from pacman.runtime.logged_games import game_from_header
from pacman.testing.options import ScenarioOptions
from tests.support.mazes import reachable

READY = 100
ROUND = 20  # frames: 10 of scatter and 10 of chase
MODES = {"scatter": 0.34, "chase": 0.34, "frightened": 600}

# Pac-Man stays below the house and the door is above it, so no chasing ghost takes the door.
WIDE = [
    "%%%%%%%%%%%",
    "%o........%",
    "%.%%%-%%%.%",
    "%.%     %.%",
    "%.%     %.%",
    "%.%  G  %.%",
    "%.%%%%%%%.%",
    "%.........%",
    "%%%%%P%%%%%",
    "%%%%%%%%%%%",
]


def wide_game(scatter=0.0, chase=0.68):
    modes = {"scatter": scatter, "chase": chase, "frightened": 1}
    return ScenarioOptions(WIDE, rules="extended", ghost_speed=8, mode_lengths=modes).load(1)


def is_out(game, ghost):
    maze = game.level.board.maze
    return maze.pacman_can_reach(ghost.tile(maze))


def decisions_inside(game, frames):
    """Play until the first ghost is out, or for this many frames."""
    found = []
    while game.frame < frames and not is_out(game, game.state.ghosts[0]):
        found += [event for event in game.step() if isinstance(event, GhostDecided)]
    return found


def as_released(game):
    header = as_read_back(game.header())
    header.pop("leads_out", None)
    return game_from_header(header, "an old log")


def random_house(seed):
    """A house with blocks, inner doors and doors on any side. Pac-Man stays in a niche."""
    chance = random.Random(seed)
    width, height = chance.randint(2, 12), chance.randint(1, 7)
    while True:
        inside = [chance.choices(" %-", [12, 2, 1], k=width) for _ in range(height)]
        wall = [["%"] * (width + 2)]
        house = [*wall, *(["%", *row, "%"] for row in inside), wall[0].copy()]
        edge = [(x, y) for x in range(1, width + 1) for y in (0, -1)]
        edge += [(x, y) for x in (0, -1) for y in range(1, height + 1)]
        for x, y in chance.sample(edge, chance.randint(1, 2)):
            house[y][x] = "-"
        ring = ["%", *"." * (width + 4), "%"]
        rows = [["%"] * (width + 6), ring, *(["%", ".", *row, ".", "%"] for row in house)]
        rows += [ring.copy(), [*"%P", *"%" * (width + 4)], ["%"] * (width + 6)]
        rows[1][1] = "o"
        free = [(x, y) for x, y in sorted(reachable(rows, (1, 1), "%")) if rows[y][x] == " "]
        if free:
            x, y = chance.choice(free)
            rows[y][x] = "G"
            return ["".join(row) for row in rows], width * height + 2


def random_game(seed, rules):
    rows, tiles = random_house(seed)
    speeds = {"scatter": 8, "chase": 8, "frightened": 8}
    return ScenarioOptions(rows, rules=rules, ghost_speed=speeds, mode_lengths=MODES).load(
        seed
    ), tiles


@pytest.mark.parametrize("rules", [name for name in NAMES if name != "original"])
@pytest.mark.parametrize("blue", [False, True])
def test_every_ghost_gets_out_of_any_house(rules, blue):
    for seed in range(40):
        game, tiles = random_game(seed, rules)
        blue = blue and game.setup.rule_set.has_blue_time
        # A tile takes 2 frames, or 16 in the arcade's house. The ghost reaches its first decision,
        # and after a round it can arrive in 4 ways at each tile before it repeats one. Then it
        # takes a shortest path.
        bound = READY + ROUND + 16 * tiles if game.level.slow_speed else READY + ROUND + 12 * tiles
        decisions_inside(game, READY)
        game.step([Arrange(mode="frightened")] if blue else [])
        decisions_inside(game, bound)
        assert is_out(game, game.state.ghosts[0]), seed


def test_a_ghost_keeps_its_released_way_unless_it_has_circled_for_a_round():
    led = 0
    for seed in range(60):
        game, _ = random_game(seed, "extended")
        old, new = decisions_inside(as_released(game), 600), decisions_inside(game, 600)
        first = next((i for i, turn in enumerate(new) if turn.reason == "led_out"), None)
        assert new[:first] == old[:first]
        if first is not None:
            led += 1
            late = [(t.tile, t.heading) for t in new[:first] if t.frame >= new[0].frame + ROUND]
            assert (new[first].tile, new[first].heading) in late
    assert 0 < led < 60


def test_a_log_without_the_key_lets_the_ghost_circle():
    game = as_released(wide_game())
    decisions_inside(game, 1000)
    assert not is_out(game, game.state.ghosts[0])
    assert game.header().leads_out is None


def test_a_damaged_key_is_refused():
    with pytest.raises(InputError, match="leads_out: expected true or false"):
        game_from_header({**as_read_back(wide_game().header()), "leads_out": "no"}, "a log")


@pytest.mark.parametrize("rules", NAMES)
def test_the_bundled_games_have_no_such_key(rules):
    assert "leads_out" not in as_read_back(ScenarioOptions(rules=rules).load(1).header())


def test_an_endless_mode_does_not_keep_a_ghost_in():
    game = wide_game(chase=100_000)
    turns = decisions_inside(game, READY + 1800 + 12 * 16)
    assert is_out(game, game.state.ghosts[0])
    assert min(turn.frame for turn in turns if turn.reason == "led_out") > READY + 1800


def test_a_revived_ghost_is_led_out_again():
    game = wide_game()
    decisions_inside(game, 400)
    eaten = Arrange(mode="frightened", positions={"ghost-1": (5, 8)}, headings={"ghost-1": None})
    game.step([eaten])
    assert game.state.ghosts[0].state == "eyes"
    turns = decisions_inside(game, game.frame + 30 + ROUND + 12 * 16)
    assert (turns[0].rule, is_out(game, game.state.ghosts[0])) == ("pacman", True)
    assert "led_out" in [turn.reason for turn in turns]


def test_a_steered_ghost_stays_its_senders():
    game = wide_game()
    while "led_out" not in [getattr(event, "reason", "") for event in game.step()]:
        assert game.frame < 400
    game.step([SteerGhost("ghost-1", Direction.DOWN)])
    assert {turn.reason for turn in decisions_inside(game, 600)} == {"steered"}


def test_the_sentence_and_the_overlay_show_the_way_out():
    game = wide_game()
    while not (turns := [e for e in game.step() if getattr(e, "reason", "") == "led_out"]):
        assert game.frame < 400
    assert "It had been circling in the house, so it was led" in sentence(turns[0])
    assert game.overlay().plans[0].path[-2:] == ((5, 2), (5, 1))


def test_a_log_with_a_ghost_led_out_verifies_and_is_explained(cli, tmp_path):
    (tmp_path / "wide.lay").write_text("\n".join(WIDE))
    level = {"pacmanSpeed": 1, "ghostSpeed": {"chase": 8, "scatter": 8}}
    level["modeLengths"] = {"chase": 1, "scatter": 0}
    config = {"map": "wide.lay", "rules": "course", "numLives": 1, "levels": [level]}
    (tmp_path / "c.json").write_text(json.dumps(config))
    log = tmp_path / "log"
    cli("simulate", "--config", tmp_path / "c.json", "--bot", "idle", "--log", log)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    frame = next(line["frame"] for line in lines if line.get("reason") == "led_out")
    assert cli("replay", log, "--verify").status == 0
    assert "circling" in cli("explain", log, "--frame", frame).out
