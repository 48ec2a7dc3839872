"""The games beside Pac-Man. Each is whole in its own folder, whose `INFO` names its parts."""

from typing import NamedTuple


class GameInfo(NamedTuple):
    """Each part is named as "module:name", so that it is imported only when it is needed."""

    rules: str  # a `Game` subclass
    view: str  # a `GameView` subclass
    autopilot: str  # called with the bus
    editor: str | None = None  # for a game that has maps
    knows_map: str | None = None  # a function that tells whether a text is one of those maps
    terminal: str | None = None  # a `Dialogue`, for a game that can be played in a terminal
