"""Pac-Man's view, in layers."""
