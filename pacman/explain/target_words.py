"""Each rule's target in plain words. They are worked out from the decision's own numbers."""

from collections.abc import Callable
from typing import Any

from pacman.bus.events import GhostDecided
from pacman.core import Tile


def place(pair: tuple[float, float]) -> str:
    x, y = (f"{round(number, 2):g}" for number in pair)
    return f"({x}, {y})"


def target_of(decision: GhostDecided, target: Tile) -> str:
    if decision.rule in _NAMES:
        return f"{_NAMES[decision.rule]}, {place(target)}"
    try:
        if decision.rule in _REASONINGS:
            return f"{place(target)}: {_REASONINGS[decision.rule](decision, target)}"
        read = [f"{name} {_value(value)}" for name, value in decision.inputs.items()]
    except (LookupError, TypeError, ValueError, OverflowError):  # a damaged line's inputs
        read = []
    name = decision.words or f"the target of the rule '{decision.rule}'"
    return f"{name}, {place(target)}" + (f", given {', '.join(read)}" if read else "")


def _ambush(decision: GhostDecided, target: Tile) -> str:
    lead, aside = _ahead(decision, target)
    return f"{lead} ahead of Pac-Man{aside} (he is at {_pacman(decision)})"


def _flank(decision: GhostDecided, target: Tile) -> str:
    blinky = _tile(decision, "blinky_tile")
    pivot = Tile((target.x + blinky.x) // 2, (target.y + blinky.y) // 2)
    lead, aside = _ahead(decision, pivot)
    origin = f"Blinky at {place(blinky)}"
    if blinky == decision.tile:
        origin = "its own tile (Blinky is there too, or not in this maze)"
    return (
        f"twice the line from {origin} to {place(pivot)}, which is {lead} ahead of Pac-Man{aside} "
        f"(he is at {_pacman(decision)})"
    )


def _shy(decision: GhostDecided, target: Tile) -> str:
    pacman = _tile(decision, "pacman_tile")
    tiles = f"{decision.tile.distance2(pacman) ** 0.5:.2f}".rstrip("0").rstrip(".")
    if target == pacman != _tile(decision, "corner"):
        return f"Pac-Man's tile, because he is {tiles} tiles off: far enough (the limit is 8)"
    if target == pacman:
        return "Pac-Man's tile, which is also its corner"
    too_near = f"is {tiles} tiles off: too near (the limit is 8)"
    return f"its corner, because Pac-Man, at {place(pacman)}, {too_near}"


def _ahead(decision: GhostDecided, tile: Tile) -> tuple[int, str]:
    pacman = _tile(decision, "pacman_tile")
    across, down = abs(tile.x - pacman.x), abs(tile.y - pacman.y)
    return max(across, down), f", and {across} left because he faces up" if across and down else ""


def _pacman(decision: GhostDecided) -> str:
    return f"{place(_tile(decision, 'pacman_tile'))}, facing {decision.inputs['pacman_heading']}"


def _tile(decision: GhostDecided, name: str) -> Tile:
    pair: Any = decision.inputs[name]
    return Tile(*map(int, pair))


def _value(value: Any) -> str:
    return place((*value,)) if isinstance(value, tuple | list) else str(value)


_NAMES = {
    "pacman": "Pac-Man's tile",
    "corner": "its corner",
    "elroy": "Pac-Man's tile (Cruise Elroy does not scatter)",
    "home": "its home's doorstep",
}
_REASONINGS: dict[str, Callable[[GhostDecided, Tile], str]] = {
    "ambush": _ambush,
    "flank": _flank,
    "shy": _shy,
}
