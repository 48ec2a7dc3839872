"""Each view keeps its own picture of the game, built from events alone."""
