"""Prints a line for each of N random games. Every build must print the same lines."""

import hashlib
import pickle
import random
import sys

from pacman import load_game
from pacman.commands import Move, SteerGhost
from pacman.core import DIRECTIONS
from pacman.logbook.lines import to_json, whole_line
from pacman.rules.sets import NAMES


def line_for(seed):
    """The result, and a hash of every event. Now and then the game goes on from a copy."""
    chance, events = random.Random(seed), hashlib.sha256()
    game = load_game(rules=NAMES[seed % len(NAMES)], seed=seed)
    while game.outcome == "running" and game.frame < 6000:
        commands = [Move(chance.choice(DIRECTIONS))] if chance.random() < 0.1 else []
        if chance.random() < 0.002:
            ghost = chance.choice(game.picture().ghosts).id
            commands.append(SteerGhost(ghost, chance.choice([*DIRECTIONS, None, None])))
        for event in game.step(commands):
            events.update(to_json(whole_line(event, event.frame)).encode())
        if chance.random() < 0.01:
            game = game.fork()
    game = pickle.loads(pickle.dumps(game))
    return f"{seed} {game.frame} {game.digest()} {events.hexdigest()}"


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        print(line_for(seed))
