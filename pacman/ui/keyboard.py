import pygame

from pacman.commands import Command, Move, Quit
from pacman.core import Direction

KEYS: dict[int, Command] = {
    pygame.K_UP: Move(Direction.UP),
    pygame.K_LEFT: Move(Direction.LEFT),
    pygame.K_DOWN: Move(Direction.DOWN),
    pygame.K_RIGHT: Move(Direction.RIGHT),
    pygame.K_ESCAPE: Quit(),
}

# WASD is a place on the keyboard, whatever a layout prints there.
SCANCODES: dict[int, Command] = {
    pygame.KSCAN_W: Move(Direction.UP),
    pygame.KSCAN_A: Move(Direction.LEFT),
    pygame.KSCAN_S: Move(Direction.DOWN),
    pygame.KSCAN_D: Move(Direction.RIGHT),
}


def command_for(event: pygame.event.Event) -> Command | None:
    if event.type == pygame.QUIT:
        return Quit()
    if event.type == pygame.KEYDOWN:
        return KEYS.get(event.key) or SCANCODES.get(getattr(event, "scancode", 0))
    return None
