import pygame
import pytest

from pacman import load_game
from pacman.app.screens.game import GameScreen
from pacman.app.screens.two_players import with_its_players
from pacman.bus import CommandApplied, EventBus, GameOver, GhostDecided
from pacman.cli import main
from pacman.commands import SteerGhost
from pacman.commands.desktop import OpenDialog, Restart
from pacman.files.locations import log_folder


@pytest.fixture
def game(title):
    EventBus().publish(OpenDialog("two_players"))
    title.wait()
    title.click("ARCADE", "PINKY")
    title.wait(1.7)  # for the tune
    return title


def steers(desk):
    commands = [e for e in desk.past(CommandApplied) if "direction" in e.arguments]
    return [(e.arguments.get("ghost", "pacman"), e.arguments["direction"]) for e in commands]


def test_the_ghost_is_the_second_players_from_the_first_frame_and_after_a_restart(game):
    assert "PINKY: W A S D" in game.text
    EventBus().publish(Restart())
    game.wait(8)
    taken = [e.frame for e in game.past(CommandApplied) if e.name == "steer_ghost"]
    assert taken == [1, 1]
    assert {e.rule for e in game.past(GhostDecided) if e.ghost == "pinky"} == {"steered"}


def test_each_player_has_their_own_held_keys(game):
    game.hold("w", "down", "d", "right")
    game.release("d", "right")
    assert steers(game)[1:] == [
        *[("pinky", "up"), ("pacman", "down"), ("pinky", "right"), ("pacman", "right")],
        *[("pinky", "up"), ("pacman", "down")],
    ]


def test_each_player_keeps_their_pad_when_the_other_is_unplugged(game):
    game.post(pygame.JOYHATMOTION, instance_id=70, value=(1, 0))
    game.post(pygame.JOYHATMOTION, instance_id=71, value=(0, 1))
    game.post(pygame.JOYDEVICEREMOVED, instance_id=70)
    game.press("p")
    game.post(pygame.JOYHATMOTION, instance_id=71, value=(0, -1))
    game.post(pygame.JOYHATMOTION, instance_id=72, value=(-1, 0))
    expected = [("pacman", "right"), ("pinky", "up"), ("pinky", "down"), ("pacman", "left")]
    assert steers(game)[1:] == expected


def test_a_saved_game_with_a_steered_ghost_goes_on_for_two(desk):
    saved = load_game(rules="arcade")
    screen = GameScreen(lambda seed: saved)
    assert with_its_players(screen) is screen
    saved.step([SteerGhost("inky", "up")])
    desk.start(with_its_players(screen)).wait(1.7)
    desk.press("d")
    assert steers(desk) == [("inky", "right")]


def test_the_game_earns_no_high_score_and_its_log_replays(game, home):
    game.press("w")
    while not game.past(GameOver):
        game.wait(5)
    game.wait(10)
    assert game.past(GameOver)[0].score
    assert not list(home.glob("scores/*.json"))
    [log] = log_folder().glob("*.jsonl*")
    assert main(["replay", str(log), "--verify"]) == 0
