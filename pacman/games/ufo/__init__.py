from pacman.loading.game_info import GameInfo
from pacman.locale.translation import N_

INFO = GameInfo(
    game=f"{__name__}.game:UfoGame",
    view=f"{__name__}.view:UfoView",
    autopilot=f"{__name__}.bot:UfoBot",
    bot_player=f"{__name__}.bot_view:UfoPlayer",
    about=N_("Shoot down flying saucers with the mouse"),
)
