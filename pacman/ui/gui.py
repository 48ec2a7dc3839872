from collections.abc import Callable
from pathlib import Path

import pygame

from pacman.bus import EventBus, Notice
from pacman.commands import Command
from pacman.commands.desktop import ChangeSetting, Exit, Leave, OpenFile
from pacman.core import Direction
from pacman.files.preferences import Preferences, SettingsChanged
from pacman.locale.translation import _
from pacman.ui.draw.layout import Point, bar_height
from pacman.ui.input.event_queue import take_events
from pacman.ui.input.gamepad import Gamepads
from pacman.ui.input.held import Held
from pacman.ui.input.keyboard import Keyboard, layout_hides_symbols
from pacman.ui.input.press import CONFIRM, MENU, Press, is_click
from pacman.ui.screen import Screen
from pacman.ui.widgets.notice import notice, seconds_to_read
from pacman.ui.widgets.panel import Panel
from pacman.ui.widgets.panel_stack import CHOOSE_SOUND, MOVE_SOUND, Menu, MenuBar, PanelStack
from pacman.ui.window import Window

# Once nothing has changed for IDLE_SECONDS, input is polled only IDLE_RATE times a second.
IDLE_SECONDS, IDLE_RATE = 0.5, 20

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
TYPING_KEYS = ("backspace", "space", "return", "enter")  # beside those that have a letter
# The setting that each of these actions toggles.
TOGGLES = {"mute": "muted", "full_screen": "full_screen"}


