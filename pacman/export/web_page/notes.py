"""What the page says about a game: its decisions and its changes of mode."""

from pacman.bus import EventBus, GhostDecided, PhaseChanged
from pacman.bus.events import Option
from pacman.bus.maze_events import LevelStarted, MazeFrame, ModeChanged
from pacman.core.words import place
from pacman.explain import wording
from pacman.ui.maze.motion import Motion


class Notes:
    """Subscribes to a game's events. Each of its lists is in the order of the frames."""

    def __init__(self, bus: EventBus, first_mode: str) -> None:
        self.last_frame = 0
        self._motion = Motion(bus)  # it gives the ghosts the colours that they have in the maze
        self._colours: dict[str, str] = {}
        self._ghost_modes: dict[str, list[tuple[int, str]]] = {}
        self._modes = [(1, first_mode)]
        self._levels: list[tuple[int, int]] = []
        self._restarts: list[int] = []  # frames on which everyone is back at the start
        self._decisions: list[dict[str, object]] = []
        bus.subscribe(GhostDecided, self._on_decision)
        bus.subscribe(ModeChanged, self._on_mode)
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PhaseChanged, self._on_phase)
        bus.subscribe(MazeFrame, self._on_frame)

    def data(self) -> dict[str, object]:
        return {
            "ghosts": [
                {"id": ghost, "colour": self._colours[ghost], "modes": modes}
                for ghost, modes in self._ghost_modes.items()
            ],
            "decisions": self._decisions,
            "modes": self._modes,
            "levels": self._levels,
            "restarts": self._restarts,
        }

    def _on_decision(self, decision: GhostDecided) -> None:
        self._decisions.append(
            {
                "frame": decision.frame,
                "ghost": decision.ghost,
                "mode": decision.mode,
                "tile": decision.tile,
                "target": decision.target,
                "summary": f"{decision.chosen} at {place(decision.tile)}",
                "sentence": wording.sentence(decision),
                "options": [_option(option, decision) for option in decision.options],
            }
        )

    def _on_mode(self, event: ModeChanged) -> None:
        self._modes.append((event.frame, str(event.mode)))

    def _on_level(self, event: LevelStarted) -> None:
        self._levels.append((event.frame, event.level_no))

    def _on_phase(self, event: PhaseChanged) -> None:
        if event.phase == "ready":
            self._restarts.append(event.frame + 1)

    def _on_frame(self, frame: MazeFrame) -> None:
        self.last_frame = frame.frame
        for ghost in frame.ghosts:
            modes = self._ghost_modes.setdefault(ghost.id, [])
            if not modes:
                self._colours[ghost.id] = f"#{bytes(self._motion.colours[ghost.id]).hex()}"
            if not modes or modes[-1][1] != ghost.mode:
                modes.append((frame.frame, ghost.mode))


def _option(option: Option, decision: GhostDecided) -> dict[str, object]:
    way, closed = option.direction, option.blocked
    return {
        "way": way,
        "step": (way.dx, way.dy),
        # Eyes follow a path, so their distances explain nothing.
        "distance": None if decision.reason == "home" else option.distance2,
        "closed": closed and wording.OBSTACLES.get(closed, closed),
        "chosen": way is decision.chosen,
    }
