from dataclasses import dataclass, fields, replace
from importlib import import_module
from unittest.mock import ANY

import numpy as np
import pytest

from pacman.bus import (
    CommandApplied,
    Event,
    FrameAdvanced,
    GameOver,
    GhostEaten,
    GhostReleased,
    LifeLost,
    ModeChanged,
    PelletEaten,
    PhaseChanged,
    ScoreChanged,
    Stopped,
)
from pacman.games.snake.events import SnakeCrashed
from pacman.games.ufo.events import DiscHit, FlightChanged, SkyOpened
from pacman.loading.game_list import MORE_GAMES

MODULES = ["bus.events", "bus.maze_events", *(f"games.{name}.events" for name in MORE_GAMES)]
NO_PUBLIC_CONSTRUCTOR = ("Event", "GameStarted", "LevelStarted", "GhostDecided")
KINDS = {
    kind.__name__: kind
    for module in MODULES
    for kind in vars(import_module(f"pacman.{module}")).values()
    if isinstance(kind, type) and issubclass(kind, Event)
    if kind.__name__ not in NO_PUBLIC_CONSTRUCTOR and FrameAdvanced not in kind.__bases__
}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: GameOver("win", 1), "GameOver: outcome is one of 'won', 'lost', and not 'win'"),
        (lambda: GameOver(None, 1), "and not None"),
        (lambda: replace(GameOver("won", 1), outcome="Won"), "and not 'Won'"),
        (lambda: PhaseChanged("ready", "play"), "phase is one of 'ready', 'playing', "),
        (lambda: FrameAdvanced("play", 0), "phase is one of 'ready', 'playing', "),
        (lambda: ModeChanged("blue", "chase"), "'scatter', 'chase', 'frightened', and not 'blue'"),
        (lambda: Stopped("", "done"), "reason is one of 'game_over', "),
        (lambda: GhostReleased("inky", "dots", 1), "reason is one of 'own_count', "),
        (lambda: SnakeCrashed("self", (1, 1)), "'wall', 'rock', 'snake'"),
        (lambda: DiscHit(1, "blue", 1, (0, 0)), "'green', 'yellow', 'red'"),
        (lambda: FlightChanged("physics"), "'kinematic', 'physical'"),
        (lambda: SkyOpened("medium", None), "'easy', 'normal', 'hard', 'infinite'"),
    ],
)
def test_a_wrong_word_is_refused_with_the_choices(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ScoreChanged("9", 9), "ScoreChanged: score is a number, and not '9'"),
        (lambda: LifeLost("blinky", 2), "lives is a number"),
        (lambda: PelletEaten((1, 2, 3), 9), "tile is a pair of numbers"),
        (lambda: GhostEaten("inky", 200, "12"), "pos is a pair of numbers"),
        (lambda: CommandApplied("move", "up"), "arguments is a dict"),
    ],
)
def test_a_wrong_type_is_refused(make, message):
    with pytest.raises(TypeError, match=message):
        make()


@pytest.mark.parametrize("kind", KINDS.values())
def test_every_field_of_every_event_is_checked_and_takes_a_matcher(kind):
    anything = {field.name: ANY for field in fields(kind)}
    kind(**anything)
    for name in anything:
        with pytest.raises((TypeError, ValueError), match=f"{kind.__name__}: {name} is "):
            kind(**{**anything, name: b"wrong"})


def test_values_that_only_look_different_are_taken():
    assert ScoreChanged(np.int64(5), 5.0) == ScoreChanged(5, pytest.approx(5))
    assert PelletEaten([1, 2], 3, "power").tile == [1, 2]
    assert LifeLost(1, None).ghost is None


def test_a_users_own_event_is_not_checked():
    @dataclass(frozen=True)
    class Marked(Event):
        count: int

    assert Marked("many").count == "many"
