"""From a log to the game that it recorded."""

from collections.abc import Iterator, Mapping
from typing import Any

from pacman.files.problems import Report, shorten
from pacman.game import Game
from pacman.loading.game_list import GAMES, game_class, loader_of
from pacman.loading.mods import Mods
from pacman.logbook.reader import Line, LogReader
from pacman.runtime.recording import Recording
from pacman.runtime.verification import filled_in


def game_from_header(header: Mapping[str, Any], source: str, mods: Mods | None = None) -> Game:
    """Make the game that a log's first line describes. The line is checked, as any input is."""
    report = Report(f"{source}: line 1")

    def check(key: str, known: tuple[str, ...]) -> None:
        if header.get(key) not in known:
            found = shorten(repr(header.get(key)))
            raise report.error(f"this version knows {', '.join(known)}, and not {found}", key)

    check("game", tuple(GAMES))
    kind = game_class(header["game"])
    if not header.get("mods"):  # which may have rules of their own
        check("rules", kind.rule_names)
    seed, rows = header.get("seed"), header.get("map")
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise report.error("expected a whole number", "seed")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise report.error("expected a list of rows of text", "map")
    return loader_of(header["game"]).from_header(header, report, mods)


def game_of(log: LogReader, mods: Mods | None = None) -> Game:
    """The log's game, before its first frame."""
    return game_from_header(log.header, log.name, mods)


def recording_of(log: LogReader, mods: Mods | None = None) -> Recording:
    return Recording.load(log, game_of(log, mods))


def lines_of(log: LogReader, mods: Mods | None) -> Iterator[Line]:
    """Yield a log's lines. For an extract, play its game, and yield the lines that its log had."""
    return filled_in(log, game_of(log, mods)) if log.is_extract else iter(log)
