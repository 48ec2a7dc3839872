"""Hit UFO in the window."""
