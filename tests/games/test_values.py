"""Every game is a value: it can be forked, compared and pickled. Listing a game tests it here."""

import pickle
import random
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from inspect import signature
from types import MemberDescriptorType

import pytest

from pacman.app.wiring import wire
from pacman.bus import EventBus
from pacman.commands.command import GameCommand
from pacman.core import Rng
from pacman.core.value import Value
from pacman.loading.game_list import GAMES, game_class, loader_of
from pacman.loading.players import player_for

pytestmark = pytest.mark.parametrize(
    ("name", "rules"), [(name, rules) for name in GAMES for rules in game_class(name).rule_names]
)

FRAMES = 700
FUTURE = 150  # the frames for which two games are compared
SEED = 3

COPIES = {
    "fork": lambda game: game.fork(),
    "deepcopy": deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


def load(name, rules, seed=SEED):
    return loader_of(name).load(rules=rules, seed=seed)


@cache
def script(name, rules):
    """Return the autopilot's commands for each frame, so that no test knows a game's commands."""
    game, bus, commands = load(name, rules), EventBus.private(), [[] for _ in range(FRAMES + 1)]
    bus.subscribe(GameCommand, lambda command: commands[game.frame].append(command))
    simulation = wire(game, bus, players=[player_for(name, "autopilot")])
    simulation.begin()
    while simulation.running and game.frame < FRAMES:
        simulation.advance()
    bus.raise_failures()
    return commands


def play(game, frames):
    """Play on by the script, and return all that can be seen of each frame."""
    commands = script(game.name, game.setup.rules)[game.frame :][:frames]
    return [(game.step(keys), game.picture()) for keys in commands]


def future(game):
    return play(game, FUTURE), game.digest()


@pytest.fixture
def positions(name, rules):
    """One game, before its first frame and then at three random frames."""

    def at_each_stop():
        game = load(name, rules)
        for frame in (0, *sorted(random.Random(name + rules).sample(range(FRAMES - FUTURE), 3))):
            play(game, frame - game.frame)
            yield game

    return at_each_stop()


def attributes(item):
    """Like `vars`, but with the slots too."""
    members = (member for kind in type(item).__mro__ for member in vars(kind).values())
    slots = [member.__name__ for member in members if isinstance(member, MemberDescriptorType)]
    return {name: getattr(item, name) for name in slots} | getattr(item, "__dict__", {})


def parts_of(item, owners=()):
    """Yield `item` and its parts, caches included. A frozen object counts as one part."""
    if id(item) in owners:  # a part may refer back to its owner
        return
    yield item
    if isinstance(item, dict):
        inside = item.values()
    elif isinstance(item, list | tuple):
        inside = item
    else:
        inside = attributes(item).values() if is_mutable(item) else ()
    for part in inside:
        yield from parts_of(part, (*owners, id(item)))


def is_mutable(item):
    if is_dataclass(item):
        return not item.__dataclass_params__.frozen
    if isinstance(item, Enum) or callable(item):
        return False
    return isinstance(item, list | dict | set | bytearray) or hasattr(item, "__dict__")


def mutable_parts(item):
    return {id(part): part for part in parts_of(item) if is_mutable(part)}


@pytest.mark.plain_python
def test_a_game_holds_only_its_setup_seed_and_state(positions):
    for game in positions:
        assert attributes(game).keys() == {"setup", "seed", "state"}
        for part in parts_of(game.state):
            if isinstance(part, Value):
                assert attributes(part).keys() == {field.name for field in fields(part)}


def test_a_game_has_a_method_for_each_command_that_executes_by_name(name, rules):
    game = load(name, rules)
    for kind in game.commands:
        if kind.execute is GameCommand.execute:
            assert len(signature(getattr(game, kind.name)).parameters) == len(fields(kind))


def test_a_copy_has_the_same_future_under_the_same_commands(name, rules, positions):
    for game in positions:
        original = load(name, rules)  # it has never been copied
        play(original, game.frame)
        wanted = future(original), original.snapshot()
        for how, copy in COPIES.items():
            twin, before = copy(game), game.snapshot()
            assert (twin.snapshot(), twin.header()) == (before, game.header()), how
            assert (future(twin), twin.snapshot()) == wanted, how
            assert game.snapshot() == before, how


def test_a_fork_shares_its_setup_and_no_mutable_object(positions):
    for game in positions:
        twin = game.fork()
        ours, theirs = mutable_parts(game.state), mutable_parts(twin.state)
        shared = ours.keys() & theirs.keys() - mutable_parts(attributes(game.setup)).keys()
        assert (twin.setup is game.setup, [ours[key] for key in shared]) == (True, [])


def test_a_fork_with_a_seed_differs_only_in_its_chance(positions):
    for game in positions:
        other = game.fork(seed=7)
        assert (other.state.rng, other.picture()) == (Rng(7), game.picture())
        assert future(other.fork()) == future(game.fork(seed=7))
        assert other.snapshot() != game.snapshot()
        other.state.rng = game.state.rng
        assert other.snapshot() == game.snapshot()


def test_equal_positions_have_equal_snapshots_and_hashes(name, rules, positions):
    seen = set()
    for game in positions:
        play(again := load(name, rules), game.frame)
        saved = game.snapshot()
        same = [again.snapshot(), deepcopy(saved), pickle.loads(pickle.dumps(saved))]
        assert same == [saved] * 3
        assert {hash(snapshot) for snapshot in same} == {hash(saved)}
        assert saved not in seen
        seen.add(saved)


@pytest.mark.plain_python
def test_a_change_of_any_one_field_changes_the_snapshot(positions):
    for game in positions:
        saved, twin = game.snapshot(), game.fork()
        for part in [part for part in parts_of(twin.state) if isinstance(part, Value)]:
            for field in (field for field in fields(part) if field.compare):
                value = getattr(part, field.name)
                setattr(part, field.name, "changed")
                assert twin.state != saved.state, field.name
                assert twin.state.key() != saved.state.key(), field.name
                setattr(part, field.name, value)
        assert twin.snapshot() == saved


def test_a_snapshot_can_be_restored_into_a_game_of_another_seed(name, rules, positions):
    for game in positions:
        other, saved, expected = load(name, rules, SEED + 1), game.snapshot(), future(game.fork())
        for _ in range(2):  # playing on must not change the snapshot
            other.restore(saved)
            assert future(other) == expected


def test_a_snapshot_of_another_game_or_other_rules_is_refused(name, rules):
    game = load(name, rules)
    others = [(other, None) for other in GAMES if other != name]
    others += [(name, other) for other in game.rule_names if other != rules]
    for other in others:
        with pytest.raises(ValueError, match="this snapshot is of a game with another"):
            game.restore(load(*other).snapshot())
