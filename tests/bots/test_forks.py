"""`view.fork()`, `game.view()` and the bot that is built on them."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

from pacman import load_game
from pacman.app.wiring import wire
from pacman.batch import play_games
from pacman.bots import connect, lookahead
from pacman.bots.players import RandomBot, starting_after
from pacman.bus import Event, EventBus, ScoreChanged
from pacman.commands.control import Rewind
from pacman.rules.sets import NAMES
from pacman.runtime.practice import PracticeSimulation
from pacman.runtime.recording import Recording
from pacman.testing import scenario

MEMBERS = (
    *("pacman", "ghosts", "pellets", "power_pellets", "walls", "doors", "area", "fruit"),
    *("frame", "score", "lives", "level_no", "blue_left"),
)


class Checker(RandomBot):
    """Compares each view with that of its fork."""

    def __init__(self):
        super().__init__()
        self.views = []

    def choose(self, view):
        for other in (view.fork().view(), view.fork().view().fork().view()):
            for name in MEMBERS:
                assert getattr(other, name) == getattr(view, name), name
            assert other.legal_moves() == view.legal_moves()
        self.views.append(view)
        return super().choose(view)


def play(game, bot, frames, start=0):
    bus = EventBus.private()
    simulation = wire(game, bus, players=[starting_after(start, lambda own: connect(bot, own))])
    simulation.begin()
    while simulation.running and game.frame < frames:
        simulation.advance()
        bus.raise_failures()


@pytest.mark.parametrize("rules", NAMES)
def test_a_games_view_equals_the_view_from_events(rules):
    play(load_game(rules=rules, seed=2), bot := Checker(), 900)
    assert len(bot.views) > 300


def test_a_bot_that_starts_late_can_fork():
    play(load_game(), bot := Checker(), 130, start=120)
    assert bot.views[0].frame == 120


async def test_a_fork_in_a_scenario_publishes_nothing():
    class Searcher:
        def choose(self, view):
            seen = len(events)
            view.fork().play_to_choice("left")
            asked.append(len(events) - seen)

    events, asked = [], []
    async with scenario("%%%%%%\n%..P.%\n%.%%.%\n%%%%%%") as game:
        connect(Searcher(), game.bus)
        game.bus.subscribe(Event, events.append)
        await game.until(ScoreChanged)
    assert set(asked) == {0}


async def test_a_bot_forks_after_a_rewind_and_an_older_view_of_that_frame_does_not():
    game, bus, bot = load_game(), EventBus.private(), Checker()
    simulation = PracticeSimulation(Recording(game), bus)
    connect(bot, bus)
    await simulation.start()
    for _ in range(110):
        await simulation.tick()
    bus.publish(Rewind())
    await simulation.tick()
    old, new = (view for view in bot.views if view.frame == 108)
    assert new.fork().frame == 108
    with pytest.raises(RuntimeError, match="of frame 108, and its game has moved on"):
        old.fork()


def test_a_kept_view_stays_as_it_was_and_refuses_to_fork():
    game = load_game()
    game.play_to_choice()
    view = game.view()
    pellets, pos = set(view.pellets), game.picture().pacman.pos
    game.play_to_choice("left")
    assert (view.pellets, view.pacman.pos) == (pellets, pos)
    with pytest.raises(RuntimeError, match="of frame 100, and its game has moved on"):
        view.fork()


def test_a_fork_has_its_own_chance_and_its_own_next_maze():
    def future(game):
        maze = game.setup.next_map(1, game.state.map_seed)
        return game.state.rng.below(2**60), maze

    game = load_game(rules="marathon")
    view = game.view()
    futures = [future(each) for each in (game.fork(), view.fork(), view.fork())]
    assert [len(set(part)) for part in zip(*futures, strict=True)] == [3, 3]
    assert future(game.view().fork()) == futures[1]


def test_lookahead_imports_only_public_names():
    for node in ast.walk(ast.parse(Path(lookahead.__file__).read_text(encoding="utf-8"))):
        assert not isinstance(node, ast.Import)
        if isinstance(node, ast.ImportFrom):
            # Importing `pacman` itself from inside the package would point upward.
            module = "pacman" if node.module == "pacman.core" else node.module
            assert {name.name for name in node.names} <= set(import_module(module).__all__)
        if isinstance(node, ast.Attribute) and node.attr.startswith(("_", "state", "setup")):
            assert ast.unparse(node.value) == "self"


def test_lookahead_stays_alive_and_a_seed_gives_the_same_game():
    first, again = play_games([1, 1], bot=lookahead.Lookahead, rules="arcade", frames=1200)
    assert first == again
    assert first["deaths"] == []
    assert first["score"] > 700
