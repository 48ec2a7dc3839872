"""The window, its input and its sound, and views that know the game only by its events."""

import os

from pacman.core.imports import without

# Otherwise importing pygame prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise task bars call the window "__main__.py".
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pacman-bus")

# pygame imports pkg_resources if it can, and does as well without. That takes longer than all the
# rest of pygame, and may print a warning.
with without("pkg_resources"):
    import pygame  # noqa: F401
