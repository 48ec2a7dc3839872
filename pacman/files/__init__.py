"""Reading, checking and saving users' files: configs, maps, settings, scores and Python files."""

from pacman.files.problems import InputError as InputError
