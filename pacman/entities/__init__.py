"""The things in a maze, and how each behaves."""

from pacman.entities.entity import Door as Door
from pacman.entities.entity import Entity as Entity
from pacman.entities.entity import Pellet as Pellet
from pacman.entities.entity import Wall as Wall
from pacman.entities.ghost import Ghost as Ghost
from pacman.entities.pacman import PacMan as PacMan
