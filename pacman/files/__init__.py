"""Configs and maps: reading them, and saying what is wrong with them."""

from pacman.files.problems import InputError as InputError
