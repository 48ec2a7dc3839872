"""Pac-Man's rules: deterministic, synchronous, and unaware of the bus. Start at `game.py`."""
