from collections.abc import Callable
from pathlib import Path

import pygame

from pacman.bus import EventBus
from pacman.commands.desktop import ChangeSetting, Exit, OpenFile
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.ui.gamepad import Gamepads
from pacman.ui.keyboard import Keyboard
from pacman.ui.layout import Point, bar_height
from pacman.ui.pages.page import Page
from pacman.ui.press import CONFIRM, MENU, Press, is_click
from pacman.ui.widgets.menu_bar import Menu, MenuBar
from pacman.ui.widgets.notice import notice, seconds_to_read
from pacman.ui.widgets.panel import Panel
from pacman.ui.widgets.panel_stack import PanelStack
from pacman.ui.window import Window

# Once nothing has changed for IDLE_SECONDS, input is polled only IDLE_RATE times a second.
IDLE_SECONDS, IDLE_RATE = 0.5, 20

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
# The setting that each of these actions toggles.
TOGGLES = {"mute": "muted", "full_screen": "full_screen"}

# Gives the menu bar for a page. It is passed a function that returns the current preferences.
Menus = Callable[[Page, Callable[[], Preferences]], list[Menu]]


class Gui:
    """Draws a page with the menus over it, and publishes the user's input as commands."""

    def __init__(self, bus: EventBus, clock: Callable[[], float], menus: Menus) -> None:
        self.preferences = Preferences()
        self.opening_dialog: Panel | None = None  # `show` opens it over the next page
        self.panels = PanelStack(self._bar, bus.publish, lambda on: self._page.cover(on))
        self._menus = menus
        self._bus = bus
        self._clock = clock
        self._window = Window()
        self._keyboard, self._gamepads = Keyboard(), Gamepads(clock)
        self._page = Page()
        self._pointer: Point | None = None
        self._notice, self._notice_ends = "", 0.0
        self._fitted = False
        # The `progress` of the picture on display, and the time when it was drawn.
        self._drawn_at = 0.0, clock()

    def show(self, page: Page) -> None:
        self.panels.close_all()
        self._page, self._fitted = page, False
        if self.opening_dialog:
            self.open(self.opening_dialog)

    def open(self, panel: Panel) -> None:
        self.panels.open(panel)
        self._page.changed = True

    def close(self, panel: Panel) -> None:
        self.panels.close(panel)
        self._page.changed = True

    def notify(self, text: str) -> None:
        self._notice, self._notice_ends = text, self._clock() + seconds_to_read(text)
        self._page.changed = True

    def set_preferences(self, preferences: Preferences) -> None:
        self.preferences, self._fitted = preferences, False

    def holds(self, action: str) -> bool:
        """Whether a key for `action` is held down, with no menu or dialog open."""
        return action == "rewind" and not self.panels and self._keyboard.holds(pygame.K_r)

    def stop_gamepads(self) -> None:
        self._gamepads.stop()

    @property
    def refresh_rate(self) -> int:
        idle = self._clock() - self._drawn_at[1] > IDLE_SECONDS
        return IDLE_RATE if idle else self._page.refresh_rate or self._window.refresh_rate

    def poll(self) -> None:
        if not self._window.is_open:
            return
        for event in pygame.event.get():
            if press := self._keyboard.press_of(event) or self._gamepads.press_of(event):
                self._on_key(press)
            elif event.type == pygame.TEXTINPUT:
                self._on_text(event.text)
            elif event.type in MOUSE:
                self._on_mouse(event)
            elif not self._on_window(event):
                continue
            self._page.changed = True
        if press := self._gamepads.repeat():
            self._on_key(press)
            self._page.changed = True

    def refresh(self, progress: float) -> None:
        """Publish the input so far, and draw if anything has changed."""
        self.poll()
        opening = not self._window.is_open
        # Fit only now, because the size depends on the maze in the first frame.
        if not self._fitted:
            self._window.fit(self._page.natural_size, self.preferences)
            self._window.accept_text(self._page.takes_text)
            self._fitted = self._page.changed = True
        if self._notice and self._clock() > self._notice_ends:
            self._notice, self._page.changed = "", True
        if self._page.changed or progress != self._drawn_at[0]:
            self._page.changed = False
            self._draw(progress)
            self._drawn_at = progress, self._clock()
        if opening:  # look for pads after the first picture, because the search is slow
            self._gamepads.start()

    def _draw(self, progress: float) -> None:
        size, pointer = self._window.size, self._pointer
        sprites = self._page.sprites(size, progress, self.preferences)
        if self.panels:
            sprites += self.panels.sprites(size)
        elif self._page.has_bar or (pointer and pointer[1] < 2 * bar_height(size)):
            bar = self._bar()
            sprites += bar.sprites(bar.menu_at(pointer) if pointer else None)
        if self._notice:
            sprites += notice(self._notice, size)
        self._window.show(sprites)

    def _bar(self) -> MenuBar:
        return MenuBar(self._menus(self._page, lambda: self.preferences), self._window.size)

    def _on_key(self, press: Press) -> None:
        press, self._pointer = press.with_action(self.preferences.keys), None
        setting = TOGGLES.get(press.action or "")
        if (press.letter and (self.panels or self._page.takes_letters)) or (
            press.name in (*CONFIRM, *Direction) and (self.panels or self._page.has_bar)
        ):
            setting = None  # the menu or the page needs this key for itself
        if setting and not self.panels.takes_every_key:
            if not press.repeated:
                self._bus.publish(ChangeSetting(setting, not getattr(self.preferences, setting)))
        elif self.panels:
            self.panels.on_key(press)
        elif press.name in (*MENU, "escape"):
            if press.repeated:
                return
            if press.name == "escape" and self._page.escape:
                self._bus.publish(self._page.escape)
            else:
                self.panels.open_menu(0)
        elif command := self._page.on_key(press):
            self._bus.publish(command)

    def _on_text(self, text: str) -> None:
        if not self.panels and (command := self._page.on_text(text)):
            self._bus.publish(command)

    def _on_mouse(self, event: pygame.event.Event) -> None:
        self._pointer = getattr(event, "pos", self._pointer)
        if self.panels:
            self.panels.on_mouse(event)
        elif is_click(event) and (menu := self._bar().menu_at(event.pos)) is not None:
            self.panels.open_menu(menu)
        elif command := self._page.on_mouse(event, self._window.size):
            self._bus.publish(command)

    def _on_window(self, event: pygame.event.Event) -> bool:
        """Handle an event of the window itself. Return whether to draw again."""
        if event.type == pygame.QUIT:
            self._bus.publish(Exit())
        elif event.type == pygame.DROPFILE:
            self._bus.publish(OpenFile(Path(event.file)))
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self._page.focus(event.type == pygame.WINDOWFOCUSGAINED)
        elif event.type == pygame.JOYDEVICEREMOVED and self._page.running:
            self._page.focus(False)
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
            self._page.lose_pointer()
        else:
            return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        return True
