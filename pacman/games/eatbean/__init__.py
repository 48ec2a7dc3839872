from pacman.loading.game_info import GameInfo
from pacman.locale.translation import N_

INFO = GameInfo(
    game=f"{__name__}.game:EatBeanGame",
    view=f"{__name__}.view:EatBeanView",
    autopilot=f"{__name__}.bot:EatBeanBot",
    bot_player=f"{__name__}.bot_view:EatBeanPlayer",
    editor=f"{__name__}.editor.editor:MapEditor",
    knows_map=f"{__name__}.points:looks_like_points",
    about=N_("Eat every bean in a hedge maze full of monsters"),
)