class Gui:
    """Draws a screen with the menus over it, and publishes the user's input as commands."""

    def __init__(
        self, bus: EventBus, clock: Callable[[], float], menus: Callable[[], list[Menu]]
    ) -> None:
        self.preferences = Preferences()
        self.on_refresh: Callable[[], None] = lambda: None
        self.panels = PanelStack(self._bar, bus.publish, self._on_cover)
        self._menus = menus
        self._bus = bus
        self._clock = clock
        self._window = Window()
        self._held = Held(clock)
        self._keyboard, self._gamepads = Keyboard(self._held), Gamepads(self._held)
        self._screensaver_allowed: bool | None = None
        self._screen = Screen()
        self._pointer: Point | None = None
        self._notice, self._notice_ends = "", 0.0
        self._notice_is_new = self._fitted = False
        # The `progress` of the picture on display, and the time when it was drawn.
        self._drawn_at = 0.0, clock()
        bus.subscribe(Notice, self._on_notice)
        bus.subscribe(SettingsChanged, self._on_settings)

    def show(self, screen: Screen) -> None:
        self.panels.close_all()
        self._end_notice()
        screen.use_pad(self._screen.by_pad)
        self._screen, self._fitted = screen, False
        self._gamepads.renumber()
        dialog, screen.opening_dialog = screen.opening_dialog, None
        if dialog:
            self.open(dialog)

    def open(self, panel: Panel) -> None:
        self.panels.open(panel)
        self._screen.changed = True

    def close(self, panel: Panel) -> None:
        self.panels.close(panel)
        self._screen.changed = True

    def say_busy(self) -> None:
        """Show a notice at once, because the window will not be drawn again for a while."""
        if self._window.is_open:
            shown, self._notice = self._notice, _("One moment...")
            self._draw(self._drawn_at[0])
            self._notice, self._screen.changed = shown, True

    def holds(self, action: str, seconds: float = 0) -> bool:
        """Whether a key or a button for `action` has been held so long, with no dialog open."""
        return not self.panels and any(
            press.action == action and not (self._screen.claims(press) or self._types(press))
            for press in self._held.held_for(seconds)
        )

    def stop_gamepads(self) -> None:
        self._gamepads.stop()

    @property
    def refresh_rate(self) -> int:
        idle = self._clock() - self._drawn_at[1] > IDLE_SECONDS
        return IDLE_RATE if idle else self._screen.refresh_rate or self._window.refresh_rate

    def poll(self) -> None:
        if not self._window.is_open:
            return
        for event in take_events():
            press = self._keyboard.press_of(event, self.preferences.keys)
            if press := press or self._gamepads.press_of(event):
                self._on_key(press)
            elif event.type == pygame.TEXTINPUT:
                self._on_text(event.text)
            elif event.type == pygame.TEXTEDITING:
                self._screen.on_composing(event.text)
            elif event.type in MOUSE:
                self._on_mouse(event)
            elif not self._on_window(event):
                continue
            self._screen.changed = True
        if press := self._held.repeat(in_a_menu=bool(self.panels)):
            self._on_key(press)
            self._screen.changed = True
        steering = not (self.panels or self.holds("rewind"))
        for command in self._screen.on_held(self._held.presses if steering else ()):
            self._bus.publish(command)

    def refresh(self, progress: float) -> None:
        """Publish the input so far, and draw if anything has changed."""
        self._notice_is_new = False
        self.poll()
        self.on_refresh()
        opening = not self._window.is_open
        # Fit only now, because the size depends on the maze in the first frame.
        if not self._fitted:
            self._window.fit(self._screen.natural_size, self.preferences)
            self._accept_text()
            self._fitted = self._screen.changed = True
        self._allow_screensaver()
        if self._notice and self._clock() > self._notice_ends:
            self._notice, self._screen.changed = "", True
        if self._screen.changed or progress != self._drawn_at[0]:
            self._screen.changed = False
            self._draw(progress)
            self._drawn_at = progress, self._clock()
        if opening:  # look for pads after the first picture, because the search is slow
            self._gamepads.start()

    def _draw(self, progress: float) -> None:
        size, pointer = self._window.size, self._pointer
        sprites = self._screen.sprites(size, progress, self.preferences)
        if self.panels:
            sprites += self.panels.sprites(size)
        elif self._screen.has_bar or (pointer and pointer[1] < 2 * bar_height(size)):
            bar = self._bar()
            sprites += bar.sprites(bar.titles.at(pointer) if pointer else None)
        if self._notice:
            sprites += notice(self._notice, size)
        self._window.show(sprites)

    def _bar(self) -> MenuBar:
        return MenuBar(self._menus(), self._window.size)

    def _on_notice(self, notice: Notice) -> None:
        self._notice, self._notice_ends = notice.text, self._clock() + seconds_to_read(notice.text)
        self._notice_is_new = self._screen.changed = True

    def _end_notice(self) -> None:
        """A notice ends with what it was shown over. A new one is for what comes next."""
        if not self._notice_is_new:
            self._notice = ""

    def _on_cover(self, covered: bool) -> None:
        self._screen.cover(covered)
        if covered:
            self._end_notice()

    def _on_settings(self, changed: SettingsChanged) -> None:
        before, self.preferences, self._fitted = self.preferences, changed.preferences, False
        muted = self.preferences.muted
        if muted != before.muted and self._window.is_open and not self.panels:
            self._bus.publish(Notice(_("Sound off") if muted else _("Sound on")))

    def _accept_text(self) -> None:
        # Only while text input is on does a key event say what Shift or AltGr has made of the key.
        self._window.accept_text(self._screen.takes_text or layout_hides_symbols())

    def _allow_screensaver(self) -> None:
        """Keep the screensaver off while a game runs, because a gamepad would not."""
        allowed = not self._screen.running or self._screen.is_paused or bool(self.panels)
        if allowed != self._screensaver_allowed:
            self._screensaver_allowed = allowed
            pygame.display.set_allow_screensaver(allowed)

    def _types(self, press: Press) -> bool:
        return self._screen.takes_text and bool(press.letter or press.name in TYPING_KEYS)

    def _on_key(self, press: Press) -> None:
        self._pointer = None
        self._screen.use_pad(press.pad is not None)
        if not (press.repeated or self.panels) and self._screen.skip():
            return
        setting = TOGGLES.get(press.action or "")
        if (
            (press.letter and (self.panels or self._screen.takes_letters))
            or (press.name in (*CONFIRM, *Direction) and (self.panels or self._screen.has_bar))
            or self._screen.claims(press)
        ):
            setting = None  # the menu or the screen needs this key for itself
        if setting and not self.panels.takes_every_key:
            if not press.repeated:
                self._bus.publish(ChangeSetting(setting, not getattr(self.preferences, setting)))
        elif self.panels:
            self.panels.on_key(press)
        elif press.name in (*MENU, "escape"):
            if press.repeated:
                return
            if press.name == "escape" and self._screen.esc_leaves:
                self._bus.publish(Leave())
            else:
                self.panels.open_menu(0)
        else:
            self._ask_screen(lambda: self._screen.on_key(press))

    def _ask_screen(self, handle_input: Callable[[], Command | None]) -> None:
        """Publish the screen's answer to some input. A list sounds as a menu does."""
        before = self._screen.selected
        if command := handle_input():
            if before is not None:
                self._bus.publish(CHOOSE_SOUND)
            self._bus.publish(command)
        elif self._screen.selected != before:
            self._bus.publish(MOVE_SOUND)

    def _on_text(self, text: str) -> None:
        if not self.panels and (command := self._screen.on_text(text)):
            self._bus.publish(command)

    def _on_mouse(self, event: pygame.event.Event) -> None:
        self._pointer = getattr(event, "pos", self._pointer)
        if self.panels:
            self.panels.on_mouse(event)
        elif is_click(event) and self._screen.skip():
            pass
        elif is_click(event) and (menu := self._bar().titles.at(event.pos)) is not None:
            self.panels.open_menu(menu)
        else:
            self._ask_screen(lambda: self._screen.on_mouse(event, self._window.size))

    def _on_window(self, event: pygame.event.Event) -> bool:
        """Handle an event of the window itself. Return whether to draw again."""
        if event.type == pygame.QUIT:
            self._bus.publish(Exit())
        elif event.type == pygame.DROPFILE:
            self._bus.publish(OpenFile(Path(event.file)))
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._screen.focus(event.type == pygame.WINDOWFOCUSGAINED)
        elif event.type == pygame.JOYDEVICEREMOVED and self._screen.running:
            self._screen.focus(False)
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._window.display = event.display_index
        elif event.type == pygame.KEYMAPCHANGED:
            self._accept_text()
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
            self._screen.view.lose_pointer()
        else:
            return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        return True
