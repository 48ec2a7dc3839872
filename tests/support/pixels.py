import pygame

from pacman.ui.draw import lettering


def where(surface, colour):
    """Return a mask of the pixels of this colour, allowing for smooth scaling's rounding."""
    return pygame.mask.from_threshold(surface, colour, (9, 9, 9, 255))


def count(surface, colour, box=None):
    return where(surface.subsurface(box) if box else surface, colour).count()


def find_text(surface, text, colour, cell=16):
    """Return the top left pixel of this text at `cell` pixels to a letter, or None."""
    letters = pygame.mask.from_surface(lettering.render(text, colour, cell))
    inked = where(surface, colour)
    first = min(letters.get_bounding_rects(), key=lambda box: box.left)
    whole = pygame.Mask(letters.get_size(), fill=True)
    for blot in inked.get_bounding_rects():
        at = (blot.left - first.left, blot.top - first.top)
        if inked.overlap_area(letters, at) == letters.count() == inked.overlap_area(whole, at):
            return at
    return None
