"""What the program needs to know of a game."""

from typing import NamedTuple


class GameInfo(NamedTuple):
    """Each part is named as "module:name", so that it is imported only when it is needed."""

    game: str  # a `BaseGame` subclass
    view: str  # a `GameView` subclass
    autopilot: str  # a player: it is called with the bus
    loader: str | None = None  # a `Loader`, unless the game's class is one
    bot_player: str | None = None  # a small game's `SmallBotPlayer`, for users' bots
    editor: str | None = None  # for a game that has maps
    knows_map: str | None = None  # a function that tells whether a text is a map of this game
    terminal: str | None = None  # a `Dialogue`, for a game that can be played in a terminal
    has_ghosts: bool = False  # and a maze of pellets, which mods and the ghosts' tools need
    about: str = ""  # not a part, but one line for More games; mark it with N_
