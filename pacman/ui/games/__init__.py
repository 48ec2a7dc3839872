"""One view for each game."""
