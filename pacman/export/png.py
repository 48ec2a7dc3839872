"""`explain --png`: one frame of a log, drawn with trails and targets."""

from dataclasses import replace
from pathlib import Path

from pacman.bus import Event, EventBus, GhostDecided
from pacman.bus.maze_events import GhostPlan, GhostsPlanned, TrailsTraced
from pacman.bus.view_updates import ControlsChanged, ViewUpdate
from pacman.explain.logged_game import LoggedMaze, tile_of
from pacman.explain.report import MazeReport
from pacman.explain.selection import Selection
from pacman.export import LARGEST_IMAGE, SCALE
from pacman.files.output_file import PNG, write_atomically
from pacman.logbook.reader import Line
from pacman.ui.renderer import Renderer


def write_png(report: MazeReport, selection: Selection, path: Path) -> None:
    """Draw the selection's frame as the log describes it. The game is not played again."""
    with EventBus.private().scope() as bus:
        renderer = Renderer(bus)
        for event in _events(report, selection):
            bus.publish(event)
    width, height = renderer.natural_size(LARGEST_IMAGE)
    with write_atomically(path, PNG) as file:
        file.write(renderer.png((SCALE * width, SCALE * height)))


def _events(report: MazeReport, selection: Selection) -> list[Event | ViewUpdate]:
    logged, restart = report.logged, report.logged.restart
    frames = tuple(logged.picture(line) for line in report.trail if line["frame"] > restart)
    decisions = [_with_tile_inputs(d.line, logged) for d in selection.latest if d.frame > restart]
    return [
        ControlsChanged(overlay=True),
        *logged.level_so_far(frames[-1]),
        *decisions,
        frames[-1],
        GhostsPlanned(tuple(GhostPlan(d.ghost, d.target, (), d.rule, d.inputs) for d in decisions)),
        TrailsTraced(frames),
    ]


def _with_tile_inputs(line: Line, logged: LoggedMaze) -> GhostDecided:
    """Decode a decision, keeping only the inputs that are tiles, which the overlay draws."""
    decision = logged.decision(line)
    with logged.log.reading(line):
        tiles = {k: tile_of(v) for k, v in decision.inputs.items() if k.endswith("_tile")}
    return replace(decision, inputs=tiles)
