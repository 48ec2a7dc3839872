"""The window, its input and its sound, and views that know the game only by its events."""

import os
import warnings

# Otherwise importing pygame prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise task bars call the window "__main__.py".
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pacman-bus")

# pygame imports pkg_resources, which warns that it is deprecated. A player can do nothing about it.
with warnings.catch_warnings(action="ignore"):
    import pygame  # noqa: F401
