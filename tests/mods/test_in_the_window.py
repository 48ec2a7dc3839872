"""The examples as a player meets them."""

from functools import partial

import pytest

from pacman import Mods, load_game
from pacman.app.score_files import file_for, usual_file
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import CommandApplied, Event, GameStarted, Jumped
from pacman.commands.desktop import ContinueGame, Leave
from pacman.files.locations import stored_game
from pacman.logbook.store import stored_names
from tests.app.test_playing_again import rewind, send
from tests.mods.test_examples import EXAMPLES, example


def test_the_title_offers_a_mods_rules_and_their_game_is_scored_stored_and_continued(desk):
    mods = example("ms")
    desk.start(TitleScreen(), mods=mods).click("MORE GAMES", "MS.")
    desk.wait(4.5)
    assert (desk.past(GameStarted)[-1].rules, "bow" in desk.shown) == ("ms", True)
    send(desk, Leave())
    assert usual_file("pacman", "ms", pytest.fail, mods).read().best > 0
    send(desk, ContinueGame(*stored_names()))
    assert {"PAUSED", "bow"} <= {*desk.shown}


def test_a_mods_key_is_played_rewound_and_replayed(desk, cli):
    new_game = partial(load_game, None, None, "arcade", mods=example("dash"))
    desk.start(TitleScreen(), GameScreen(new_game)).wait(2)
    desk.press("x")
    assert "dash meter" in desk.shown
    desk.wait(1)
    rewind(desk, 0.4)
    desk.press("x")
    send(desk, Leave())
    assert [event.name for event in desk.past(CommandApplied)] == ["dash", "dash"]
    desk.stop()
    for name in stored_names():
        said = cli("replay", stored_game(name), "--verify", "--mods", EXAMPLES / "dash.py").out
        assert "no difference in the final digest" in said


def test_a_combo_is_counted_again_after_a_real_rewind(desk, write):
    example("combo")
    maze = write("maze.txt", f"{'%' * 20}\n%{'.' * 17}P%\n{'%' * 20}\n")
    desk.start(TitleScreen(), GameScreen(partial(load_game, None, maze, None)))
    desk.wait_for("Combo: 10 pellets in a row!")
    rewind(desk, 0.6)
    desk.wait(1.2)
    first, again = (event for event in desk.past(Event) if type(event).__name__ == "Combo")
    assert desk.past(Jumped)[0].frame < first.frame == again.frame


def test_a_game_with_a_feature_has_its_own_scores_and_one_with_a_subscriber_has_not():
    plain, dash, combo = (
        file_for(load_game(mods=name and example(name)), pytest.fail).path
        for name in (None, "dash", "combo")
    )
    assert dash != plain == combo


@pytest.mark.parametrize("fault", [{"maze": lambda n: "%%"}, {"config": {"numLives": "x"}}])
def test_a_faulty_rule_set_leaves_the_title_in_use(desk, fault):
    (mods := Mods()).rules("bad", **fault)
    desk.start(TitleScreen(), mods=mods)
    desk.click("MORE GAMES", "BAD")
    assert "the rules 'bad'" in " ".join(desk.shown)
    desk.press("escape")
    desk.click("GAME", "HIGH SCORES")
    assert "< 6/1" in desk.text  # the 1980 game's table follows four rule sets and today's maze
