import pygame
import pytest

from pacman.files.preferences import Bindings
from pacman.ui.draw.sprite import Sprite
from pacman.ui.maze.pause_panel import pause_panel


@pytest.mark.parametrize("size", [(448, 576), (728, 936), (1920, 1080)])
def test_the_pause_panel_never_hides_pacman(size):
    window, image = pygame.Rect((0, 0), size), pygame.Surface((size[1] // 22,) * 2)
    for y in range(0, size[1], 8):
        pacman = Sprite("pacman", image, (window.centerx, y))
        panel = pause_panel(size, Bindings(), [pacman], by_pad=False)[1]
        assert window.contains(panel.box)
        assert not panel.box.colliderect(pacman.box)
