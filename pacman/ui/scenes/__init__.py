"""Animations that are no game: the title's logo and attract mode, and the intermissions."""
