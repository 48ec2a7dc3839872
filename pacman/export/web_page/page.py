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
from pacman.explain.logged_events import LoggedEvents
from pacman.explain.maze_account import MazeAccount
from pacman.export.web_page.notes import Notes
from pacman.export.web_page.pictures import Pictures
from pacman.files.output_file import FileKind, write_atomically
from pacman.loading.mods import Mods
from pacman.logbook.reader import LogReader, frames_of
from pacman.rules.game import MazeGame
from pacman.runtime.logged_games import game_of, lines_of
from pacman.runtime.recording import Recording

# Only a page of ours is replaced, and not just any HTML file.
PAGE = FileKind("a replay's web page", b"<!doctype html>\n<!-- A pacman-bus replay", "<!-- {} -->")
SCRIPTS = ("shared", "pictures", "maze", "timeline", "list", "details", "address", "player", "main")


class WebPage:
    """Making one reads the whole log. Only an extract is played again, and needs `mods`."""

    def __init__(
        self, log: LogReader, mods: Mods | None, on_frame: Callable[[], object] = lambda: None
    ) -> None:
        game = game_of(log, mods)
        if not isinstance(game, MazeGame):
            raise log.error(f"--html is for Pac-Man, and this is a log of {game.name}; try --gif")
        self.frames_before_death = Recording(game).frames_before_death
        self._about = {
            "name": Path(log.name).name,
            "title": MazeAccount(log, game).title(),
            "frameSeconds": game.frame_seconds,
        }
        with EventBus.private().scope() as bus:
            self._pictures, self._notes = Pictures(bus), Notes(bus, game.state.mode)
            bus.subscribe(MazeFrame, lambda _: on_frame())
            self._read(log, game, mods, bus)
        self.last_frame = self._notes.last_frame
        self.deaths = [frame for frame, _ in self._notes.deaths]
        if not self.last_frame:
            raise log.error("the game stopped before its first frame")

    def write(self, path: Path, opening_frame: int) -> None:
        data = {
            **self._about,
            **self._notes.data(),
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

    def _read(self, log: LogReader, game: MazeGame, mods: Mods | None, bus: EventBus) -> None:
        decoder = LoggedEvents(log, game)
        for lines, frame_line in frames_of(lines_of(log, mods)):
            if not frame_line:  # the last lines, or a frame that the log breaks off in
                break
            with log.reading(frame_line):
                if frame_line["frame"] != (expected := self._notes.last_frame + 1):
                    raise ValueError(f"expected frame {expected}")
                for event in (*decoder.events(lines), decoder.picture(frame_line)):
                    bus.publish(event)
                bus.raise_failures()


def _static(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    """Name an inline script or style, as the Content-Security-Policy does."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
