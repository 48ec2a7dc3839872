"""Portals: whoever enters an `@` comes out of the next one.

pacman-bus play --mods examples/portals.py --map examples/portals.txt
"""

from dataclasses import dataclass, field

from pacman.bus import Event
from pacman.mods import Feature, Mods

RING = """
    ..####..
    .#oooo#.
    #oo..oo#
    #o....o#
    #o....o#
    #oo..oo#
    .#oooo#.
    ..####..
"""

mods = Mods()
mods.tile(
    "portal", "@", look=RING, colour={"#": (255, 150, 40), "o": (120, 60, 200)}, entrance=True
)


@dataclass(frozen=True)
class Teleported(Event):
    who: str
    to: tuple[int, int]

    def __str__(self):
        return f"{self.who} came out of the portal at ({self.to[0]}, {self.to[1]})."


@mods.feature
@dataclass
class Portals(Feature):
    inside: set[str] = field(default_factory=set)  # they must step off before they can go again

    def start_life(self, game, new_level):
        self.inside.clear()

    def play(self, game):
        portals = game.tiles("portal")
        inside = [who for who in game.actors if game.tile_of(who) in portals]
        for who in inside:
            if who not in self.inside:
                to = portals[(portals.index(game.tile_of(who)) + 1) % len(portals)]
                game.move(who, to)
                game.emit(Teleported(who, to))
        self.inside = set(inside)
