"""The built-in ghosts. Each file has one ghost's target rule, and the words that explain it."""
