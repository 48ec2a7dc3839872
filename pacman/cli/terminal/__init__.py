"""`play --terminal`: a game as lines of text, with no display and no pygame."""
