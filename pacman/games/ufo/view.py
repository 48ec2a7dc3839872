from collections.abc import Iterator
from importlib.util import find_spec
from typing import NamedTuple

import pygame

from pacman.bus import EventBus
from pacman.commands import Command, Move, TogglePause
from pacman.commands.desktop import Restart
from pacman.commands.start import Start
from pacman.files.preferences import Preferences
from pacman.games.small_view import SmallView
from pacman.games.ufo import events
from pacman.games.ufo.art import SKY, sky_sprites, to_sky
from pacman.games.ufo.commands import Finish, SetFlight, Shoot
from pacman.games.ufo.events import BOTTOM, LEFT, RIGHT, TOP, FlightName, Point, SkyOpened, UfoFrame
from pacman.locale.translation import N_, _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite
from pacman.ui.draw.viewport import Box, Viewport
from pacman.ui.input.press import Press, is_click

WIDTH, MIDDLE = 540, 270
# The buttons are above the sky, so that a click at a falling disc cannot restart the game.
MODES_TOP, ACTIONS_TOP, BUTTON_HEIGHT, GAP = 28, 70, 36, 6
FIRE_KEYS = ("return", "enter", "x", "pad a")
PAD_KEYS = {"pad l": "f", "pad r": "end"}
PAD_NAMES = {"f": "L", "end": "R", "enter": "A", "": "SELECT"}  # by the `key` of a `Button`
MODES = ("easy", "normal", "hard", "infinite")  # in the order of their buttons
SIGHT_START, SIGHT_STEP = (0.0, 5.0), 0.75  # a step is narrower than any disc
WARNING_FRAMES = 200


class Button(NamedTuple):
    text: str
    key: str  # if empty, the player's pause key is shown
    command: Command
    highlighted: bool = False


