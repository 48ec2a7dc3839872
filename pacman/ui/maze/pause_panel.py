from collections.abc import Sequence

import pygame

from pacman.files.preferences import Bindings
from pacman.locale.translation import _
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size, unit_of
from pacman.ui.draw.sprite import Sprite, dimmer, label, rounded_box, small_cell
from pacman.ui.game_view import resume_hint

DIMMING = 140  # of 255


def pause_panel(
    size: Size, keys: Bindings, actors: Sequence[Sprite], *, by_pad: bool
) -> list[Sprite]:
    """The panel keeps clear of Pac-Man, because a retried or continued game begins paused."""
    unit, x, y = unit_of(size), size[0] // 2, size[1] // 2
    cell = small_cell(unit)
    menu = _("START FOR THE MENU") if by_pad else _("F10 FOR THE MENU")
    lines = [
        label(_("PAUSED"), palette.CYAN, unit, x, y - 2 * unit, align=0.5),
        label(resume_hint(keys, by_pad=by_pad), palette.WHITE, cell, x, y, align=0.5),
        label(menu, palette.WHITE, cell, x, y + 2 * cell, align=0.5),
    ]
    box = pygame.Rect.unionall(lines[0].box, [line.box for line in lines])
    panel = rounded_box(box.inflate(3 * unit, 2 * unit), palette.BLACK, palette.CYAN, unit)
    room, down = panel.box.inflate(2 * unit, 2 * unit), 0
    for actor in actors:
        if actor.name == "pacman" and room.colliderect(actor.box):
            down = size[1] // 4 * (1 if actor.box.centery < room.centery else -1)
    moved = (each._replace(at=(each.at[0], each.at[1] + down)) for each in (panel, *lines))
    return [dimmer(size, DIMMING), *moved]
