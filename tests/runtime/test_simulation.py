import pytest

from pacman import Direction, load_game
from pacman.bus import CommandApplied, Event, FrameAdvanced, GameStarted, Stopped
from pacman.commands import Move, Pause, Quit, Step, TogglePause
from pacman.runtime.recording import Recording
from pacman.runtime.simulation import Simulation
from pacman.testing import scenario
from tests.support.files import QUICK_WIN


async def test_a_frame_is_its_commands_then_its_events_then_its_picture():
    async with scenario(QUICK_WIN) as game:
        await game.advance(102)
        game.bus.publish(Move(Direction.UP))
        await game.advance(1)
        assert [type(event).__name__ for event in game.events(Event) if event.frame == 103] == [
            *("CommandApplied", "PelletEaten", "ScoreChanged", "LevelCleared"),
            *("PhaseChanged", "GameOver", "MazeFrame", "Stopped"),
        ]


async def test_an_async_players_answer_to_a_frame_is_applied_on_the_next():
    async with scenario(QUICK_WIN) as game:

        async def player(frame):
            if frame.frame == 5:
                game.bus.publish(Move("down"))

        game.bus.subscribe(FrameAdvanced, player)
        applied = await game.until(CommandApplied)
        assert (applied.frame, applied.arguments) == (6, {"direction": "down"})


async def test_paused_ticks_are_not_frames_and_a_key_waits_for_the_next_step():
    async with scenario(QUICK_WIN) as game:
        await game.advance(5)
        game.bus.publish(Pause())
        game.bus.publish(Move("up"))
        await game.advance(10)
        assert game.frame == 5
        game.bus.publish(Step())
        await game.advance(10)
        assert game.frame == 6
        game.bus.publish(TogglePause())
        await game.advance(10)
        assert game.frame == 16
        assert [(event.name, event.frame) for event in game.events(CommandApplied)] == [
            *[("pause", 5), ("step", 5), ("move", 6), ("toggle_pause", 6)]
        ]


@pytest.fixture
def events(bus):
    seen = []
    bus.subscribe(Event, seen.append)
    return seen


async def test_a_run_begins_with_game_started_and_ends_with_stopped(bus, events):
    game = load_game()
    await Simulation(game, bus).run(frames=3)
    assert isinstance(events[0], GameStarted)
    assert (events[-1], events[-1].frame) == (Stopped(game.digest(), "frame_limit"), 3)


async def test_quit_stops_before_the_next_frame(bus, events):
    bus.subscribe(FrameAdvanced, lambda frame: frame.frame == 4 and bus.publish(Quit()))
    await Simulation(load_game(), bus).run()
    assert (events[-2].name, events[-1].reason, events[-1].frame) == ("quit", "quit", 4)


async def test_a_key_pressed_while_catching_up_waits_until_the_past_ends(bus, events):
    bus.subscribe(FrameAdvanced, lambda frame: frame.frame == 2 and bus.publish(Move("up")))
    past = Recording(game := load_game(), {4: [Move("down")], 7: [Move("left")]}, last_frame=5)
    await Simulation(game, bus, past).run(frames=9)
    applied = [(e.frame, e.arguments["direction"]) for e in events if isinstance(e, CommandApplied)]
    assert applied == [(4, "down"), (6, "up")]


async def test_a_failing_subscriber_ends_the_game_with_stopped(bus, events):
    bus.subscribe(FrameAdvanced, lambda frame: 1 / (frame.frame - 4))
    with pytest.raises(ZeroDivisionError):
        await Simulation(load_game(), bus).run()
    assert (events[-1].reason, events[-1].frame) == ("error", 4)
    assert "ZeroDivisionError" in events[-1].error
