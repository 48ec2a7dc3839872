"""The window, the keyboard, and views that know the game only by its events."""

import os

# Otherwise importing pygame prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise task bars call the window "__main__.py".
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pacman-bus")
