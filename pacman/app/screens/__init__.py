"""A screen is one thing that the window does: the title, a game, a replay or an editor."""
