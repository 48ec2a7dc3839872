import json
from random import Random

import pytest

from pacman import InputError, load_game
from pacman.app.wiring import wire
from pacman.batch import play_games
from pacman.bots import connect_ghost
from pacman.bus import EventBus, GhostDecided
from pacman.commands import SteerGhost
from pacman.core import DIRECTIONS
from pacman.loading.players import player_for
from pacman.rules.sets import NAMES
from pacman.testing import scenario
from tests.support.files import ROOT

# The ghost can go up or right. Up is nearer to Pac-Man, and right leads to a dead end.
FORK = "%%%%%%%\n%...P.%\n%.%%%%%\n%G...%%\n%%%%%%%"


class Says:
    def __init__(self, answer=None):
        self.answer, self.asked = answer, []

    def choose(self, view, ghost):
        self.asked.append((ghost.next_tile, view.ways))
        return self.answer


class Fickle:
    """Gives any answer, open or not, and notes each question."""

    def __init__(self, answers):
        self.answers, self.random, self.asked = answers, Random(1), []

    def choose(self, view, ghost):
        assert ghost in view.ghosts
        answer = self.random.choice(self.answers)
        self.asked.append((view.frame + 1, ghost.id, ghost.next_tile, set(view.ways), answer))
        return answer


def decisions_of(game, bot, frames):
    """Play that many frames, or until a while into the second level."""
    bus, decisions = EventBus.private(), []
    bus.subscribe(GhostDecided, decisions.append)
    simulation = wire(game, bus, players=[player_for("pacman", "autopilot")])
    connect_ghost(bot, bus)
    simulation.begin()
    while simulation.running and game.frame < frames:
        simulation.advance()
        bus.raise_failures()
        if game.level.number > 1:
            frames = min(frames, game.frame + 300)
    return decisions


def assert_one_question_each(asked, decisions):
    steered = [decision for decision in decisions if decision.reason == "steered"]
    answered = [question for question in asked if question[-1]]
    assert len(steered) > 20
    assert [(d.frame, d.ghost, d.tile) for d in steered] == [each[:3] for each in answered]
    for decision, (*_, ways, answer) in zip(steered, answered, strict=True):
        assert decision.chosen in ways
        assert (decision.chosen is answer) == (answer in ways)


@pytest.mark.parametrize("rules", NAMES)
def test_each_choice_follows_one_question_about_its_tile(rules):
    game, bot = load_game(rules=rules, seed=3), Fickle(DIRECTIONS)
    decisions = decisions_of(game, bot, 6500)
    assert_one_question_each(bot.asked, decisions)
    assert game.level.number > 1
    own = [d for d in decisions if d.reason not in ("steered", "reversal", "home")]
    assert all(decision.early for decision in own)  # and so overruled
    if rules != "course":
        assert any(d.mode == "frightened" and d.reason == "steered" for d in decisions)


@pytest.mark.parametrize("seed", range(6))
def test_that_holds_at_any_speed_and_with_some_choices_left_to_the_ghost(seed, write):
    random, config = Random(seed), json.loads((ROOT / "config/extended.json").read_text())
    config["map"], config["numLives"] = str(ROOT / "config/extended.txt"), 9
    for level in config["levels"]:
        level["ghostSpeed"] = {m: random.choice([0.7, 3.3, 8, 16]) for m in level["ghostSpeed"]}
    game = load_game(write("config.json", json.dumps(config)), seed=seed)
    bot = Fickle([*DIRECTIONS, None])
    assert_one_question_each(bot.asked, decisions_of(game, bot, 1500))


@pytest.mark.parametrize("rules", NAMES)
def test_a_bot_that_always_says_none_changes_nothing(rules):
    plain = list(play_games([2], rules=rules, frames=1500))
    assert list(play_games([2], rules=rules, frames=1500, ghost_bots={"all": Says})) == plain


@pytest.mark.parametrize("rules", NAMES)
def test_a_ghost_bot_can_try_each_way_on_a_fork(rules):
    tried = []

    class Searcher:
        def choose(self, view, ghost):
            for way in view.ways:
                events = view.fork().step([SteerGhost(ghost.id, way)])
                turns = [e for e in events if isinstance(e, GhostDecided) and e.ghost == ghost.id]
                tried.append((ghost.next_tile, way) in [(e.tile, e.chosen) for e in turns])
            return max(view.ways)

    list(play_games([1], rules=rules, frames=500, ghost_bots={"all": Searcher}))
    assert len(tried) > 10
    assert all(tried)


async def test_the_bot_is_told_the_open_ways_and_at_a_dead_end_the_way_back():
    bot = Says("right")
    async with scenario(FORK, mode="chase") as game:
        connect_ghost(bot, game.bus, "ghost-1")
        first, second = await game.until(GhostDecided), await game.until(GhostDecided)
    assert (first.chosen, second.chosen) == ("right", "left")
    assert bot.asked == [((1, 3), {"up": (1, 2), "right": (2, 3)}), ((4, 3), {"left": (3, 3)})]


async def test_connecting_to_a_ghost_that_is_not_there_fails():
    async with scenario(FORK) as game:
        connect_ghost(Says(), game.bus, "sue")
        with pytest.raises(InputError, match=r"no ghost 'sue'.*choose from: ghost-1, all"):
            await game.advance()


def test_a_ghosts_own_bot_comes_before_that_of_all():
    own, others = Fickle(DIRECTIONS), Fickle(DIRECTIONS)
    bots = {"all": lambda: others, "ghost-2": lambda: own}
    list(play_games([1], frames=400, ghost_bots=bots))
    assert {question[1] for question in own.asked} == {"ghost-2"}
    assert {question[1] for question in others.asked} == {"ghost-1", "ghost-3", "ghost-4"}
