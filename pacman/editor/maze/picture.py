"""The picture of a draft. A change draws again only the tiles around it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product

import pygame

from pacman.core import Area, Colour, Tile
from pacman.editor.maze import toolbox
from pacman.editor.maze.draft import DOOR, EMPTY, GHOSTS, PACMAN, PELLET, POWER, WALL, Draft
from pacman.editor.maze.flood import Grid, Job, flood, grid_of
from pacman.editor.maze.model import MazeModel
from pacman.editor.maze.problems import Problem, Problems
from pacman.editor.page import EditorState
from pacman.locale.translation import _
from pacman.ui.draw import art, lettering, palette
from pacman.ui.draw.layout import Layout, bar_height, font_size
from pacman.ui.draw.sprite import Sprite, font_label, rounded_box
from pacman.ui.draw.walls import door_bar, wall_image
from pacman.ui.maze.maze_view import POWER_RADIUS

GRID = (22, 24, 52)
SMALLEST_GRID = 8  # with fewer pixels to a tile, no grid is drawn
OVERLAP = 2  # the most tiles by which a door or an actor reaches beyond its own
WORK_PER_PICTURE = 4000  # a few milliseconds; enough to check a maze of the usual size at once

_DOORS, _ACTORS = re.compile(DOOR), re.compile(f"[{PACMAN}{GHOSTS}]")
_CONTENTS = re.compile(f"[^{WALL}{EMPTY}{DOOR}]+")

Check = Callable[[Draft], Job[Problems]]


class Picture:
    """Shows a change at once. The problems and the enclosed spaces follow, a part at a time.

    Rows and columns count from the draft's corner.
    """

    def __init__(self, draft: Draft, layout: Layout, check: Check) -> None:
        self.layout, self._draft, self._check = layout, draft, check
        self.surface = pygame.Surface(layout.size, 0, 32)
        self.problems: Problems | None = None  # from the last check that ended
        # Course maps give a block as its outline, so an enclosed space is drawn as wall.
        self._enclosed: Grid = [bytearray(len(row)) for row in draft.rows]
        self._solid = [self._solid_row(y) for y in range(len(draft.rows))]
        self._marks: list[dict[int, Colour]] = [{} for _ in draft.rows]
        self._job: Iterator[int] | None = self._check_and_mark()
        for y in range(len(draft.rows)):
            self._draw(y, 0, layout.area.width)

    @property
    def is_finished(self) -> bool:
        return self._job is None

    def update(self, draft: Draft) -> None:
        """Draw `draft`, which has the same area, and go on checking it."""
        if draft != self._draft:
            before, self._draft, self._job = self._draft, draft, self._check_and_mark()
            changes = {}
            for y, (old, new) in enumerate(zip(before.rows, draft.rows, strict=True)):
                if old != new:
                    self._solid[y], changes[y] = self._solid_row(y), _differences(old, new)
            self._draw_around(changes, OVERLAP)
        work = 0
        for done in self._job or ():
            if (work := work + done) > WORK_PER_PICTURE:
                return
        self._job = None

    def _check_and_mark(self) -> Job[None]:
        draft = self._draft
        problems = yield from self._check(draft)
        marks: list[dict[int, Colour]] = [{} for _ in draft.rows]
        for problem in problems:
            colour, top = colour_of(problem), draft.area.top
            for x, y in problem.tiles:
                marks[y - top][x] = colour
            yield len(problem.tiles)
        self.problems = problems
        for y, enclosed in enumerate((yield from _enclosed_spaces(draft))):
            if enclosed != self._enclosed[y]:
                changed, self._enclosed[y] = _differences(enclosed, self._enclosed[y]), enclosed
                self._solid[y] = self._solid_row(y)
                yield self._draw_around({y: changed}, 1)
            if changed := sorted(x for x, _ in marks[y].items() ^ self._marks[y].items()):
                self._marks[y] = marks[y]
                yield self._draw_around({y: changed}, 0)

    def _solid_row(self, y: int) -> str:
        """Return the row with `WALL` wherever wall is drawn, and one more tile at each end."""
        row = self._draft.rows[y]
        if 1 in self._enclosed[y]:
            pairs = zip(row, self._enclosed[y], strict=True)
            row = "".join([WALL if inside and c in EMPTY + DOOR else c for c, inside in pairs])
        return EMPTY + row + EMPTY

    def _draw_around(self, changes: dict[int, list[int]], reach: int) -> int:
        """Draw the changed columns of each row, and the tiles within `reach`. Return how many."""
        area, ends, drawn = self.layout.area, defaultdict[int, list[int]](list), 0
        for y, columns in changes.items():
            for near in range(max(0, y - reach), min(area.height, y + reach + 1)):
                ends[near] += columns[0], columns[-1]
        for y, columns in ends.items():
            left, right = max(0, min(columns) - reach), min(area.width, max(columns) + reach + 1)
            self._draw(y, left, right)
            drawn += right - left
        return drawn

    def _draw(self, y: int, left: int, right: int) -> None:
        """Draw part of a row, with whatever reaches into it from the tiles nearby."""
        surface, side, area = self.surface, self.layout.tile, self.layout.area
        box = self._box(left, y).union(self._box(right - 1, y))
        corners = {x: (self.layout.left + x * side, box.top) for x in range(left, right)}
        # At the maze's edge, the part includes the margin that an actor may reach into.
        margin = OVERLAP * side
        clip = box.union(box.move(-margin * (left == 0), -margin * (y == 0)))
        clip.union_ip(clip.move(margin * (right == area.width), margin * (y == area.height - 1)))
        surface.set_clip(clip)
        surface.fill(palette.BLACK)

        outside = EMPTY * (area.width + 2)
        above, solid, below = (
            self._solid[near] if 0 <= near < area.height else outside for near in (y - 1, y, y + 1)
        )
        for x, corner in corners.items():
            if solid[x + 1] == WALL:
                around = above[x : x + 3] + solid[x : x + 3] + below[x : x + 3]
                surface.blit(_wall(around, side), corner)
        for x, near in self._nearby(_DOORS, y, left, right):
            row = self._draft.rows[near]
            sideways = {row[x - 1], row[(x + 1) % area.width]}.isdisjoint(WALL + DOOR)
            surface.fill(palette.DOOR, door_bar(self._box(x, near), sideways=sideways).clip(clip))
        if side >= SMALLEST_GRID:
            lines = [(x, box.top, 1, side) for x in range(box.left, box.right + 1, side)]
            lines += [(box.left, top, box.width, 1) for top in (box.top, box.bottom)]
            for line in lines:  # a fill that blends ignores the surface's clip
                surface.fill(GRID, clip.clip(line), pygame.BLEND_RGB_MAX)
        for corner, character in zip(corners.values(), self._draft.rows[y][left:], strict=False):
            if image := _pellet(character, side):
                surface.blit(image, corner)
        for x, near in self._nearby(_ACTORS, y, left, right):
            image = toolbox.icon(self._draft.rows[near][x], max(4, side * 11 // 8))
            surface.blit(image, image.get_rect(center=self._box(x, near).center))
        for x in self._marks[y].keys() & corners.keys():
            surface.blit(outline(side, self._marks[y][x]), corners[x])
        surface.set_clip(None)

    def _nearby(
        self, pattern: re.Pattern[str], y: int, left: int, right: int
    ) -> Iterator[tuple[int, int]]:
        rows = self._draft.rows
        for near in range(max(0, y - OVERLAP), min(len(rows), y + OVERLAP + 1)):
            for found in pattern.finditer(rows[near], max(0, left - OVERLAP), right + OVERLAP):
                yield found.start(), near

    def _box(self, x: int, y: int) -> pygame.Rect:
        side = self.layout.tile
        return pygame.Rect(self.layout.left + x * side, self.layout.top + y * side, side, side)


def colour_of(problem: Problem) -> Colour:
    return palette.RED if problem.stops_play else palette.ORANGE


@lru_cache(maxsize=8)
def outline(side: int, colour: Colour) -> pygame.Surface:
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(surface, colour, surface.get_rect(), max(1, side // 8))
    return surface


def _differences(old: Sequence[object], new: Sequence[object]) -> list[int]:
    return [x for x, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]


def _enclosed_spaces(draft: Draft) -> Job[Grid]:
    """Return the spaces that have nothing in them, and that do not reach the edge."""
    grid, (_, _, width, height) = grid_of(draft.rows, WALL), draft.area
    starts = [*product((0, width - 1), range(height)), *product(range(width), (0, height - 1))]
    if not any(draft.tiles(PACMAN)):  # so that a blank maze is not drawn as one block
        starts.append((min(1, width - 1), min(1, height - 1)))
    yield from flood(grid, starts)
    for y, row in enumerate(draft.rows):
        if 1 in grid[y]:
            yield from flood(grid, [(found.start(), y) for found in _CONTENTS.finditer(row)])
    return grid


@lru_cache(maxsize=4096)
def _wall(nine_tiles: str, side: int) -> pygame.Surface:
    offsets = zip(product((-1, 0, 1), repeat=2), nine_tiles, strict=True)
    around = frozenset((dx, dy) for (dy, dx), character in offsets if character == WALL)
    return wall_image(around, side, palette.WALL)


@lru_cache(maxsize=64)
def _pellet(character: str, side: int) -> pygame.Surface | None:
    if character in PELLET + POWER:
        return art.pellet(side) if character == PELLET else art.pellet(side, POWER_RADIUS)
    if character in WALL + EMPTY + DOOR + PACMAN + GHOSTS:
        return None
    letter = lettering.render(character.upper(), palette.WHITE, side)  # a mod's character
    return pygame.transform.smoothscale(letter, (side, side))


CROP_OPACITY = 150


def draft_sprites(model: MazeModel, picture: Picture, cursor: Tile | None) -> Iterator[Sprite]:
    layout = picture.layout
    yield Sprite("draft", picture.surface, (0, 0))
    if model.mirror:
        yield Sprite("", _mirror_line(layout), pygame.Rect(layout.maze_box).midtop)
    if cursor and layout.area.holds(cursor):
        for tile in {cursor, model.draft.mirror_of(cursor) if model.mirror else cursor}:
            colour = palette.WHITE if tile == cursor else palette.CAPTION
            yield Sprite("cursor", outline(layout.tile, colour), layout.box_of(tile)[:2])


def cropped_parts(layout: Layout, kept: Area) -> Iterator[Sprite]:
    """Shade the columns and the rows that are outside `kept`."""
    left, top, width, height = layout.maze_box
    across, down = min(width, kept.width * layout.tile), min(height, kept.height * layout.tile)
    for part in (
        (left + across, top, width - across, height),
        (left, top + down, across, height - down),
    ):
        if box := pygame.Rect(part):
            yield rounded_box(box, palette.RED, None, 0, CROP_OPACITY)


def top_line(
    state: EditorState, problems: Problems | None, layout: Layout, hint: str
) -> list[Sprite]:
    size, margin = font_size(layout.size), layout.unit // 2
    y = bar_height(layout.size) + layout.unit // 5
    name = state.label(size, layout.size[0] // 4)
    colour, text = palette.GREEN, _("Ready to play")
    if hint:
        colour, text = palette.WHITE, hint
    elif problems is None:
        colour, text = palette.CAPTION, _("Checking the maze...")
    elif problems:
        colour, text = colour_of(problems[0]), problems[0].text
    return [
        font_label(text, colour, size, margin, y),
        font_label(name, palette.CAPTION, size, layout.size[0] - margin, y, align=1),
    ]


@lru_cache(maxsize=1)
def _mirror_line(layout: Layout) -> pygame.Surface:
    line = pygame.Surface((1, layout.maze_box[3]), pygame.SRCALPHA)
    for y in range(0, line.get_height(), max(4, layout.tile)):
        line.fill(palette.CAPTION, (0, y, 1, max(2, layout.tile // 2)))
    return line
