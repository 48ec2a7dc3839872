from dataclasses import dataclass, field
from math import ceil
from typing import Self, cast

from pacman.commands.start import Start
from pacman.core import Rng
from pacman.core.shell import pip_install
from pacman.core.words import counted
from pacman.files.problems import InputError, Report, shorten
from pacman.files.validation import json_key
from pacman.game import GameState, HighScore
from pacman.games.config import SmallConfig
from pacman.games.small_game import FRAMES_A_SECOND, Rows, SmallGame, SmallSetup
from pacman.games.ufo import events
from pacman.games.ufo.bot_view import View
from pacman.games.ufo.commands import FLIGHTS, Finish, SetFlight, Shoot
from pacman.games.ufo.discs import (
    MOST_LAG_FRAMES,
    UNIT,
    Disc,
    DiscCreator,
    Flight,
    KinematicFlight,
    in_free_fall,
)
from pacman.games.ufo.events import (
    Difficulty,
    DiscHit,
    FlightName,
    Point,
    ShotMissed,
    SkyOpened,
    UfoFrame,
)

ROUNDS = (1, 1, 2, 3, 5, 8, 13, 21, 34, 55)
MOST = 1000  # rounds in a game, and discs in a round


class UfoConfig(SmallConfig):
    rounds: list[int] = json_key(1, MOST, default_factory=lambda: list(ROUNDS))
    speed: float = json_key(0.5, 16, default=3.5)  # units a second, inward
    speed_up: int = json_key(most=20, default=5)  # per cent a round
    launch_rate: float = json_key(1, 5, default=5)  # the most in a second
    win_percent: int = json_key(most=100, default=40)  # of the discs
    flight: str = json_key(default="kinematic")


# These scale only the inward speed. With less upward speed, discs would fall sooner in easy mode.
MODE_SPEEDS = {"normal": 1, "easy": 0.5, "hard": 1.5, "infinite": 1}
REST_FRAMES = 60  # before each round
FIRST_GAP, GAP_SHRINKS_BY = 46, 4  # frames between launches; each round has 4 fewer
FASTEST_ROUND = 30


@dataclass
class UfoState(GameState):
    flight: FlightName
    discs: list[Disc] = field(default_factory=list)  # in the air, the oldest first
    round: int = 0
    to_launch: int = 0  # in this round
    wait: int = 0  # frames until the next launch
    launched: int = 0
    shots: int = 0
    hits: int = 0
    # Each event is paired with its frame, because `==` ignores an event's own `frame`.
    recent_shots: tuple[tuple[int, DiscHit | ShotMissed], ...] = ()
    # The factory's pool is a cache: `==` ignores it, and a fork starts with an empty pool.
    factory: DiscCreator = field(default_factory=DiscCreator, kw_only=True, compare=False)


