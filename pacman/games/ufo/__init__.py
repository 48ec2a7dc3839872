from pacman.games import GameInfo

INFO = GameInfo(
    game=f"{__name__}.game:UfoGame",
    view=f"{__name__}.view:UfoView",
    autopilot=f"{__name__}.bot:UfoBot",
)
