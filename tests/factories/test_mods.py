import pytest

from pacman import InputError, Mods, load_game
from pacman.bus import GhostDecided, LivesChanged, ModeChanged, PelletEaten
from pacman.testing import scenario
from tests.support.drawn import corridor, room
from tests.support.film import frames_in_mode


def at_pacman(sight):
    return sight.pacman_tile


@pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
async def test_a_ghost_of_ones_own_steers_by_its_function_and_logs_what_it_read(rules):
    mods = Mods()
    mods.ghost("sue", "u", lambda sight: (sight.tile.x, sight.pacman_tile.y), words="his row")
    maze = room({(4, 4): "u", (9, 4): "u", (10, 15): "P"})
    async with scenario(maze, rules=rules, mods=mods, mode="chase") as game:
        turn = await game.until(GhostDecided)
        assert [ghost.id for ghost in game.ghosts] == ["sue", "sue-2"]
    assert (turn.rule, turn.words, turn.inputs) == ("sue", "his row", {"pacman_tile": (10, 15)})
    assert (turn.target, turn.chosen) == ((4, 15), "down")


async def test_a_pellet_of_ones_own_scores_and_has_its_effect():
    def treat(game):
        game.add_life()
        game.add_points(7)
        game.frighten(0.34)

    mods = Mods()
    mods.pellet("heart", "+", 500, effect=treat)
    async with scenario(corridor("G % +P ."), mods=mods, pacman_speed=2) as game:
        await game.advance(130)
    assert (game.events(PelletEaten)[0].kind, game.score) == ("heart", 507)
    assert game.events(LivesChanged) == [LivesChanged(4)]
    assert frames_in_mode(game, "ghost-1", "frightened") == list(range(104, 114))


async def test_an_effect_reads_three_facts_and_cannot_pass_the_limit_of_lives():
    seen = []

    def look(game):
        game.add_life()
        seen.append((game.score, game.lives, game.level_no, hasattr(game, "board")))

    mods = Mods()
    mods.pellet("heart", "+", 500, effect=look)
    async with scenario(corridor("+P ."), mods=mods, lives=99) as game:
        await game.advance(110)
    assert seen == [(500, 99, 1, False)]


@pytest.mark.parametrize(
    "effect", [lambda g: g.frighten(-1), lambda g: g.frighten("3s"), lambda g: g.add_points(-5)]
)
async def test_an_effects_bad_argument_is_refused(effect):
    mods = Mods()
    mods.pellet("heart", "+", 0, effect=effect)
    async with scenario(corridor("+P ."), mods=mods) as game:
        with pytest.raises(InputError, match=r"the pellet 'heart' failed: .* 0 or more"):
            await game.advance(110)


async def test_a_pellet_with_power_selects_the_extended_rules():
    mods = Mods()
    mods.pellet("star", "*", 1, power=True)
    async with scenario(corridor(".*P ."), mods=mods) as game:
        await game.advance(130)
    assert (game.events(ModeChanged)[0].mode, game.score) == ("frightened", 11)


def test_mods_belong_to_the_game_that_was_handed_them(write):
    mods, maze = Mods(), write("map.txt", corridor("u P."))
    mods.ghost("sue", "u", at_pacman)
    assert load_game(map=maze, mods=mods).warnings == ()
    assert "'u' is not a map character" in load_game(map=maze).warnings[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"name": "Sue!"}, "a name is up to 20 small letters"),
        ({"name": "pinky"}, "'pinky' is taken"),
        ({"name": "heart"}, "'heart' is taken"),
        ({"character": "B"}, "'B' is taken"),
        ({"character": "+"}, r"'\+' is taken"),
        ({"character": "uu"}, "one visible ASCII character"),
        ({"chase": (1, 2)}, "needs a function"),
        ({"corner": "middle"}, "not one of: top-left"),
        ({"colour": "red"}, "three whole numbers"),
    ],
)
def test_a_bad_argument_says_what_is_wanted(arguments, cause):
    mods = Mods()
    mods.pellet("heart", "+", 1)
    with pytest.raises(ValueError, match=cause):
        mods.ghost(**{"name": "sue", "character": "u", "chase": at_pacman, **arguments})


@pytest.mark.parametrize(
    ("chase", "cause"),
    [
        (lambda sight: 1 / 0, r"test_mods.py: line \d+: the ghost 'sue' failed: ZeroDivisionError"),
        (lambda sight: (1.5, 2), "a target is two whole numbers"),
        (lambda sight: None, "a target is two whole numbers"),
    ],
)
async def test_a_failure_in_play_is_reported_as_the_mods(chase, cause):
    mods = Mods()
    mods.ghost("sue", "u", chase)
    async with scenario(corridor(" u  P."), mods=mods, mode="chase") as game:
        with pytest.raises(InputError, match=cause):
            await game.advance(101)
