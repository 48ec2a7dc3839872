"""A rule set is data: a changed copy of one plays, with no other code."""

import pickle
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from pacman import InputError, Mods, load_game
from pacman.bus import GhostDecided, LevelStarted, LifeLost
from pacman.commands import SteerGhost
from pacman.entities.targeting import NAMELESS
from pacman.rules.sets import RULE_SETS
from pacman.testing import scenario
from tests.support.files import ROOT


@pytest.fixture
def variant(monkeypatch):
    def register(name, **changes):
        monkeypatch.setitem(RULE_SETS, "ms", replace(RULE_SETS[name], name="ms", **changes))

    return register


@pytest.mark.parametrize("name", RULE_SETS)
async def test_a_renamed_rule_set_plays_and_is_tested_as_the_original(name, variant):
    variant(name)
    stories = []
    for rules in (name, "ms"):
        async with scenario(rules=rules, level=2, ghost_speed=3) as game:
            await game.until(LifeLost)
            stories.append(game.events(GhostDecided))
    assert stories[0] == stories[1] != []
    assert load_game(rules="ms").warnings == ()


@pytest.mark.parametrize(("name", "blue_seconds"), [("extended", 8), ("arcade", 6)])
def test_a_levels_times_are_counted_in_the_rule_sets_own_frames(name, blue_seconds, variant):
    variant(name, frame=Fraction(1, 100))
    assert load_game(rules="ms").level.blue_frames == 100 * blue_seconds


def test_a_mod_cannot_have_the_name_of_a_new_rule_sets_ghost(variant, write):
    cast = RULE_SETS["course"].cast
    variant("course", cast=replace(cast, unnamed_ghosts=(NAMELESS._replace(name="sue"),)))
    mods = Mods()
    mods.ghost("sue", "u", lambda sight: sight.corner)
    with pytest.raises(InputError, match="the mod 'sue' has the name of a ghost of these rules"):
        load_game(map=write("m.lay", "%%%%%%\n%P.Gu%\n%%%%%%"), rules="ms", mods=mods)


@pytest.mark.plain_python
def test_no_file_compares_a_rule_set_with_a_name_or_imports_one():
    names = "|".join(RULE_SETS)
    asking = rf"""(==|!=| in) \(?"({names})"|rules\.sets\.({names})"""
    files = [path for path in (ROOT / "pacman").rglob("*.py") if path.parent.name != "sets"]
    assert len(files) > 100
    assert [path for path in files if re.search(asking, path.read_text(encoding="utf-8"))] == []


FIRST = "%%%%%%\n%.P%G%\n%%%%%%"


def wider_each_level(level_no, rng):
    """Pac-Man runs left over as many pellets as the level's number; two ghosts are walled in."""
    middle = f"%{'.' * level_no}P%G%G%"
    return "%" * len(middle), middle, "%" * len(middle)


async def test_the_next_level_can_have_another_board(variant):
    variant("course", map_of=wider_each_level)
    async with scenario(FIRST, rules="ms", levels=3) as game:
        levels = [await game.until(LevelStarted) for _ in range(3)]
        assert [level.maze.area.width for level in levels] == [6, 9, 10]
        assert [len(level.pellets) for level in levels] == [1, 2, 3]
        assert (game.pacman.pos, game.score) == ((4, 1), 300)
        assert [ghost.pos for ghost in game.ghosts] == [(6, 1), (8, 1)]


def test_a_snapshot_brings_its_board_back_and_a_steered_ghost_stays_steered(variant, write):
    variant("course", map_of=wider_each_level)
    game, other = (load_game(map=write("map.txt", FIRST), rules="ms") for _ in range(2))
    first = game.snapshot()
    game.step([SteerGhost("ghost-1", "up")])
    while game.picture().level_no == 1:
        game.step()
    other.restore(pickle.loads(pickle.dumps(game.snapshot())))
    assert [plan.rule for plan in other.overlay().plans] == ["steered", "corner"]
    assert (other.keyframe().maze.area.width, other.digest()) == (9, game.digest())
    game.restore(first)
    assert game.keyframe().maze.area.width == 6
