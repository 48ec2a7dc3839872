"""Holds only `events`, a public module. Pac-Man's rules are in `pacman.rules`."""
