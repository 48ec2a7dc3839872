"""The window, the keyboard, and views that know the game only by its events."""

import os

# Otherwise importing pygame prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
