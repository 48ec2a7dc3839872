"""Makes entities and a board from the characters of a map."""

from pacman.factories.board import Board as Board
from pacman.factories.board import build_board as build_board
from pacman.factories.registry import Cast as Cast
from pacman.factories.registry import Registry as Registry
from pacman.factories.registry import registry_of as registry_of
