"""From a log to answers. `logged_game` reads the log, and the other modules put it into words."""
