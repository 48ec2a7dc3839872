"""The things in a maze, and how each behaves."""

from pacman.entities.entity import Door, Entity, Pellet, Wall
from pacman.entities.ghost import Ghost
from pacman.entities.pacman import PacMan

__all__ = ["Door", "Entity", "Ghost", "PacMan", "Pellet", "Wall"]
