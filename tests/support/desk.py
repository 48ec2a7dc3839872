"""The whole desktop program on SDL's headless drivers, in virtual time."""

import asyncio
from functools import partial

import pygame

from pacman.app.desktop import run_desktop
from pacman.app.game_log import GameLogs
from pacman.bus import Event, EventBus
from pacman.bus.jumps import follow
from pacman.cli import console
from pacman.ui import window
from pacman.ui.window import Window, close_display, has_display
from tests.support.virtual_time import VirtualTimeLoop

A_MOMENT = 0.11  # seconds: enough for a poll, a tick and a picture, even in an idle window


def us_key(name):
    """Return the fields of a real event for that key."""
    scancode = getattr(pygame, f"KSCAN_{name.upper().replace(' ', '')}")
    return {"key": pygame.key.key_code(name), "scancode": scancode, "mod": 0}


class VirtualDesktop:
    def __init__(self, monkeypatch):
        self.warnings, self.events, self.pieces = [], [], []
        self.pictures = 0
        self._loop = VirtualTimeLoop()
        self._task = None
        self._paint = None
        show = Window.show

        def spy(opened, sprites):
            """A test can see only the last picture of a wait, so no other is painted."""
            self.pieces, self.pictures = sprites, self.pictures + 1
            self._paint = partial(show, opened, sprites)

        monkeypatch.setattr(Window, "show", spy)
        monkeypatch.setattr(window, "COMFORTABLE_SHARE", 0)  # so that it opens at 448 by 576
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        follow(EventBus(), Event, self.events.append)  # what the views get

    def start(self, *screens, **options):
        assert has_display()
        logs = GameLogs(None, self.warnings.append, wanted=True)
        running = run_desktop(screens, logs, console.say_result, clock=self._loop.time, **options)
        self._task = self._loop.create_task(running)
        self.wait()
        return self

    def wait(self, seconds=A_MOMENT):
        self._loop.run_until_complete(asyncio.wait([self._task], timeout=seconds))
        if self._task.done():
            self._task.result()
        elif self._paint:
            self._paint()
        self._paint = None

    def wait_for(self, text, seconds=20):
        deadline = self.now + seconds
        while text not in self.shown:
            assert self.now < deadline and self.running, f"no {text!r} in {self.shown}"  # noqa: PT018
            self.wait()

    @property
    def now(self):
        return self._loop.time()

    @property
    def running(self):
        return not self._task.done()

    @property
    def interrupted(self):
        return self._task.result()

    @property
    def pending_tasks(self):
        return asyncio.all_tasks(self._loop)

    @property
    def shown(self):
        return [sprite.name.strip() for sprite in self.pieces if sprite.name]

    @property
    def text(self):
        return " ".join(self.shown)

    @property
    def is_dimmed(self):
        """Whether anything translucent lies over the whole window."""
        size = pygame.display.get_surface().get_size()
        return any(p.box.size == size and p.image.get_at((0, 0)).a < 255 for p in self.pieces)

    def past(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.wait()

    def hold(self, *keys):
        """Press keys of a US keyboard, and keep them down."""
        for key in keys:
            self.post(pygame.KEYDOWN, **us_key(key))

    def release(self, *keys):
        for key in keys:
            self.post(pygame.KEYUP, **us_key(key))

    def press(self, *keys):
        for key in keys:
            code = pygame.key.key_code(key.removeprefix("ctrl+"))
            held = pygame.KMOD_CTRL * key.startswith("ctrl+")
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code, mod=held))
            self.post(pygame.KEYUP, key=code)

    def click(self, *names):
        """Click the topmost sprite of each name in turn."""
        for name in names:
            assert name in self.shown, self.shown
            self.drag([p for p in self.pieces if p.name.strip() == name][-1].box.center)

    def drag(self, start, *onward, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEMOTION, pos=start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        for pos in onward:
            if self.running:
                self.post(pygame.MOUSEMOTION, pos=pos)
        if self.running:
            self.post(pygame.MOUSEBUTTONUP, pos=(start, *onward)[-1], button=button)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def stop(self):
        if self._task and self.running:
            self._task.cancel()
            self._loop.run_until_complete(asyncio.wait([self._task]))
        close_display()

    def close(self):
        self.stop()
        self._loop.close()
