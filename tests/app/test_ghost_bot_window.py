from pacman import load_game
from pacman.app.screens.game import GameScreen
from pacman.bus import CommandApplied
from pacman.bus.score_events import ScoreCounts


def test_a_person_plays_against_a_ghost_bot_for_no_score_and_can_rewind(desk):
    asked = []

    class FirstWay:
        def choose(self, view, ghost):
            asked.append(view.frame)
            return next(iter(view.ways))

    screen = GameScreen(lambda seed: load_game(), ghost_bots={"ghost-1": FirstWay})
    desk.start(screen)
    desk.press("right")
    desk.wait(4)
    assert "2P" not in desk.shown
    reached, questions = screen.game.frame, len(asked)
    desk.hold("backspace")
    desk.wait(1)
    desk.release("backspace")
    assert screen.game.frame < reached
    desk.wait(2.5)
    assert asked[questions] in asked[:questions]  # the same choice comes up again
    assert {"move", "steer_ghost"} <= {command.name for command in desk.past(CommandApplied)}
    assert not desk.past(ScoreCounts)
