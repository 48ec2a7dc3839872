from collections.abc import Iterator

import pygame

from pacman.bus import FrameAdvanced
from pacman.bus.view_updates import ReplayOpened
from pacman.commands import Command
from pacman.commands.replay import SeekEscape
from pacman.files.preferences import Preferences
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point, Size
from pacman.ui.draw.sprite import Sprite, label
from pacman.ui.game_view import GameView
from pacman.ui.widgets.panel import Buttons

SHARE = 13  # the timeline takes 1/13 of the window's height: 48 pixels below a 576-pixel game
HINTS_WIDTH = 55  # letters


class Timeline:
    """Draws a game, and once `ReplayOpened` has been published, the replay's timeline below it."""

    def __init__(self, view: GameView) -> None:
        self.view, self.buttons = view, Buttons[Command]()

    @property
    def offers_escape(self) -> bool:
        return bool(self._replay and self._replay.deaths and self.view.has_escapes)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        if not self._replay:
            return self.view.sprites(size, progress, preferences)
        game = self.view.sprites((size[0], _box(size).top), progress, preferences)
        return [*game, *self.below_the_game(self._replay, _box(size))]

    def natural_size(self, desktop: Size) -> Size:
        if not self._replay:
            return self.view.natural_size(desktop)
        width, height = self.view.natural_size((desktop[0], _box(desktop).top))
        return width, height * SHARE // (SHARE - 1)

    def holds(self, at: Point, size: Size) -> bool:
        return bool(self._replay and _box(size).collidepoint(at))

    def frame_at(self, x: int, size: Size) -> int:
        track = _track(_box(size))
        return 1 + round((x - track.left) / max(1, track.width) * self._span)

    @property
    def _replay(self) -> ReplayOpened | None:
        return self.view.latest.of(ReplayOpened)

    @property
    def _span(self) -> int:
        return max(1, self._replay.last_frame - 1) if self._replay else 1

    def below_the_game(self, replay: ReplayOpened, box: pygame.Rect) -> Iterator[Sprite]:
        """Draw the replay's progress, with its deaths and cleared levels marked."""
        now = shown.frame if (shown := self.view.latest.of(FrameAdvanced)) else 1
        track = _track(box)
        panel = pygame.Surface(box.size, 0, 32)
        panel.fill(palette.WALL_INSIDE)

        def x_of(frame: int) -> int:
            return track.left + round(track.width * (frame - 1) / self._span)

        panel.fill(palette.dimmed(palette.WALL, 0.45), track)
        panel.fill(palette.WALL, (*track.topleft, x_of(now) - track.left, track.height))
        marks = (replay.levels_cleared, palette.GREEN), (replay.deaths, palette.RED)
        for frames, colour in marks:
            for frame in frames:
                mark = pygame.Rect(0, 0, max(2, track.height * 3 // 4), track.height * 4)
                mark.center = x_of(frame), track.centery
                panel.fill(colour, mark)
        knob = x_of(now), track.centery
        pygame.draw.circle(panel, palette.YELLOW, knob, track.height * 1.5)
        yield Sprite("timeline", panel, box.topleft)

        cell = max(1, min(box.height // 6, box.width // HINTS_WIDTH))
        upper, lower = box.top + box.height * 23 // 48, box.top + box.height * 36 // 48
        times = (minutes_and_seconds(at * replay.frame_seconds) for at in (now, replay.last_frame))
        yield (time := label("/".join(times), palette.WHITE, cell, track.left, upper))
        where = _("FRAME {frame}").format(frame=now)
        yield label(where, palette.CAPTION, cell, time.box.right + cell, upper)
        if self.view.has_overlay and not self.view.by_pad:
            yield label(_("F3 OVERLAY"), palette.CAPTION, cell, track.right, upper, align=1)
        if self.offers_escape:
            words = _("{key} THE ESCAPE").format(key="X" if self.view.by_pad else "E")
            x = box.centerx + 7 * cell
            yield (button := label(words, palette.GREEN, cell, x, upper, align=0.5))
            self.buttons[SeekEscape()] = button.box.inflate(cell, cell // 2)
        if self.view.by_pad:
            hints = _("SELECT PAUSE  < > STEP  L R DEATHS  A TAKE OVER  B BACK")
        else:
            hints = _("P PAUSE  < > STEP  - + SPEED  [ ] DEATHS  T TAKE OVER")
        yield label(hints, palette.CAPTION, cell, box.centerx, lower, align=0.5)


def minutes_and_seconds(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _box(size: Size) -> pygame.Rect:
    return pygame.Rect(0, size[1] - size[1] // SHARE, size[0], size[1] // SHARE)


def _track(box: pygame.Rect) -> pygame.Rect:
    """Return the track's rectangle, relative to the timeline's `box`."""
    height = box.height
    return pygame.Rect(height // 4, height * 3 // 16, box.width - height // 2, max(1, height // 12))
