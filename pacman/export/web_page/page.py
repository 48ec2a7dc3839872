"""Reading a log into a page, and writing the page as one file."""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from string import Template

from pacman.bus import EventBus, GameOver, GhostDecided, PhaseChanged
from pacman.bus.events import Option
from pacman.bus.maze_events import LevelStarted, MazeFrame, ModeChanged
from pacman.core.words import place
from pacman.explain import wording
from pacman.explain.account import MazeAccount
from pacman.explain.logged_game import LoggedMaze, logged_game
from pacman.export.web_page.pictures import Pictures
from pacman.files.output_file import FileKind, write_atomically
from pacman.loading.mods import Mods
from pacman.logbook.reader import LogReader
from pacman.runtime.recording import Recording
from pacman.ui.maze.motion import Motion

# Only a page of ours is replaced, and not just any HTML file.
PAGE = FileKind("a replay's web page", b"<!doctype html>\n<!-- A pacman-bus replay", "<!-- {} -->")
SCRIPTS = ("shared", "pictures", "maze", "timeline", "list", "details", "address", "player", "main")


class WebPage:
    """Making one reads the whole log. Only an extract is played again, and needs `mods`."""

    def __init__(
        self, log: LogReader, mods: Mods | None, on_frame: Callable[[], object] = lambda: None
    ) -> None:
        logged = logged_game(log, mods).as_maze("--html is", "try --gif")
        game = logged.game
        # Each has the frame, the sentence, and the ghost or the cause that a mod gave.
        self._deaths: list[tuple[int, str, str]] = []
        self._passes: list[tuple[int, str, str]] = []
        self.frames_before_death = Recording(game).frames_before_death
        self._about = {
            "name": Path(log.name).name,
            "title": MazeAccount(logged).title(),
            "frameSeconds": game.frame_seconds,
        }
        with EventBus.private().scope() as bus:
            self._pictures, self._notes = Pictures(bus), Notes(bus, game.state.mode)
            bus.subscribe(MazeFrame, lambda _: on_frame())
            self._read(logged, bus)
        self.last_frame = self._notes.last_frame
        self.deaths = [frame for frame, _, _ in self._deaths]
        if not self.last_frame:
            raise log.error("the game stopped before its first frame")

    def write(self, path: Path, opening_frame: int, death: int | None = None) -> None:
        """With the number of a `death`, the page opens with its catcher chosen."""
        data = {
            **self._about,
            **self._notes.data(),
            "deaths": self._deaths,
            "passes": self._passes,
            "openingGhost": self._deaths[death - 1][2] if death else None,
            "openingFrame": opening_frame,
            "lastFrame": self.last_frame,
            "pictures": self._pictures.data(),
        }
        # As base64, no text from the log can be taken for HTML.
        packed = gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)
        style, script = _static("style.css"), "\n".join(_static(f"{name}.js") for name in SCRIPTS)
        page = Template(_static("page.html")).substitute(
            style=style,
            style_hash=_hash(style),
            script=script,
            script_hash=_hash(script),
            data=base64.b64encode(packed).decode(),
        )
        with write_atomically(path, PAGE) as file:
            file.write(PAGE.with_checksum(page).encode())

    def _read(self, logged: LoggedMaze, bus: EventBus) -> None:
        for lines, frame_line in logged.frames():
            if not frame_line:  # the last lines, or a frame that the log breaks off in
                break
            death = logged.death_among(lines)
            with logged.log.reading(frame_line):
                if frame_line["frame"] != (expected := self._notes.last_frame + 1):
                    raise ValueError(f"expected frame {expected}")
                for event in (*logged.events(lines), logged.picture(frame_line)):
                    # The view draws no actors once the game is over, which would hide this catch.
                    if not (death and isinstance(event, GameOver)):
                        bus.publish(event)
                bus.raise_failures()
            if death:
                self._deaths.append((expected, logged.death_words(frame_line), death["ghost"]))
            for line in lines:
                if line["event"] == "ghost_passed":
                    with logged.log.reading(line):
                        self._passes.append((expected, wording.words_of(line), line["ghost"]))


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    """Name an inline script or style, as the Content-Security-Policy does."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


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
