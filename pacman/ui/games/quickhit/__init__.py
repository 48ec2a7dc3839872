"""Quick Hit in the window."""
