"""EatBean as the player meets it, and its editor."""
