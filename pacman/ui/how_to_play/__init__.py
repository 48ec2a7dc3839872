"""The pages of How to play: the keys, and a lesson on each ghost."""
