"""Reading a log into a page, and writing the page as one file."""

import base64
import gzip
import hashlib
import json
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from string import Template

from pacman.bus import EventBus
from pacman.bus.maze_events import MazeFrame
from pacman.explain.logged_game import LoggedMaze, logged_game
from pacman.explain.maze_account import MazeAccount
from pacman.export.web_page.notes import Notes
from pacman.export.web_page.pictures import Pictures
from pacman.files.output_file import FileKind, write_atomically
from pacman.loading.mods import Mods
from pacman.logbook.reader import LogReader
from pacman.runtime.recording import Recording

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
        self._deaths: dict[int, str] = {}  # in words, by frame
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
        self.deaths = list(self._deaths)
        if not self.last_frame:
            raise log.error("the game stopped before its first frame")

    def write(self, path: Path, opening_frame: int) -> None:
        data = {
            **self._about,
            **self._notes.data(),
            "deaths": list(self._deaths.items()),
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
            with logged.log.reading(frame_line):
                if frame_line["frame"] != (expected := self._notes.last_frame + 1):
                    raise ValueError(f"expected frame {expected}")
                for event in (*logged.events(lines), logged.picture(frame_line)):
                    bus.publish(event)
                bus.raise_failures()
            if logged.death_among(lines):
                self._deaths[expected] = logged.death_words(frame_line)


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    """Name an inline script or style, as the Content-Security-Policy does."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
