"""Sound, made by our own code."""
