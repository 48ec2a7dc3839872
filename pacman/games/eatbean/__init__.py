from pacman.games import GameInfo

INFO = GameInfo(
    game=f"{__name__}.game:EatBeanGame",
    view=f"{__name__}.view:EatBeanView",
    autopilot=f"{__name__}.bot:EatBeanBot",
    editor=f"{__name__}.editor.editor:MapEditor",
    knows_map=f"{__name__}.point_list:looks_like_points",
)