class UfoView(SmallView[UfoFrame]):
    rule_titles = {
        "normal": N_("HIT UFO"),
        "easy": N_("HIT UFO: EASY"),
        "hard": N_("HIT UFO: HARD"),
        "infinite": N_("HIT UFO: INFINITE"),
    }
    frames = UfoFrame
    size = (WIDTH, 700)
    sounds = {
        events.RoundStarted: "go",
        events.DiscLaunched: "whoosh",
        events.DiscHit: "burst",
        events.ShotMissed: "tick",
        events.DiscsCollided: "munch 0",
    }

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        # The time last drawn, in frames; a click is aimed at the discs as they were then.
        self._seen: float | None = None
        self._sight: Point | None = None  # None until a key moves the sight
        # The flight last asked for, because a paused game confirms it only later.
        self._flight: FlightName = "kinematic"
        self._warning_until = 0

    def claims(self, press: Press) -> bool:
        return press.action == "rewind" and self._button_for(press) is not None

    def on_key(self, press: Press) -> Command | None:
        command = press.command
        if isinstance(command, Move):
            x, y = self._sight or SIGHT_START
            x, y = x + command.direction.dx * SIGHT_STEP, y - command.direction.dy * SIGHT_STEP
            self._sight = max(LEFT, min(x, RIGHT)), max(BOTTOM, min(y, TOP))
            return None
        if command or press.repeated:
            return command
        if press.name in FIRE_KEYS:
            if self.phase == "playing":
                self._sight = self._sight or SIGHT_START
            return self._fire(self._sight or SIGHT_START)
        if press.name == "pad r" and self.phase == "ready":
            return Restart(MODES[(MODES.index(self._sky.mode) + 1) % len(MODES)])
        button = self._button_for(press)
        return self._activate(button) if button else None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not is_click(event):
            return None
        viewport = self.viewport(size)
        if viewport.rect(SKY).collidepoint(event.pos):
            self._sight = None
            return self._fire(to_sky(viewport.from_pixel(event.pos)))
        clicked = (b for b, box in self._buttons() if viewport.rect(box).collidepoint(event.pos))
        return next(map(self._activate, clicked), None)

    def ending(self, headline: str) -> tuple[str, str]:
        hits, goal = (self.frame.hits, self.frame.goal) if self.frame else (0, 0)
        return headline, _("{hits} HIT, {goal} NEEDED").format(hits=hits, goal=goal)

    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterator[Sprite]:
        frame = self.frame
        if self.outcome:
            yield from sky_sprites(viewport, None, 1, None)
        else:
            yield from sky_sprites(viewport, frame, progress, self._sight)
        if frame:
            self._seen = max(0, round(frame.frame - 1 + progress, 2))
            yield from self._status(viewport, frame)
            yield from self._messages(viewport, frame)
        yield from self._controls(viewport, preferences) if self.live else self._settings(viewport)

    @property
    def _sky(self) -> SkyOpened:
        return self.latest.of(SkyOpened) or SkyOpened("normal", 0)

    def _settings(self, viewport: Viewport) -> Iterator[Sprite]:
        """Draw the mode and the flight as text, for a replay, which has no buttons."""
        flight = next(self._actions()).text
        yield viewport.label(self.titles()[self._sky.mode], palette.WHITE, 16, MIDDLE, 44)
        yield viewport.label(flight, palette.CAPTION, 12, MIDDLE, 76)

    def _controls(self, viewport: Viewport, preferences: Preferences) -> Iterator[Sprite]:
        for button, box in self._buttons():
            plate, words = viewport.button(button.text, box, highlighted=button.highlighted)
            yield from (plate, words._replace(at=(words.at[0], words.at[1] - viewport.pixels(5))))
            key = button.key or "".join(preferences.keys.pause[:1])
            if self.by_pad:
                key = PAD_NAMES.get(button.key, "")
            colour = palette.TEXT if button.highlighted else palette.CAPTION
            yield viewport.label(key.upper(), colour, 8, box[0] + box[2] / 2, box[1] + 24)

    def _status(self, viewport: Viewport, frame: UfoFrame) -> Iterator[Sprite]:
        of_all = f"/{self._sky.rounds}" if self._sky.rounds else ""
        hits_colour = palette.GREEN if frame.hits >= frame.goal else palette.WHITE
        values = (
            (_("SCORE"), str(self.score), palette.YELLOW),
            (_("ROUND"), f"{max(1, frame.round)}{of_all}", palette.WHITE),
            (_("HITS"), f"{frame.hits}/{frame.goal}", hits_colour),
            (_("BEST"), str(self.latest.best_score(self.score) or "-"), palette.WHITE),
        )
        for column, (caption, value, colour) in enumerate(values):
            x = WIDTH * (column + 0.5) / len(values)
            yield viewport.label(caption, palette.CAPTION, 12, x, 118)
            yield viewport.label(value, colour, 16, x, 137)

    def _messages(self, viewport: Viewport, frame: UfoFrame) -> Iterator[Sprite]:
        lines = []
        if self.phase == "ready":
            start = _("CLICK OR PRESS ENTER TO START")
            aim = _("CLICK A DISC, OR AIM WITH THE ARROWS AND FIRE WITH X")
            if self.by_pad:  # a gamepad's X rewinds
                start, aim = _("PRESS A TO START"), _("THE STICK AIMS, AND A FIRES. R: NEXT MODE")
            lines = [
                (_("HIT UFO"), palette.YELLOW, 32, 240),
                (_("HIT {goal} DISCS TO WIN").format(goal=frame.goal), palette.WHITE, 16, 300),
                (start, palette.CYAN, 12, 470),
                (aim, palette.CAPTION, 8, 502),
            ]
        elif frame.resting and not self.outcome:
            lines = [(_("ROUND {number}").format(number=frame.round), palette.CYAN, 24, 300)]
        if frame.frame < self._warning_until:
            lines.append((_("BOUNCING DISCS NEED PYMUNK INSTALLED"), palette.ORANGE, 12, 676))
        for text, colour, cell, y in lines:
            yield viewport.label(text, colour, cell, MIDDLE, y)

    def _buttons(self) -> Iterator[tuple[Button, Box]]:
        names = _("EASY"), _("NORMAL"), _("HARD"), _("INFINITE")
        modes = [
            Button(text, str(key), Restart(mode), highlighted=mode == self._sky.mode)
            for key, (mode, text) in enumerate(zip(MODES, names, strict=True), 1)
        ]
        for row, top in ((modes, MODES_TOP), (list(self._actions()), ACTIONS_TOP)):
            pitch = (WIDTH - GAP) / len(row)
            for column, button in enumerate(row):
                yield button, (GAP + column * pitch, top, pitch - GAP, BUTTON_HEIGHT)

    def _button_for(self, press: Press) -> Button | None:
        key = PAD_KEYS.get(press.name) or (press.letter if press.letter.isdigit() else press.name)
        return next((button for button, _box in self._buttons() if button.key == key), None)

    def _actions(self) -> Iterator[Button]:
        if self._flight == "physical":
            yield Button(_("BOUNCE ON"), "f", SetFlight("kinematic"))
        else:
            yield Button(_("BOUNCE OFF"), "f", SetFlight("physical"))
        if self.paused:
            yield Button(_("RESUME"), "", TogglePause(), highlighted=True)
        elif self.phase == "ready":
            yield Button(_("START"), "enter", Start(), highlighted=True)
        else:
            yield Button(_("PAUSE"), "", TogglePause())
        yield Button(_("RESTART"), "r", Restart(self._sky.mode), highlighted=bool(self.outcome))
        if self._sky.rounds is None:
            yield Button(_("FINISH"), "end", Finish())

    def _activate(self, button: Button) -> Command | None:
        command = button.command
        if isinstance(command, SetFlight) and not self.outcome:
            if command.flight == "physical" and not find_spec("pymunk"):
                # The rules would refuse the command too, but their refusal would end the game.
                self._warning_until = (self.frame.frame if self.frame else 0) + WARNING_FRAMES
                return None
            self._flight = command.flight
        return command

    def _fire(self, aim: Point) -> Command | None:
        # A shot would be queued, and would count when play resumes.
        if self.paused or self.outcome:
            return None
        if self.phase == "ready":
            return Start()
        return Shoot(round(aim[0], 3), round(aim[1], 3), self._seen)

    def _on_frame(self, frame: UfoFrame) -> None:
        super()._on_frame(frame)
        self._flight = frame.flight
