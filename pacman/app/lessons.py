"""The lessons of How to play, and the small game in which the player meets each ghost."""

from typing import NamedTuple

from pacman.factories.registry import NAMED_GHOSTS
from pacman.files.problems import Report
from pacman.loading.maze import from_header
from pacman.locale.translation import N_
from pacman.rules.game import MazeGame


class Lesson(NamedTuple):
    ghost: str  # its id
    title: str  # this and `sentence` are translated as they are drawn
    sentence: str


LESSONS = (
    Lesson(
        "blinky",
        N_("BLINKY"),
        N_(
            "Blinky aims straight at you, and at each junction "
            "he takes the turn that is nearest to his target."
        ),
    ),
    Lesson(
        "pinky",
        N_("PINKY"),
        N_(
            "Pinky aims four tiles ahead of you to cut you off, "
            "so you can fool her by turning round."
        ),
    ),
    Lesson(
        "inky",
        N_("INKY"),
        N_(
            "Inky takes the line from Blinky to the spot two tiles ahead of you and doubles it, "
            "so the pair close in from both sides."
        ),
    ),
    Lesson(
        "clyde",
        N_("CLYDE"),
        N_(
            "Clyde aims at you until he comes within eight tiles, "
            "and then he turns away to his own corner."
        ),
    ),
)
CHARACTERS = dict(zip((lesson.ghost for lesson in LESSONS), NAMED_GHOSTS, strict=True))

# The lesson's ghost starts at G. Inky's target depends on Blinky, who then starts at B.
MAZE = """
###################
#........#.......G#
#.##.###.#.###.##.#
#........B........#
#.##.#.#####.#.##.#
#....#...#...#....#
#.##.###.#.###.##.#
#.................#
#.##.#.#####.#.##.#
#....#...p...#....#
#.##.###.#.###.##.#
#........#........#
#.##.###.#.###.##.#
#.................#
###################
"""
# With no time for scatter, the ghosts always chase.
LEVEL = {
    "pacmanSpeed": 3.0,
    "ghostSpeed": {"chase": 2.0, "scatter": 2.0},
    "modeLengths": {"chase": 60, "scatter": 0},
}


def game_for(lesson: Lesson) -> MazeGame:
    partner = CHARACTERS["blinky"] if lesson.ghost == "inky" else "7"
    course_format = {"#": "1", ".": "7", "G": CHARACTERS[lesson.ghost], "B": partner}
    header = {
        "rules": "extended",
        "config": {"map": "lesson", "numLives": 1, "levels": [LEVEL]},
        "map": MAZE.translate(str.maketrans(course_format)).split(),
        "seed": 1,
    }
    return from_header(header, Report("the lesson"), None)
