"""Hit UFO."""
