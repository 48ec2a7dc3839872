from pacman.loading.game_info import GameInfo
from pacman.locale.translation import N_

INFO = GameInfo(
    game=f"{__name__}.game:SnakeGame",
    view=f"{__name__}.view:SnakeView",
    autopilot=f"{__name__}.bot:SnakeBot",
    bot_player=f"{__name__}.bot_view:SnakePlayer",
    about=N_("Eat to grow longer, and keep off the rocks and your tail"),
)
