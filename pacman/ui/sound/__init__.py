"""Sound. It is all synthesised, so there are no sound files."""
