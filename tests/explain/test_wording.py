from dataclasses import replace

import pytest

from pacman.bus.events import GhostDecided, Option
from pacman.core import Area, Direction, Maze, Tile
from pacman.explain.sketch import sketch
from pacman.explain.wording import sentence

UP, LEFT, DOWN, RIGHT = Direction

TIE = GhostDecided(
    frame=9,
    ghost="ghost-3",
    tile=Tile(4, 4),
    heading=None,
    mode="scatter",
    rule="corner",
    inputs={"corner": (0, 0)},
    target=Tile(0, 0),
    options=(
        Option(UP, 25),
        Option(LEFT, 25),
        Option(DOWN, None, "door"),
        Option(RIGHT, None, "wall"),
    ),
    chosen=UP,
    reason="tie",
)
STEERED = replace(
    TIE,
    rule="steered",
    reason="steered",
    target=None,
    options=(Option(UP), Option(LEFT), Option(DOWN, None, "wall"), Option(RIGHT, None, "wall")),
)


def test_a_tie_on_a_first_move():
    assert sentence(TIE) == (
        "Frame 9: ghost-3 set off from (4, 4) in scatter mode, aiming at its corner, (0, 0). "
        "Squared distance by each way: up 25, left 25. "
        "Down is a door that only lets ghosts out, right is a wall. "
        "It went up: a tie, and ties go up, left, down, right."
    )


def test_a_dead_end():
    options = (Option(UP, None, "reverse"), *(Option(w, None, "wall") for w in (LEFT, DOWN, RIGHT)))
    assert sentence(replace(TIE, heading=DOWN, options=options, reason="trapped")).endswith(
        "(0, 0). Up is the way back, left is a wall, down is a wall, right is a wall. "
        "It was trapped, so it turned back and went up."
    )


def test_words_of_a_later_version_are_passed_on():
    later = replace(TIE, rule="ambush", reason="whim", options=(Option(UP, None, "ice"),))
    assert sentence(later).endswith("'ambush', (0, 0). Up is closed (ice). It went up (whim).")


def test_marks_beyond_a_sketch_go_in_its_margin():
    maze = Maze(Area(0, 0, 30, 30), [Tile(10, 10)], [Tile(12, 10)], Tile(0, 0), [])
    marks = {Tile(11, 10): "G", Tile(0, 10): "P", Tile(29, 29): "T"}
    assert sketch(maze, marks, Area(10, 10, 3, 1)) == ["P #G-  ", "      T"]


@pytest.mark.parametrize(
    ("sent", "heading", "choice"),
    [
        ("up", LEFT, "It went up, as it was steered."),
        ("right", UP, "It could not go right, so it went up, straight on."),
        ("right", DOWN, "It could not go right, so it went up, the first open way."),
        ("right", None, "It could not go right, so it went up, the first open way."),
    ],
)
def test_a_steered_decision_says_what_was_sent_and_what_the_ghost_did(sent, heading, choice):
    arrival = f"came {heading} to" if heading else "set off from"
    assert sentence(replace(STEERED, inputs={"direction": sent}, heading=heading)) == (
        f"Frame 9: ghost-3 {arrival} (4, 4) in scatter mode, while being steered {sent}. "
        f"Down is a wall, right is a wall. {choice}"
    )


def test_a_steered_ghost_at_a_dead_end_is_trapped():
    closed = (Option(UP, None, "reverse"), Option(LEFT, None, "wall"))
    decision = replace(STEERED, inputs={"direction": "left"}, heading=DOWN, options=closed)
    assert sentence(decision).endswith("It was trapped, so it turned back and went up.")


def test_a_steered_decision_that_lacks_its_direction_still_has_words():
    assert sentence(replace(STEERED, inputs={})).endswith("It went up (steered).")
