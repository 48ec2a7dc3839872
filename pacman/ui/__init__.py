"""The window, its input and its sound, and views that know the game only by its events."""
