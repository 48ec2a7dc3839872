import asyncio
import shutil

import pygame
import pytest

from tests.released.support import HERE, lay_out_files, lay_out_second_home

MOST_LOOKS = 5000  # for input; a window that never gets there fails, and does not hang


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Works in a copy of the user's files, so that no test can change the stored ones."""
    monkeypatch.chdir(lay_out_files(tmp_path / "work"))
    return tmp_path / "work"


@pytest.fixture
def old_home(home):
    return shutil.copytree(HERE / "home", home)


@pytest.fixture
def second_home(home):
    """Fills `home` with release 517270f's files. Gives the logs, by their names in games.json."""
    return lay_out_second_home(home)


@pytest.fixture
def no_waiting(desk, monkeypatch):
    """A window plays as fast as it can, on SDL's headless driver."""
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    monkeypatch.setattr("pacman.ui.scenes.intermissions.SECONDS", 0)  # these go by the clock
    monkeypatch.setattr("pacman.app.screens.celebrations.TUNE_SECONDS", 0)


@pytest.fixture
def window(cli, desk, no_waiting, monkeypatch):
    """Runs a command that opens a window, with no waiting, and closes it once `until()` holds.

    It presses `keys` first. Afterwards `desk` has the events and the last picture.
    """
    look = pygame.event.get

    def run(*words, keys=(), until=lambda: True):
        waiting, looks, closed = list(keys), 0, False
        desk.events.clear()
        desk.pieces = []

        def user(*arguments, **options):
            nonlocal looks, closed
            looks += 1
            assert looks < MOST_LOOKS, desk.shown
            if desk.pieces and waiting:
                key = pygame.key.key_code(waiting.pop(0))
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.event.Event(kind, key=key, mod=0))
            elif desk.pieces and not closed and until():
                closed = pygame.event.post(pygame.event.Event(pygame.QUIT))
            return look(*arguments, **options)

        monkeypatch.setattr(pygame.event, "get", user)
        result = cli(*words)
        assert (result.status, closed) == (0, True), result.err
        return result

    return run
