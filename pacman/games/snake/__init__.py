from pacman.games import GameInfo

INFO = GameInfo(
    game=f"{__name__}.game:SnakeGame",
    view=f"{__name__}.view:SnakeView",
    autopilot=f"{__name__}.bot:SnakeBot",
)
