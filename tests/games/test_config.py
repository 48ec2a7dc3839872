"""Telling a small game's config from its map."""

import pytest

from pacman.games.config import has_config_keys


@pytest.mark.parametrize("text", ["{}", "speed=100", "# mine\n map: cave.txt", "game : eatbean"])
def test_json_and_properties_have_config_keys(text):
    assert has_config_keys(text)


@pytest.mark.parametrize("text", ["", "15:570-20:570-", "My map: a cave\n15:570-"])
def test_a_point_list_has_no_config_keys(text):
    assert not has_config_keys(text)
