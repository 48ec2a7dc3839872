"""`--bot lookahead`. It uses only public names, so a copy of this file works as a user's bot."""

from typing import NamedTuple

from pacman.bots import Fork, Tile, View
from pacman.bus import LevelCleared, LifeLost, ScoreChanged
from pacman.core import Direction

HORIZON = 200  # a way is safe if he can stay alive for this many frames
DISCOUNT = 0.985  # for each frame by which points come later
# The search is bounded by a count of steps, so that a seed gives the same game on any machine.
STEPS = 450  # for one frame of the real game; a step is a frame played on a fork
LEAD = 3  # the search begins this many frames before a choice, and takes one way a frame
STEPS_PER_VIEW = 12  # about what it costs to sort the ways at a choice
# Blue ghosts turn by chance, so with this much blue time left he searches in a corridor too.
LAST_BLUE_FRAMES = (40, 20, 1)
BLUE_FRAMES_PER_TILE = 12  # needed to catch up with a blue ghost
FRUIT_TILES = 25  # how far he goes for a fruit


class Plan(NamedTuple):
    safe_frames: int  # at most HORIZON; below 0 if he is caught
    points: float
    keys: list[Direction]  # one for each choice


class Lookahead:
    """Searches each way, depth first, for a safe plan, and follows the one with most points."""

    def __init__(self) -> None:
        self._keys: list[Direction] = []  # the rest of the last plan, which is tried first
        self._plans: dict[Direction, Plan] = {}  # for the choice at frame `_now`
        self._now = self._steps_left = 0

    def choose(self, view: View) -> Direction | None:
        game = view.fork()
        for frames_left in range(LEAD + 1):
            if game.at_choice:
                return self._weigh_ways(game, frames_left)
            game.step()
        if view.pacman.heading and view.blue_left in LAST_BLUE_FRAMES:
            return self._go_on_or_back(view.fork(), view.pacman.heading)
        return None

    def _weigh_ways(self, game: Fork[View], frames_left: int) -> Direction | None:
        """Do this frame's part of the search, and return the best way if the choice is now."""
        if game.frame != self._now:
            self._now, self._plans = game.frame, {}
        ways = _best_first(game.view())
        untried = [way for way in ways if way not in self._plans]
        for way in untried[:1] if frames_left else untried:
            self._steps_left = STEPS if frames_left else STEPS // len(untried)
            self._plans[way] = self._search(game, way, self._keys)
        if frames_left or not ways:
            return None
        return self._follow([self._plans[way] for way in ways])

    def _go_on_or_back(self, game: Fork[View], heading: Direction) -> Direction:
        self._now, self._plans, plans = game.frame, {}, []
        for way in (heading, heading.opposite):
            self._steps_left = STEPS // 2
            plans.append(self._search(game, way, [heading, *self._keys]))
            if plans[-1].safe_frames > 0:
                break
        return self._follow(plans)

    def _follow(self, plans: list[Plan]) -> Direction:
        key, *self._keys = max(plans, key=_worth).keys
        return key

    def _search(self, start: Fork[View], way: Direction, planned: list[Direction]) -> Plan:
        """Return the first safe plan that begins with `way`, or else the one that lasts longest."""
        game = start.fork()
        events = game.play_to_choice(way)
        self._steps_left -= game.frame - start.frame + STEPS_PER_VIEW
        frames, kinds = game.frame - self._now, set(map(type, events))
        scores = (event for event in events if isinstance(event, ScoreChanged))
        points = sum(score.delta * DISCOUNT ** (score.frame - self._now) for score in scores)
        if LifeLost in kinds:
            return Plan(frames - HORIZON, points, [way])  # worse than a plan whose end is unknown
        if LevelCleared in kinds or frames >= HORIZON:
            return Plan(HORIZON, points, [way])
        planned = planned[1:] if planned[:1] == [way] else []
        plans = []
        for onward in sorted(_best_first(game.view()), key=lambda key: key not in planned[:1]):
            if self._steps_left <= 0:
                plans.append(Plan(frames, 0, []))
                break
            plans.append(self._search(game, onward, planned))
            if plans[-1].safe_frames == HORIZON:
                break
        rest = max(plans, key=_worth, default=Plan(frames, 0, []))
        return Plan(rest.safe_frames, points + rest.points, [way, *rest.keys])


def _worth(plan: Plan) -> tuple[int, float]:
    return plan.safe_frames, plan.points


def _best_first(view: View) -> list[Direction]:
    """Return Pac-Man's ways: first the one toward points, and last the way back."""
    here, heading = view.pacman.next_tile, view.pacman.heading
    back = heading and heading.opposite
    ways = sorted(view.legal_moves(), key=lambda way: way is back)
    wanted = view.way_to(_goals(view) - {here})
    if heading and here in view.pellets and wanted in (back, None):
        wanted = heading  # if he turned back now, he might not reach this pellet
    return list(dict.fromkeys([wanted, *ways])) if wanted else ways


def _goals(view: View) -> frozenset[Tile]:
    here, reach = view.pacman.next_tile, view.blue_left / BLUE_FRAMES_PER_TILE
    prizes = [g.tile for g in view.ghosts if g.edible and view.distance(g.tile, here) < reach]
    if view.fruit and view.distance(here, view.fruit) < FRUIT_TILES:
        prizes.append(view.fruit)
    return frozenset(prizes) - {here} or view.pellets
