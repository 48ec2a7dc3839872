"""Games of Hit UFO, set up for a test."""

from pacman.commands.start import Start
from pacman.core import Tile
from pacman.files.problems import Report
from pacman.games.ufo.discs import KINDS, UNIT, Disc
from pacman.games.ufo.game import UfoGame


def started(mode=None, seed=1, **config):
    header = {"config": config, "map": [], "rules": mode or "normal", "seed": seed}
    game = UfoGame.from_header(header, Report("the test"), None)
    game.step([Start()])
    return game


def sky_with(*discs, flight="kinematic"):
    """Start a game with only these discs: (colour, x, y, vx, vy), in units and units a second."""
    game = started(flight=flight)
    game.step()
    game.state.wait = 10**6
    for number, (colour, x, y, vx, vy) in enumerate(discs, start=1):
        kind = next(kind for kind in KINDS if kind.colour == colour)
        game.state.discs.append(disc := Disc(Tile(x, y)))
        disc.launch(disc.start, number, kind, vx * UNIT // 50, vy * UNIT // 50)
        disc.body = disc.body._make(map(round, disc.body))
    return game


def idle(game, frames=10_000):
    return [event for _ in range(frames) for event in game.step()]


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
