"""`explain --png`: the log reader, joined to the views."""

from dataclasses import replace
from pathlib import Path

from pacman.app.gif import LARGEST_PICTURE
from pacman.bus import Event, EventBus, GhostDecided
from pacman.bus.maze_events import GhostPlan, GhostsPlanned, TrailsTraced
from pacman.bus.view_updates import ControlsChanged, ViewUpdate
from pacman.explain.decoding import decision_of, frame_of, tile_of
from pacman.explain.moment import Moment
from pacman.files.output_file import PNG, write_atomically
from pacman.logbook.decoding import reading
from pacman.logbook.reader import Line, LogReader
from pacman.rules.game import MazeGame
from pacman.ui.renderer import Renderer

SCALE = 2


def save_moment(moment: Moment, log: LogReader, new_game: MazeGame, path: Path) -> None:
    """It shows what the log says, and plays nothing again."""
    with EventBus.private().scope() as bus:
        screen = Renderer(bus)
        for event in _events(moment, log, new_game):
            bus.publish(event)
    width, height = screen.natural_size(LARGEST_PICTURE)
    with write_atomically(path, PNG) as file:
        file.write(screen.png((SCALE * width, SCALE * height)))


def _events(moment: Moment, log: LogReader, new_game: MazeGame) -> list[Event | ViewUpdate]:
    frames = tuple(frame_of(line, log) for line in moment.trail if line["frame"] > moment.restart)
    now, eaten, level = frames[-1], moment.eaten_tiles(log), new_game.keyframe()
    decisions = [
        _with_checked_inputs(turns[-1].decision, log)
        for turns in moment.turns.values()
        if turns and turns[-1].frame_no > moment.restart
    ]
    pellets = tuple(tile for tile in level.pellets if tile not in eaten)
    return [
        ControlsChanged(overlay=True),
        replace(level, level_no=now.level_no, score=now.score, lives=now.lives, pellets=pellets),
        *decisions,
        now,
        GhostsPlanned(tuple(GhostPlan(d.ghost, d.target, (), d.rule, d.inputs) for d in decisions)),
        TrailsTraced(frames),
    ]


def _with_checked_inputs(line: Line, log: LogReader) -> GhostDecided:
    """The overlay draws the tiles among them."""
    decision = decision_of(line, log)
    with reading(line, log):
        tiles = {k: tile_of(v) for k, v in decision.inputs.items() if k.endswith("_tile")}
    return replace(decision, inputs=tiles)
