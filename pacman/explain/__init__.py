"""From a log to answers: an account of the game, and reports of the ghosts' decisions.

`selection` picks decisions from a log's frames, and `account` and `report` put a log into words.
These serve any game. The `maze_` modules add what only Pac-Man has, as do the `why_not`
modules. `live_report` words a log while a game writes it.
"""
