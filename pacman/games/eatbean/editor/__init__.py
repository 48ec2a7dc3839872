"""EatBean's editor, in which the user draws a map by walking it."""
