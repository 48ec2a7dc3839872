"""The whole program: its wiring, the list of games, and the screens of its window."""
