"""Meeting one ghost: a small game that shows the ghost's target, under a sentence about it."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from pacman.bus import EventBus, GameOver
from pacman.bus.maze_events import GhostsPlanned, LevelStarted, MazeFrame
from pacman.commands import Command
from pacman.commands.control import ToggleOverlay
from pacman.core import Area
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import DEFAULT_SIZE, Layout, Size, unit_of
from pacman.ui.draw.sprite import Sprite, clipped, tag
from pacman.ui.draw.viewport import Viewport
from pacman.ui.game_view import resume_hint
from pacman.ui.how_to_play.tabs import MIDDLE, Tabs, paragraph, viewport_of
from pacman.ui.input.press import Press
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.game_page import GamePage
from pacman.ui.pages.page import Page

# The maze leaves a margin in this room, because a target can be outside the maze.
ROOM = (0, 132, DEFAULT_SIZE[0], 378)
TILE = 18


class Lesson(NamedTuple):
    ghost: str  # its id
    title: str  # the page translates this and `sentence` as it draws them
    sentence: str


class LessonView(MazeGameView):
    has_overlay = False  # there is none to switch, because the targets are always shown

    def with_targets(
        self, layout: Layout, room: pygame.Rect, progress: float, preferences: Preferences
    ) -> list[Sprite]:
        """Draw the maze and the actors, and as much of the targets and paths as is in `room`."""
        return [
            *self._maze.sprites(layout, steady=True, flashing=preferences.flashing),
            *clipped(self._overlay.under_actors(layout, progress), room),
            *self._actors.sprites(layout, progress, preferences),
        ]


class LessonPage(GamePage):
    has_bar = True
    view: LessonView

    def __init__(self, bus: EventBus, lesson: Lesson, tabs: Tabs, escape: Command) -> None:
        super().__init__(bus, LessonView, escape)
        self._lesson, self._tabs = lesson, tabs
        self._latest = self.view.latest

    def natural_size(self, desktop: Size) -> Size:
        return Page().natural_size(desktop)

    def on_key(self, press: Press) -> Command | None:
        if not press.command:
            return self._tabs.on_key(press)
        return None if isinstance(press.command, ToggleOverlay) else super().on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._tabs.on_mouse(event, size)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport, level = viewport_of(size), self._latest.of(LevelStarted)
        if not level:
            return []
        room, colour = viewport.rect(ROOM), palette.NAMED_GHOSTS[self._lesson.ghost]
        layout = _layout(size, level.maze.area, room, max(1, int(TILE * viewport.scale)))
        return [
            *self.view.with_targets(layout, room, progress, preferences),
            *self._target_tag(layout, room, viewport),
            *self._tabs.sprites(viewport, by_pad=self.by_pad),
            *paragraph(_(self._lesson.sentence), colour, viewport, 68),
            viewport.label(self._status(preferences), palette.WHITE, 12, MIDDLE, 518),
        ]

    def _target_tag(
        self, layout: Layout, room: pygame.Rect, viewport: Viewport
    ) -> Iterator[Sprite]:
        """Name the ring. If the target is out of sight, the name waits at the nearest edge."""
        planned, ghost = self._latest.of(GhostsPlanned), self._lesson.ghost
        for plan in planned.plans if planned else ():
            if plan.id == ghost and plan.target:
                above = layout.centre_of(plan.target.x, plan.target.y - 1.5)
                colour, cell = palette.NAMED_GHOSTS[ghost], viewport.pixels(8)
                sprite = tag(_("TARGET"), palette.BLACK, colour, cell, above)
                yield sprite._replace(at=sprite.box.clamp(room).topleft)

    def _status(self, preferences: Preferences) -> str:
        if end := self._latest.of(GameOver):
            return _("YOU WIN!") if end.outcome == "won" else _("CAUGHT! NOTHING IS LOST")
        if not self.paused:
            return _("WATCH THE TARGET AS YOU TURN")
        frame = self._latest.of(MazeFrame)
        if frame and frame.phase == "playing":
            return resume_hint(preferences.keys, by_pad=self.by_pad)
        return _("STEER TO START")


def _layout(size: Size, area: Area, room: pygame.Rect, tile: int) -> Layout:
    left, top = room.centerx - area.width * tile // 2, room.centery - area.height * tile // 2
    return Layout(size, area, unit_of(size), tile, left, top)
