"""One of a game's mods, and its entry in the log."""

from dataclasses import dataclass

from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality


@dataclass(frozen=True)
class Mod:
    character: str
    kind: Personality | PelletKind
    replaces: tuple[str, ...] = ()  # the ids of the ghosts that chase by this mod's rule


def describe(mod: Mod) -> dict[str, object]:
    kind = mod.kind
    looks = {"character": mod.character, "colour": kind.colour and list(kind.colour)}
    if isinstance(kind, PelletKind):
        does = {"points": kind.points, "power": kind.power, "effect": kind.effect is not None}
        return {"pellet": kind.name, **looks, **does}
    replaces = {"replaces": list(mod.replaces)} if mod.replaces else {}
    return {
        "ghost": kind.name,
        **looks,
        "corner": kind.corner,
        "words": kind.chase.words,
        **replaces,
    }
