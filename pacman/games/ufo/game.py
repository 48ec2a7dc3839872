from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil

from pacman.bus.events import Event
from pacman.commands.command import GameCommand
from pacman.commands.start import Start
from pacman.core import Rng
from pacman.core.words import counted
from pacman.games.game import Standing
from pacman.games.small_game import FRAMES_A_SECOND, SmallGame, State
from pacman.games.ufo import events
from pacman.games.ufo.commands import FLIGHTS, Finish, SetFlight, Shoot
from pacman.games.ufo.config import UfoConfig
from pacman.games.ufo.discs import TRAIL_FRAMES, Disc, DiscCreator
from pacman.games.ufo.events import DiscHit, FlightName, Point, ShotMissed, SkyOpened, UfoFrame
from pacman.games.ufo.flight import UNIT, Flight, KinematicFlight, fallen
from pacman.settings import InputError
from pacman.settings.problems import Report, shorten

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
        now = self.now
        if now.last_phase != "playing":
            return
        now.shots += 1
        frames_ago = 0 if seen is None else max(0, min(now.frame - 1 - seen, TRAIL_FRAMES))
        struck = [(disc, at) for disc in now.discs if (at := disc.struck_at(aim, frames_ago))]
        for disc, at in struck:
            colour, points = disc.kind.colour, disc.kind.points
            self._echo(DiscHit(disc.number, colour, points, _rounded(at), frame=now.frame))
            self.add_points(points)
            self._take_back(disc)
            now.hits += 1
        if not struck:
            self._echo(ShotMissed(aim, frame=now.frame))

    def set_flight(self, flight: FlightName) -> None:
        if flight != self.now.flight:
            self.now.flight = flight
            self.announce(events.FlightChanged, flight)

    def finish(self) -> None:
        if self._endless and self.now.last_phase == "playing":
            self._judge()

    def play(self) -> None:
        now = self.now
        if now.last_phase != "playing":
            return
        now.echoes = [echo for echo in now.echoes if now.frame - echo.frame < events.ECHO_FRAMES]
        self._fly()
        if now.to_launch:
            now.wait -= 1
            if not now.wait:
                self._launch()
        elif not now.discs:
            if self._endless or now.round < len(self.config.rounds):
                self._next_round()
            else:
                self._judge()

    def _fly(self) -> None:
        discs, jolted = tuple(self.now.discs), []
        bodies = self._flight(self.now.flight).fly([disc.body for disc in discs])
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
        now, config = self.now, self.config
        now.round += 1
        now.to_launch, now.wait = config.rounds[self._place_in_lap], REST_FRAMES
        percent = 100 + config.speed_up * (min(now.round, FASTEST_ROUND) - 1)
        speed = config.speed * MODE_SPEEDS[self.rules] * percent / 100
        now.factory.speed = round(speed * UNIT / FRAMES_A_SECOND)
        self.announce(events.RoundStarted, now.round, now.to_launch)

    def _launch(self) -> None:
        now = self.now
        now.launched, now.to_launch = now.launched + 1, now.to_launch - 1
        least_gap = ceil(FRAMES_A_SECOND / self.config.launch_rate)
        now.wait = max(least_gap, FIRST_GAP - GAP_SHRINKS_BY * self._place_in_lap)
        now.discs.append(disc := now.factory.throw(now.launched, now.rng))
        velocity = _rounded(disc.velocity)
        self.announce(events.DiscLaunched, disc.number, disc.kind.colour, disc.at, velocity)

    def _take_back(self, disc: Disc) -> None:
        self.now.discs.remove(disc)
        self.now.factory.take_back(disc)

    def _echo(self, event: DiscHit | ShotMissed) -> None:
        self.emit(event)
        self.now.echoes.append(event)

    def _judge(self) -> None:
        self.end("won" if self.now.hits >= self._goal else "lost")

    def _flight(self, name: FlightName) -> Flight:
        if name not in self._flights:
            self._flights[name] = _load_flight(name)
        return self._flights[name]

    @property
    def _place_in_lap(self) -> int:
        return (self.now.round - 1) % len(self.config.rounds)

    @property
    def _goal(self) -> int:
        """A share of one lap's discs, or of all that have gone if those are more."""
        discs = max(sum(self.config.rounds), self.now.launched - len(self.now.discs))
        return ceil(discs * self.config.win_percent / 100)

    def picture(self) -> UfoFrame:
        now = self.now
        return UfoFrame(
            frame=now.frame,
            phase=now.last_phase,
            score=now.score,
            discs=tuple((disc.number, *_rounded(disc.at)) for disc in now.discs),
            poses=tuple(disc.pose() for disc in now.discs),
            echoes=tuple(now.echoes),
            round=now.round,
            resting=now.to_launch == self.config.rounds[self._place_in_lap],
            hits=now.hits,
            goal=self._goal,
            flight=now.flight,
        )

    def keyframe(self) -> SkyOpened:
        rounds = None if self._endless else len(self.config.rounds)
        return SkyOpened(self.rules, rounds, frame=self.frame)

    def fingerprint(self) -> list[object]:
        now = self.now
        discs = [(disc.number, disc.kind.colour, *disc.body) for disc in now.discs]
        counts = now.round, now.to_launch, now.wait, now.launched, now.shots, now.hits
        return [self.rules, now.flight, *counts, discs]

    def facts(self) -> dict[str, object]:
        now = self.now
        return {"round": now.round, "discs": now.launched, "hits": now.hits, "shots": now.shots}

    def summary(self) -> str:
        now = self.now
        discs = counted(now.launched, "disc")
        return f"Score {now.score}, with {now.hits} of {discs} hit, in round {now.round}"

    def standing(self) -> Standing:
        return Standing(self.now.score, max(1, self.now.round))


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
