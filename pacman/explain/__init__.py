"""From a log to answers: an account of the game, and reports of the ghosts' decisions.

`frames` groups a log's lines, `selection` picks decisions from them, and `account` and `report`
put them into words. These serve any game. The `maze_` modules add what only Pac-Man has.
"""
