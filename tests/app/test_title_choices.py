import json

import pytest

from pacman.app.screens import title as title_screen
from pacman.app.screens.title import TitleScreen, other_games, title_choices
from pacman.bus import GameStarted
from pacman.loading.game_list import MORE_GAMES, game_info
from pacman.rules.sets import RULE_SETS
from pacman.ui.sound.speaker import Speaker


@pytest.fixture
def demos(monkeypatch):
    """The game and the rules of each game that has played behind the title."""
    played, wire = [], title_screen.wire

    def spy(game, *others, **options):
        played.append((game.name, game.header().rules))
        return wire(game, *others, **options)

    monkeypatch.setattr(title_screen, "wire", spy)
    return played


def selected(desk):
    [title] = [c.title for c in (*title_choices(None), *other_games()) if c.about in desk.shown]
    return title


def test_each_rule_set_is_described_and_plays_while_it_is_selected(demos, title):
    for name, rule_set in RULE_SETS.items():
        title.wait(0.3)
        assert rule_set.about in title.shown
        assert demos[-1] == ("pacman", name)
        title.press("down")
    assert title.events == []


def test_a_row_that_is_only_passed_loads_no_game(demos, title):
    title.press("down", "down")
    title.wait(0.3)
    assert demos == [("pacman", "course"), ("pacman", "arcade")]


def test_the_game_plays_on_behind_a_row_that_has_none(demos, title):
    title.press("up")
    title.wait(1)
    assert (selected(title), demos) == ("MORE GAMES", [("pacman", "course")])


def test_pacman_is_never_hidden_by_the_banner_or_the_list(title):
    for _ in range(40):
        title.wait(0.25)
        boxes = {sprite.name: sprite.box for sprite in title.pieces}
        assert boxes["PACMAN-BUS"].bottom < boxes["pacman"].top
        assert boxes["pacman"].bottom < boxes["1 COURSE"].top


def test_left_and_right_change_column_and_stop_at_the_sides(title):
    choices = title_choices(None)
    title.press("left", "right", "right")
    assert selected(title) == choices[(len(choices) + 1) // 2].title
    title.press("left")
    assert selected(title) == "COURSE"


@pytest.mark.parametrize("keys", [["3"], ["down", "down", "return"]])
def test_the_last_choice_is_selected_and_plays_at_the_next_launch(demos, title, keys):
    title.press(*keys)
    title.stop()
    demos.clear()
    title.start(TitleScreen())
    assert (selected(title), demos) == ("ARCADE", [("pacman", "arcade")])


def test_a_remembered_choice_that_is_gone_selects_the_first(desk, write):
    write("home/settings.json", json.dumps({"lastChoice": "pinball"}))
    assert (selected(desk.start(TitleScreen())), desk.warnings) == ("COURSE", [])


def test_each_other_game_is_described_and_plays_unheard_and_unlogged(
    demos, title, home, monkeypatch
):
    sounds = set()
    monkeypatch.setattr(Speaker, "_sound", lambda _, name: sounds.add(name))
    title.click("MORE GAMES")
    title.press("home")
    for game in MORE_GAMES:
        title.wait(1)
        assert game_info(game).about in title.shown
        assert demos[-1][0] == game
        assert "PAUSE" not in title.shown  # the game's own button
        title.press("down")
    assert (title.events, sounds) == ([], {"menu move", "menu choose"})
    assert [path.name for path in home.glob("*.json")] == ["settings.json"]
    title.press("return")
    assert ("PACMAN-BUS" in title.shown, selected(title)) == (True, "MORE GAMES")


def test_more_games_remembers_a_game_that_was_chosen_from_the_menu(title):
    title.click("GAME", "MORE GAMES", "EATBEAN")
    title.stop()
    title.start(TitleScreen()).click("MORE GAMES")
    assert selected(title) == "EATBEAN"
    title.press("return")
    assert [event.game for event in title.past(GameStarted)] == ["eatbean"] * 2
