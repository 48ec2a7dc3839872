"""The player's language, and the translations."""
