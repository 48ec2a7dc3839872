"""`explain --png`: one frame of a log, drawn with trails and targets."""

from dataclasses import replace
from pathlib import Path

from pacman.bus import Event, EventBus, GhostDecided
from pacman.bus.maze_events import GhostPlan, GhostsPlanned, TrailsTraced
from pacman.bus.view_updates import ControlsChanged, ViewUpdate
from pacman.explain.decoding import decision_of, frame_of, tile_of
from pacman.explain.maze_report import MazeReport
from pacman.explain.selection import Selection
from pacman.export.gif import LARGEST_IMAGE
from pacman.files.output_file import PNG, write_atomically
from pacman.logbook.reader import Line, LogReader
from pacman.ui.renderer import Renderer

SCALE = 2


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
    log, restart = report.log, report.restart
    frames = tuple(frame_of(line, log) for line in report.trail if line["frame"] > restart)
    now, eaten = frames[-1], report.eaten_tiles()
    colour = report.game.setup.rule_set.wall_colour(now.level_no)
    level = replace(report.keyframe_at(now.frame), wall_colour=colour)
    decisions = [_with_tile_inputs(d.line, log) for d in selection.latest if d.frame > restart]
    pellets = tuple(tile for tile in level.pellets if tile not in eaten)
    return [
        ControlsChanged(overlay=True),
        replace(level, level_no=now.level_no, score=now.score, lives=now.lives, pellets=pellets),
        *decisions,
        now,
        GhostsPlanned(tuple(GhostPlan(d.ghost, d.target, (), d.rule, d.inputs) for d in decisions)),
        TrailsTraced(frames),
    ]


def _with_tile_inputs(line: Line, log: LogReader) -> GhostDecided:
    """Decode a decision, keeping only the inputs that are tiles, which the overlay draws."""
    decision = decision_of(line, log)
    with log.reading(line):
        tiles = {k: tile_of(v) for k, v in decision.inputs.items() if k.endswith("_tile")}
    return replace(decision, inputs=tiles)
