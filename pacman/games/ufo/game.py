from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil

from pacman.bus.events import Event
from pacman.commands.command import GameCommand
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.core.words import counted
from pacman.files import InputError
from pacman.files.problems import Report, shorten
from pacman.game import HighScore
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, State
from pacman.games.ufo import events
from pacman.games.ufo.commands import FLIGHTS, Finish, SetFlight, Shoot
from pacman.games.ufo.config import UfoConfig
from pacman.games.ufo.discs import TRAIL_FRAMES, Disc, DiscCreator
from pacman.games.ufo.events import DiscHit, FlightName, Point, ShotMissed, SkyOpened, UfoFrame
from pacman.games.ufo.flight import UNIT, Flight, KinematicFlight, fallen

# Inward only: a weaker throw would bring discs down sooner, and make easy mode harder.
MODE_SPEEDS = {"normal": 1, "easy": 0.5, "hard": 1.5, "infinite": 1}
REST_FRAMES = 60  # before each round
FIRST_GAP, GAP_SHRINKS_BY = 46, 4  # frames between launches, and each round's change
FASTEST_ROUND = 30


@dataclass(kw_only=True)
class UfoState(State):
    flight: FlightName
    factory: DiscCreator = field(default_factory=DiscCreator)
    discs: list[Disc] = field(default_factory=list)  # in the air, the oldest first
    round: int = 0
    to_launch: int = 0  # in this round
    wait: int = 0  # frames, to the next launch
    launched: int = 0
    shots: int = 0
    hits: int = 0
    echoes: list[DiscHit | ShotMissed] = field(default_factory=list)


