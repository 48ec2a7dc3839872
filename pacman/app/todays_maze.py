"""Today's maze: the marathon that the date seeds, so that everyone plays the same mazes."""

from datetime import date

from pacman.app.navigator import Action, Navigator
from pacman.app.score_files import daily_table
from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.loading.maze import load_game

RULES = "marathon"


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


@Action
def todays_maze(navigator: Navigator) -> None:
    day = date.today()  # read once, so that a game that passes midnight keeps its mazes and table
    navigator.go_to(
        GameScreen(
            lambda _: load_game(rules=RULES, seed=seed_of(day)),
            TitleScreen(),
            table=daily_table(day),
        )
    )