class UfoGame(SmallGame[SmallSetup[UfoConfig], UfoState]):
    name = "ufo"
    config_class = UfoConfig
    default_config = "ufo.json"
    rule_names = tuple(MODE_SPEEDS)
    levels_key = "rounds"
    commands = (Start, Shoot, SetFlight, Finish)
    own_events = UfoFrame.own_events()

    @classmethod
    def create(cls, rules: str, config: UfoConfig, rows: Rows, seed: int, report: Report) -> Self:
        if (flight := config.flight.lower()) not in FLIGHTS:
            found = shorten(config.flight)
            raise report.error(f"expected {' or '.join(FLIGHTS)}, found '{found}'", "flight")
        _load_flight(flight)  # raises InputError if pymunk is missing
        return super().create(rules, config, rows, seed, report)

    def with_levels(self, count: int) -> Self:
        if self._endless:
            raise InputError("the infinite mode never ends, so its number of levels cannot be set")
        return super().with_levels(count)

    def new_state(self, rng: Rng) -> UfoState:
        return UfoState(rng, cast(FlightName, self.setup.config.flight.lower()))

    def shoot(self, x: float, y: float, seen: float | None) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        state.shots += 1
        frames_ago = 0 if seen is None else max(0, min(state.frame - 1 - seen, MOST_LAG_FRAMES))
        hit = [(disc, at) for disc in state.discs if (at := disc.hit_at((x, y), frames_ago))]
        for disc, at in hit:
            colour, points = disc.kind.colour, disc.kind.points
            self._record_shot(DiscHit(disc.number, colour, points, _rounded(at), frame=state.frame))
            state.add_points(points)
            self._take_back(disc)
            state.hits += 1
        if not hit:
            self._record_shot(ShotMissed((x, y), frame=state.frame))

    def set_flight(self, flight: FlightName) -> None:
        if flight != self.state.flight:
            _load_flight(flight)  # refuses the command if pymunk is missing
            self.state.flight = flight
            self.state.emit(events.FlightChanged(flight, frame=self.frame))

    def finish(self) -> None:
        if self._endless and self.state.last_phase == "playing":
            self._end_by_hits()

    def apply_rules(self) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        if state.recent_shots:
            too_old = state.frame - events.SHOT_SHOWN_FRAMES
            state.recent_shots = tuple(shot for shot in state.recent_shots if shot[0] > too_old)
        self._fly()
        if state.to_launch:
            state.wait -= 1
            if not state.wait:
                self._launch()
        elif not state.discs:
            if self._endless or state.round < len(self.setup.config.rounds):
                self._next_round()
            else:
                self._end_by_hits()

    def _fly(self) -> None:
        discs, collided = tuple(self.state.discs), []
        bodies = _load_flight(self.state.flight).fly([disc.body for disc in discs])
        for disc, body in zip(discs, bodies, strict=True):
            free = in_free_fall(disc.body)
            if (body.vx, body.vy) != (free.vx, free.vy):
                collided.append(disc.number)
            disc.move_to(body)
        if collided:
            self.state.emit(events.DiscsCollided(tuple(collided), frame=self.frame))
        for disc in discs:
            if disc.has_fallen:
                self.state.emit(events.DiscEscaped(disc.number, frame=self.frame))
                self._take_back(disc)

    def _next_round(self) -> None:
        state, config = self.state, self.setup.config
        state.round += 1
        state.to_launch, state.wait = config.rounds[self._round_index], REST_FRAMES
        state.emit(events.RoundStarted(state.round, state.to_launch, frame=state.frame))

    def _launch(self) -> None:
        state = self.state
        state.launched, state.to_launch = state.launched + 1, state.to_launch - 1
        least_gap = ceil(FRAMES_A_SECOND / self.setup.config.launch_rate)
        state.wait = max(least_gap, FIRST_GAP - GAP_SHRINKS_BY * self._round_index)
        disc = state.factory.throw(state.launched, self.disc_speed, state.rng)
        state.discs.append(disc)
        colour, velocity = disc.kind.colour, _rounded(disc.velocity)
        state.emit(events.DiscLaunched(disc.number, colour, disc.at, velocity, frame=state.frame))

    def _take_back(self, disc: Disc) -> None:
        self.state.discs.remove(disc)
        self.state.factory.take_back(disc)

    def _record_shot(self, event: DiscHit | ShotMissed) -> None:
        self.state.emit(event)
        self.state.recent_shots += ((self.frame, event),)

    def _end_by_hits(self) -> None:
        self.state.end("won" if self.state.hits >= self._goal else "lost")

    @property
    def disc_speed(self) -> int:
        """A green disc's inward speed in this round, in steps a frame."""
        config = self.setup.config
        percent = 100 + config.speed_up * (min(self.state.round, FASTEST_ROUND) - 1)
        speed = config.speed * MODE_SPEEDS[self.setup.rules] * percent / 100
        return round(speed * UNIT / FRAMES_A_SECOND)

    @property
    def _endless(self) -> bool:
        return self.setup.rules == "infinite"

    @property
    def _round_index(self) -> int:
        """The index into the config's `rounds`, which repeat in infinite mode."""
        return (self.state.round - 1) % len(self.setup.config.rounds)

    @property
    def _goal(self) -> int:
        """The hits that win: a share of the config's discs, or of the discs gone, if more."""
        discs = max(sum(self.setup.config.rounds), self.state.launched - len(self.state.discs))
        return ceil(discs * self.setup.config.win_percent / 100)

    def picture(self) -> UfoFrame:
        state = self.state
        return UfoFrame(
            frame=state.frame,
            phase=state.last_phase,
            score=state.score,
            discs=tuple((disc.number, *_rounded(disc.at)) for disc in state.discs),
            poses=tuple(disc.pose() for disc in state.discs),
            recent_shots=tuple([event for _, event in state.recent_shots]),
            round=state.round,
            resting=state.to_launch == self.setup.config.rounds[self._round_index],
            hits=state.hits,
            goal=self._goal,
            flight=state.flight,
        )

    def keyframe(self) -> SkyOpened:
        rounds = None if self._endless else len(self.setup.config.rounds)
        return SkyOpened(cast(Difficulty, self.setup.rules), rounds, frame=self.frame)

    def view(self) -> View:
        return View.of_game(self)

    def digest_fields(self) -> list[object]:
        state = self.state
        discs = [(disc.number, disc.kind.colour, *disc.body) for disc in state.discs]
        counts = state.round, state.to_launch, state.wait, state.launched, state.shots, state.hits
        return [*super().digest_fields(), self.setup.rules, state.flight, *counts, discs]

    def own_result(self) -> dict[str, object]:
        state = self.state
        return {
            "round": state.round,
            "discs": state.launched,
            "hits": state.hits,
            "shots": state.shots,
        }

    def summary(self) -> str:
        state = self.state
        discs = counted(state.launched, "disc")
        return f"Score {state.score}, with {state.hits} of {discs} hit, in round {state.round}"

    def high_score(self) -> HighScore:
        return HighScore(self.state.score, max(1, self.state.round))


def _load_flight(name: str) -> Flight:
    if name == "kinematic":
        return KinematicFlight()
    try:
        from pacman.games.ufo.physical_flight import PhysicalFlight  # pymunk is slow to load
    except ImportError as error:
        cause = f"physical flight needs pymunk, which cannot be loaded ({error})"
        raise InputError(f"{cause}; run: {pip_install('pymunk')}") from None
    return PhysicalFlight()


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
