"""Hit UFO's autopilot. Like a skilled person, it reacts late, moves slowly and aims inexactly."""

from collections import deque
from math import dist, log2

from pacman.bus import EventBus, GameStarted
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.games.ufo.commands import Shoot
from pacman.games.ufo.events import BOTTOM, LEFT, RIGHT, TOP, DiscPose, Point, UfoFrame

REACTION_FRAMES = 12  # the bot sees each frame this much later
CLICK_FRAMES, FRAMES_A_BIT = 13, 4  # Fitts's law: the time to reach a target and click
GRAVITY = 9.8 / 50**2  # in units a frame, per frame
AIM_ERROR = 0.22  # the standard deviation of the aim, in units
TIMING_ERROR = 2.0  # the standard deviation of a click's time, in frames


class UfoBot:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._rng = Rng(0)
        self._frames: deque[UfoFrame] = deque(maxlen=REACTION_FRAMES + 1)
        self._pointer: Point = (0, 4)
        self._target: int | None = None
        self._shot_at: int | None = None  # the last target; the bot has not yet seen the result
        self._click_frame = 0
        bus.subscribe(GameStarted, self._on_start)
        bus.subscribe(UfoFrame, self._on_frame)

    def _on_start(self, game: GameStarted) -> None:
        self._rng = Rng(~game.seed)  # different numbers from the game's
        self._bus.publish(Start())

    def _on_frame(self, frame: UfoFrame) -> None:
        self._frames.append(frame)
        known = {pose.number: pose for pose in self._frames[0].poses if pose.was != pose.at}
        if self._target is None:
            if frame.frame > self._click_frame + REACTION_FRAMES:
                self._shot_at = None
            options = [p for p in known.values() if p.number != self._shot_at and self._can_get(p)]
            if options:
                best = max(options, key=self._value)
                self._target, self._click_frame = best.number, frame.frame + self._time_to(best)
        elif frame.frame >= self._click_frame:
            if self._target in known:
                self._click(known[self._target])
            self._target, self._shot_at = None, self._target

    def _click(self, pose: DiscPose) -> None:
        x, y = _predict(pose, TIMING_ERROR * self._error())
        self._pointer = x, y = x + AIM_ERROR * self._error(), y + AIM_ERROR * self._error()
        if _in_sight(self._pointer):
            self._bus.publish(Shoot(round(x, 2), round(y, 2)))

    def _time_to(self, pose: DiscPose) -> int:
        way = dist(self._pointer, _predict(pose, CLICK_FRAMES))
        return CLICK_FRAMES + round(FRAMES_A_BIT * log2(1 + way / (2 * pose.radius)))

    def _can_get(self, pose: DiscPose) -> bool:
        return _in_sight(_predict(pose, self._time_to(pose)))

    def _value(self, pose: DiscPose) -> float:
        """Estimate the points for each frame spent. A fast disc is more likely to be missed."""
        time = self._time_to(pose)
        spread = TIMING_ERROR * dist(_predict(pose, time), _predict(pose, time + 1)) + AIM_ERROR
        return pose.points * min(1, pose.radius / spread / 2) / time

    def _error(self) -> float:
        """Draw a number from a nearly normal distribution, with a standard deviation of 1."""
        return sum(self._rng.below(2001) - 1000 for _ in range(3)) / 1000


def _predict(pose: DiscPose, frames_from_now: float) -> Point:
    (was_x, was_y), (x, y), time = pose.was, pose.at, REACTION_FRAMES + frames_from_now
    return x + (x - was_x) * time, y + (y - was_y) * time - GRAVITY * time * (time + 1) / 2


def _in_sight(point: Point) -> bool:
    return LEFT <= point[0] <= RIGHT and BOTTOM <= point[1] <= TOP
