"""Combos: a notice for every tenth pellet in a row. It changes no rule, and only listens.

pacman-bus play --mods examples/combo.py
"""

from dataclasses import dataclass
from itertools import pairwise

from pacman.bus import Event, EventBus, GameStarted, Jumped, Notice, PelletEaten
from pacman.mods import Mods

LONGEST_GAP = 20  # frames between two pellets of a combo
STEP = 10

mods = Mods()  # every mods file has this
bus = EventBus()
eaten_on = []  # each pellet's frame, so that a rewind can be undone


@dataclass(frozen=True)
class Combo(Event):
    pellets: int

    def __str__(self):
        return f"Combo: {self.pellets} pellets in a row!"


def pellets_in_a_row():
    count = 1
    for later, earlier in pairwise(reversed(eaten_on)):
        if later - earlier > LONGEST_GAP:
            break
        count += 1
    return count


def on_pellet(event):
    eaten_on.append(event.frame)
    if (count := pellets_in_a_row()) % STEP == 0:
        bus.publish(Combo(count))


def forget_what_came_later(event):
    eaten_on[:] = [frame for frame in eaten_on if frame <= event.frame]


bus.subscribe(PelletEaten, on_pellet)
bus.subscribe(GameStarted, forget_what_came_later)  # its frame is 0
bus.subscribe(Jumped, forget_what_came_later)
bus.subscribe(Combo, lambda combo: bus.publish(Notice(str(combo))))
