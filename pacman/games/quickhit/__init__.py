from pacman.loading.game_info import GameInfo
from pacman.locale.translation import N_

INFO = GameInfo(
    game=f"{__name__}.game:QuickHitGame",
    view=f"{__name__}.view:QuickHitView",
    autopilot=f"{__name__}.bot:QuickHitBot",
    bot_player=f"{__name__}.bot_view:QuickHitPlayer",
    terminal=f"{__name__}.terminal:QuickHitDialogue",
    about=N_("Type each string of symbols before the time runs out"),
)