class UfoGame(SmallGame[UfoConfig, UfoState]):
    name = "ufo"
    schema = UfoConfig
    rule_names = tuple(MODE_SPEEDS)
    commands = (Start, Shoot, SetFlight, Finish)
    own_events = (
        SkyOpened,
        events.RoundStarted,
        events.DiscLaunched,
        DiscHit,
        ShotMissed,
        events.DiscEscaped,
        events.DiscsCollided,
        events.FlightChanged,
    )

    def set_up(self, rng: Rng, report: Report) -> UfoState:
        self._endless = self.rules == "infinite"
        flight = next((name for name in FLIGHTS if name == self.config.flight.lower()), None)
        if flight is None:
            found = shorten(self.config.flight)
            raise report.error(f"expected {' or '.join(FLIGHTS)}, found '{found}'", "flight")
        self._flights = {flight: _load_flight(flight)}
        return UfoState(rng=rng, flight=flight)

    def step(self, commands: Iterable[GameCommand] = ()) -> list[Event]:
        commands = tuple(commands)
        for command in commands:  # before the frame, so that a refusal changes nothing
            if isinstance(command, SetFlight):
                self._flight(command.flight)
        return super().step(commands)

    def shoot(self, aim: Point, seen: float | None) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        state.shots += 1
        frames_ago = 0 if seen is None else max(0, min(state.frame - 1 - seen, TRAIL_FRAMES))
        struck = [(disc, at) for disc in state.discs if (at := disc.struck_at(aim, frames_ago))]
        for disc, at in struck:
            colour, points = disc.kind.colour, disc.kind.points
            self._echo(DiscHit(disc.number, colour, points, _rounded(at), frame=state.frame))
            self.add_points(points)
            self._take_back(disc)
            state.hits += 1
        if not struck:
            self._echo(ShotMissed(aim, frame=state.frame))

    def set_flight(self, flight: FlightName) -> None:
        if flight != self.state.flight:
            self.state.flight = flight
            self.announce(events.FlightChanged, flight)

    def finish(self) -> None:
        if self._endless and self.state.last_phase == "playing":
            self._judge()

    def play(self) -> None:
        state = self.state
        if state.last_phase != "playing":
            return
        state.echoes = [
            echo for echo in state.echoes if state.frame - echo.frame < events.ECHO_FRAMES
        ]
        self._fly()
        if state.to_launch:
            state.wait -= 1
            if not state.wait:
                self._launch()
        elif not state.discs:
            if self._endless or state.round < len(self.config.rounds):
                self._next_round()
            else:
                self._judge()

    def _fly(self) -> None:
        discs, jolted = tuple(self.state.discs), []
        bodies = self._flight(self.state.flight).fly([disc.body for disc in discs])
        for disc, body in zip(discs, bodies, strict=True):
            free = fallen(disc.body)
            if (body.vx, body.vy) != (free.vx, free.vy):
                jolted.append(disc.number)
            disc.move_to(body)
        if jolted:
            self.announce(events.DiscsCollided, tuple(jolted))
        for disc in discs:
            if disc.has_fallen:
                self.announce(events.DiscEscaped, disc.number)
                self._take_back(disc)

    def _next_round(self) -> None:
        state, config = self.state, self.config
        state.round += 1
        state.to_launch, state.wait = config.rounds[self._place_in_lap], REST_FRAMES
        percent = 100 + config.speed_up * (min(state.round, FASTEST_ROUND) - 1)
        speed = config.speed * MODE_SPEEDS[self.rules] * percent / 100
        state.factory.speed = round(speed * UNIT / FRAMES_A_SECOND)
        self.announce(events.RoundStarted, state.round, state.to_launch)

    def _launch(self) -> None:
        state = self.state
        state.launched, state.to_launch = state.launched + 1, state.to_launch - 1
        least_gap = ceil(FRAMES_A_SECOND / self.config.launch_rate)
        state.wait = max(least_gap, FIRST_GAP - GAP_SHRINKS_BY * self._place_in_lap)
        state.discs.append(disc := state.factory.throw(state.launched, state.rng))
        velocity = _rounded(disc.velocity)
        self.announce(events.DiscLaunched, disc.number, disc.kind.colour, disc.at, velocity)

    def _take_back(self, disc: Disc) -> None:
        self.state.discs.remove(disc)
        self.state.factory.take_back(disc)

    def _echo(self, event: DiscHit | ShotMissed) -> None:
        self.emit(event)
        self.state.echoes.append(event)

    def _judge(self) -> None:
        self.end("won" if self.state.hits >= self._goal else "lost")

    def _flight(self, name: FlightName) -> Flight:
        if name not in self._flights:
            self._flights[name] = _load_flight(name)
        return self._flights[name]

    @property
    def _place_in_lap(self) -> int:
        return (self.state.round - 1) % len(self.config.rounds)

    @property
    def _goal(self) -> int:
        """A share of one lap's discs, or of all that have gone if those are more."""
        discs = max(sum(self.config.rounds), self.state.launched - len(self.state.discs))
        return ceil(discs * self.config.win_percent / 100)

    def picture(self) -> UfoFrame:
        state = self.state
        return UfoFrame(
            frame=state.frame,
            phase=state.last_phase,
            score=state.score,
            discs=tuple((disc.number, *_rounded(disc.at)) for disc in state.discs),
            poses=tuple(disc.pose() for disc in state.discs),
            echoes=tuple(state.echoes),
            round=state.round,
            resting=state.to_launch == self.config.rounds[self._place_in_lap],
            hits=state.hits,
            goal=self._goal,
            flight=state.flight,
        )

    def keyframe(self) -> SkyOpened:
        rounds = None if self._endless else len(self.config.rounds)
        return SkyOpened(self.rules, rounds, frame=self.frame)

    def digest_fields(self) -> list[object]:
        state = self.state
        discs = [(disc.number, disc.kind.colour, *disc.body) for disc in state.discs]
        counts = state.round, state.to_launch, state.wait, state.launched, state.shots, state.hits
        return [self.rules, state.flight, *counts, discs]

    def facts(self) -> dict[str, object]:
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


def _load_flight(name: FlightName) -> Flight:
    if name == "kinematic":
        return KinematicFlight()
    try:
        from pacman.games.ufo.physical_flight import PhysicalFlight  # pymunk is slow to load
    except ImportError as error:
        cause = f"physical flight needs pymunk, which cannot be loaded ({error})"
        raise InputError(f"{cause}; run: pip install pymunk") from None
    return PhysicalFlight()


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
