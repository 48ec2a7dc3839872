"""The window, its input and its sound, and views that know the game only by its events."""

import os
import sys

# Otherwise importing pygame prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise task bars call the window "__main__.py".
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pacman-bus")

# pygame imports pkg_resources if it can, and does as well without. That takes longer than all the
# rest of pygame, and may print a warning.
if "pkg_resources" not in sys.modules:
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import pygame  # noqa: F401
    finally:
        del sys.modules["pkg_resources"]
