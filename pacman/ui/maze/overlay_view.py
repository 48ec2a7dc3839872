from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from pacman.bus import EventBus, GhostDecided
from pacman.bus.jumps import Redraw
from pacman.bus.maze_events import (
    GhostPlan,
    GhostsPlanned,
    MazeFrame,
    Position,
    TrailsTraced,
)
from pacman.core import Colour, Tile
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Layout
from pacman.ui.draw.sprite import Sprite, label, small_cell
from pacman.ui.latest import Latest
from pacman.ui.maze.label_places import STILL, LabelPlaces, Moving
from pacman.ui.maze.message_view import message
from pacman.ui.maze.motion import Motion
from pacman.ui.maze.overlay_tags import Tag, distance_tags, name_tag

# Offsets in tiles, so that the paths of ghosts in one corridor do not overlap.
LANES = (-0.21, -0.07, 0.07, 0.21)
CLYDE_TILES = 8  # Clyde retreats when he is this near to Pac-Man


class OverlayView:
    """Shows each ghost's mode, target and planned path, and the distances at its last junction."""

    def __init__(self, bus: EventBus, latest: Latest, motion: Motion) -> None:
        self._latest = latest
        self._motion = motion
        self._decisions: dict[str, GhostDecided] = {}
        self._layer = pygame.Surface((0, 0))
        self._places = LabelPlaces()
        bus.subscribe(GhostDecided, self._on_decision)
        bus.subscribe(MazeFrame, self._on_frame)
        bus.subscribe(Redraw, lambda _: self._forget())

    def under_actors(self, layout: Layout, progress: float) -> Iterator[Sprite]:
        if self._layer.get_size() != layout.size:
            self._layer = pygame.Surface(layout.size, 0, 32)
            self._layer.set_colorkey(palette.BLACK)
            self._places.forget()
        self._layer.fill(palette.BLACK)
        if trails := self._latest.of(TrailsTraced):
            self._draw_trails(trails.frames, layout)
        plans = {plan.id: plan for plan in self._planned.plans}
        for index, (ghost, at) in enumerate(self._motion.ghosts(progress)):
            if plan := plans.get(ghost.id):
                colour = self._motion.colours[ghost.id]
                self._draw_line([at, *plan.path], [colour], LANES[index % len(LANES)], layout)
                if plan.target:
                    self._draw_rule(plan, plan.target, colour, layout)
                    self._draw_target(plan.target, colour, index, layout)
        yield Sprite("overlay", self._layer, (0, 0))

    def over_actors(
        self, layout: Layout, progress: float, actors: list[Sprite]
    ) -> Iterator[Sprite]:
        if not self._motion.frame:
            return
        frame, cell = self._motion.frame.frame, small_cell(layout.unit)
        ghosts = list(self._motion.ghosts(progress))
        paths = {plan.id: plan.path for plan in self._planned.plans}
        distances = [
            each
            for ghost, _ in ghosts
            if (decision := self._decisions.get(ghost.id))
            for each in distance_tags(decision, self._motion.colours[ghost.id], layout)
        ]
        names = [
            name_tag(ghost, at, paths.get(ghost.id, ()), self._motion.colours[ghost.id], layout)
            for ghost, at in ghosts
        ]
        covered = [*actors, *message(self._latest, layout)]
        yield from self._spread_out(distances, names, covered, layout, frame)
        lines = [f"FRAME {frame}"]
        if clock := self._planned.mode_clock:
            mode, played, length = clock
            lines.append(f"{mode.upper()} {played}" + (f"/{length}" if length else ""))
        for row, text in enumerate(lines):
            y = layout.top - (2 - row) * (cell + cell // 4) - cell // 8
            yield label(text, palette.CYAN, cell, layout.size[0] // 2, y, align=0.5)

    def _spread_out(
        self,
        distances: list[Tag],
        names: list[Tag],
        sprites: list[Sprite],
        layout: Layout,
        frame: int,
    ) -> Iterator[Sprite]:
        """Keep the tags within the rows of the maze, and clear of `sprites` and each other."""
        courses = {name.key: name.course for name in names}  # a ghost's sprite has its id too
        obstacles = [Moving(each.box, courses.get(each.name, STILL)) for each in sprites]
        homes = {each.key: Moving(each.sprite.box, each.course) for each in (*names, *distances)}
        room = pygame.Rect(0, layout.top, layout.size[0], layout.bottom - layout.top)
        boxes = self._places.place(homes, obstacles, room, frame)
        for key, sprite, colour, about, _ in (*distances, *names):
            if box := boxes.get(key):
                if not box.collidepoint(sprite.box.center):  # a line shows where it belongs
                    pygame.draw.line(self._layer, palette.dimmed(colour, 0.7), about, box.center)
                yield sprite._replace(at=box.topleft)

    @property
    def _planned(self) -> GhostsPlanned:
        return self._latest.of(GhostsPlanned) or GhostsPlanned(())

    def _draw_trails(self, frames: Sequence[MazeFrame], layout: Layout) -> None:
        """Draw where each actor has been, with the newest part brightest."""
        colours = [palette.YELLOW, *self._motion.colours.values()]
        tracks = zip(*((f.pacman, *f.ghosts) for f in frames), strict=False)
        for index, track in enumerate(tracks, start=-1):
            colour = colours[(index + 1) % len(colours)]
            fading = [palette.dimmed(colour, 0.2 + 0.8 * i / len(track)) for i in range(len(track))]
            lane = 0 if index < 0 else LANES[index % len(LANES)]
            self._draw_line([pose.pos for pose in track], fading, lane, layout)

    def _draw_line(
        self, places: Sequence[Position], colours: Sequence[Colour], lane: float, layout: Layout
    ) -> None:
        for step, ((x, y), (to_x, to_y)) in enumerate(pairwise(places)):
            if abs(to_x - x) + abs(to_y - y) < 1.01:  # a longer step is the jump across a tunnel
                start = layout.centre_of(x + lane, y + lane)
                end = layout.centre_of(to_x + lane, to_y + lane)
                colour = colours[step % len(colours)]
                pygame.draw.line(self._layer, colour, start, end, max(1, layout.tile // 8))

    def _draw_rule(self, plan: GhostPlan, target: Tile, colour: Colour, layout: Layout) -> None:
        """Draw Pinky's lead, Inky's vector through the tile ahead of Pac-Man, or Clyde's circle."""
        origin = plan.inputs.get("blinky_tile" if plan.rule == "flank" else "pacman_tile")
        if not isinstance(origin, Tile):
            return
        start, end, width = layout.centre_of(*origin), layout.centre_of(*target), layout.tile // 16
        if plan.rule == "shy":
            pygame.draw.circle(self._layer, colour, start, CLYDE_TILES * layout.tile, max(1, width))
        elif plan.rule in ("ambush", "flank"):
            pygame.draw.line(self._layer, colour, start, end, max(1, width))
        if plan.rule == "flank":
            pivot = layout.centre_of((origin.x + target.x) / 2, (origin.y + target.y) / 2)
            pygame.draw.circle(self._layer, colour, pivot, max(2, layout.tile // 4))

    def _draw_target(self, target: Position, colour: Colour, index: int, layout: Layout) -> None:
        """Draw a ring around the target, in a size for each ghost, as they often share one."""
        width = max(1, layout.tile // 8)
        radius = round(layout.tile * 0.85) + index % len(LANES) * (width + 1)
        pygame.draw.circle(self._layer, colour, layout.centre_of(*target), radius, width)
        pygame.draw.circle(self._layer, colour, layout.centre_of(*target), 1.5 * width)

    def _on_decision(self, event: GhostDecided) -> None:
        self._decisions[event.ghost] = event

    def _on_frame(self, frame: MazeFrame) -> None:
        if frame.phase == "ready":
            self._decisions.clear()

    def _forget(self) -> None:
        self._decisions.clear()
        self._places.forget()
