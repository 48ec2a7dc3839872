from pacman.games import GameInfo

INFO = GameInfo(
    game=f"{__name__}.game:QuickHitGame",
    view=f"{__name__}.view:QuickHitView",
    autopilot=f"{__name__}.bot:QuickHitBot",
    terminal=f"{__name__}.terminal:QuickHitDialogue",
)
