import json

import pytest

from pacman import InputError, load_game
from pacman.bus import GhostDecided
from pacman.testing import scenario
from tests.support.drawn import corridor
from tests.support.files import config_data


@pytest.fixture
def load(write):
    def load_with(arcade, **others):
        write("map.txt", corridor("b . P"))
        config = {"rules": "Arcade", "map": "map.txt", "numLives": 3, "arcade": arcade, **others}
        return load_game(write("config.json", json.dumps(config)))

    return load_with


@pytest.mark.parametrize(
    ("arcade", "message"),
    [
        ({"noUp": [12, 14]}, "arcade.noUp[0]: expected a place, as [x, y], found 12"),
        ({"noUp": [[1.5, 1]]}, "arcade.noUp[0][0]: expected a whole number, found 1.5"),
        ({"fruitAt": [1]}, "arcade.fruitAt: expected a place"),
        ({"shiftStarts": "maybe"}, 'arcade.shiftStarts: expected true or false, found "maybe"'),
        ({"firstLevel": 0}, "arcade.firstLevel: 0 is too small"),
        ({"firstLevel": 3, "lastLevel": 2}, "arcade.lastLevel: it must not come before firstLevel"),
        ({"pacmanSpeed": 9}, "arcade.pacmanSpeed: 9 is too large; the limit is 8"),
        ({"modeLengths": {"chase": 0, "scatter": 0}}, "arcade.modeLengths: chase and scatter both"),
    ],
)
def test_a_bad_value_is_named(load, arcade, message):
    with pytest.raises(InputError) as caught:
        load(arcade)
    assert f"config.json: {message}" in str(caught.value)


@pytest.mark.parametrize(
    ("arcade", "warning"),
    [
        ({"noUp": [[0, 0]]}, "arcade.noUp[0]: (0, 0) is not in a corridor"),
        ({"fruitAt": [5.5, 1]}, "arcade.fruitAt: (5.5, 1) is not on Pac-Man's way"),
        ({"shiftStarts": True}, "arcade.shiftStarts: Pac-Man at (5, 1) has no room to the right"),
    ],
)
def test_a_place_that_does_not_fit_the_map_is_a_warning(load, arcade, warning):
    [found] = load(arcade).warnings
    assert warning in found


def test_unknown_rules_are_refused_and_other_rules_need_levels(load):
    with pytest.raises(InputError, match="rules: unknown rules 'chess'; choose from: course, ext"):
        load({}, rules="chess")
    with pytest.raises(InputError, match="levels: this key is missing"):
        load({}, rules="extended")


def test_an_arcade_section_under_other_rules_says_how_to_choose_them(load):
    with pytest.raises(InputError, match='add "rules": "arcade"'):
        load({}, rules=None)
    [warning] = load({"pacmanSpeed": 1}, rules=None, levels=config_data()["levels"]).warnings
    assert 'arcade: not used by the extended rules; set "rules": "arcade"' in warning


async def test_a_misspelt_key_in_a_tests_own_config_fails_the_test():
    config = {"rules": "arcade", "numLives": 3, "arcade": {"shiftStart": True}}
    with pytest.raises(InputError, match="the nearest known is 'shiftStarts'"):
        async with scenario(corridor("P."), config=config):
            pass


async def test_a_no_up_tile_does_not_pen_a_ghost_that_starts_on_it():
    maze = ["%%%%%%", "%P.  %", "%%%% %", "%%%%G%", "%%%%%%"]
    async with scenario(maze, rules="arcade", arcade={"noUp": [[4, 3]]}) as game:
        turn = await game.until(GhostDecided)
    assert (turn.frame, turn.chosen, turn.reason) == (101, "up", "trapped")
