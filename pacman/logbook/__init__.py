"""The log: writing it, reading it, and storing its game."""

from pacman.logbook.user_log import attach_log

__all__ = ["attach_log"]
