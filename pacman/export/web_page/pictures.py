"""What the window would draw on each frame, as data. `static/pictures.js` reads it back."""

import base64
import hashlib
from functools import lru_cache
from itertools import pairwise

# isort: split
import pygame

from pacman.bus import EventBus
from pacman.bus.maze_events import LevelStarted, MazeFrame, PelletEaten
from pacman.core import Tile
from pacman.core.grid import ROWS_ABOVE, ROWS_BELOW
from pacman.export import LARGEST_IMAGE, SCALE
from pacman.files.preferences import Preferences
from pacman.ui.draw.layout import Layout, lay_out
from pacman.ui.draw.sprite import png_of
from pacman.ui.maze.maze_view import BACKDROP, POWER_PELLET, power_pellets_are_lit
from pacman.ui.maze.view import MazeGameView

KEY_FRAMES = 256  # one frame in this many lists every sprite, so that a seek reads no more
PREFERENCES = Preferences()
BLANK = pygame.Surface((1, 1), pygame.SRCALPHA)


class Pictures:
    """Subscribes to a game's events, and records the view's sprites after each frame."""

    def __init__(self, bus: EventBus) -> None:
        self._view = MazeGameView(bus)
        self._view.covered = True  # so every frame has its power pellets; `blinks` hides them
        self._layout: Layout | None = None
        self._images: list[str] = []
        self._image_numbers: dict[bytes, int] = {}  # by a hash of the pixels
        self._looks: dict[tuple[object, ...], int] = {}
        self._levels: list[dict[str, object]] = []
        self._eaten: list[tuple[int, int, int]] = []
        self._blinks: list[int] = []  # frames on which the power pellets go out, or come on again
        self._frames: list[list[int]] = []
        self._before: list[tuple[int, int, int]] = []
        # A view gives the same surface again for as long as a thing looks the same.
        self._image_of = lru_cache(maxsize=512)(self._add_image)
        self._backdrop_of = lru_cache(maxsize=2)(self._add_image)
        self._digits_of = lru_cache(maxsize=16)(self._add_digits)
        bus.subscribe(LevelStarted, self._on_level)
        bus.subscribe(PelletEaten, self._on_pellet)
        bus.subscribe(MazeFrame, self._on_frame)

    def data(self) -> dict[str, object]:
        return {
            "images": self._images,
            "looks": list(self._looks),
            "levels": self._levels,
            "frames": self._frames,
            "blinks": self._blinks,
            "keyFrames": KEY_FRAMES,
        }

    def _on_level(self, level: LevelStarted) -> None:
        width, height = self._view.natural_size(LARGEST_IMAGE)
        area = level.maze.seen.area
        self._layout = layout = lay_out((SCALE * width, SCALE * height), area)
        self._eaten = []
        self._levels.append(
            {
                "frame": level.frame,
                "width": layout.size[0],
                "top": layout.top - ROWS_ABOVE * layout.unit,
                "bottom": layout.bottom + ROWS_BELOW * layout.unit,
                "tile": layout.tile,
                "origin": layout.box_of(Tile(0, 0))[:2],
                "eaten": self._eaten,
            }
        )

    def _on_pellet(self, event: PelletEaten) -> None:
        self._eaten.append((event.frame, *event.tile))

    def _on_frame(self, frame: MazeFrame) -> None:
        if not self._layout:
            raise ValueError("no level_started line comes before it")
        ghosts = {ghost.id for ghost in frame.ghosts}
        was_lit = len(self._blinks) % 2 == 0
        if power_pellets_are_lit(self._view.latest) != was_lit:
            self._blinks.append(frame.frame)
        placed, sprites = [], self._view.sprites(self._layout.size, 1, PREFERENCES)
        for name, image, (x, y), part in sprites:
            # A mod's ghost may have any name, even the backdrop's.
            if name == BACKDROP and image.get_size() == self._layout.size:
                # The view rubs pellets out of its backdrop. The page does the same, from `eaten`.
                placed.append((self._look(self._backdrop_of(image), role="backdrop"), x, y))
            elif name in ghosts:
                placed.append((self._look(self._image_of(image), part, ghost=name), x, y))
            elif name.isdigit() and not part:
                placed += [(look, x + left, y) for look, left in self._digits_of(image, len(name))]
            else:
                role = "blinking" if name == POWER_PELLET else None
                placed.append((self._look(self._image_of(image), part, role=role), x, y))
        # A ghost in an unseen part of a tunnel is a blank at the tunnel's mouth, to be ringed.
        maze_box = pygame.Rect(self._layout.maze_box)
        for ghost in frame.ghosts:
            spot = pygame.Rect(self._layout.centre_of(*ghost.pos), BLANK.get_size())
            if not maze_box.contains(spot) and all(sprite.name != ghost.id for sprite in sprites):
                look = self._look(self._image_of(BLANK), ghost=ghost.id)
                placed.append((look, *spot.clamp(maze_box).topleft))
        self._add_frame(placed)

    def _add_frame(self, placed: list[tuple[int, int, int]]) -> None:
        """Store the number of sprites, and then the index, look and move of each that changed."""
        before = self._before if len(self._frames) % KEY_FRAMES else []
        changes = [len(placed)]
        for index, now in enumerate(placed):
            was = before[index] if index < len(before) else (-1, 0, 0)
            if now != was:
                changes += index, now[0], now[1] - was[1], now[2] - was[2]
        self._frames.append(changes)
        self._before = placed

    def _look(
        self,
        image: int,
        part: pygame.Rect | None = None,
        *,
        ghost: str | None = None,
        role: str | None = None,
    ) -> int:
        """Number a look: an image, the part of it to draw, and its ghost or its role, if any."""
        return self._looks.setdefault((image, part and tuple(part), ghost, role), len(self._looks))

    def _add_digits(self, number: pygame.Surface, digits: int) -> list[tuple[int, int]]:
        """Cut a number up, or every score would add an image. Return each digit's look and left."""
        width, height = number.get_size()
        edges = pairwise(width * index // digits for index in range(digits + 1))
        return [
            (self._look(self._add_image(number.subsurface(left, 0, right - left, height))), left)
            for left, right in edges
        ]

    def _add_image(self, image: pygame.Surface) -> int:
        pixels = hashlib.sha256(pygame.image.tobytes(image, "RGBA")).digest()
        key = b"%d %s" % (image.get_width(), pixels)
        if key not in self._image_numbers:
            self._image_numbers[key] = len(self._images)
            self._images.append(base64.b64encode(png_of(image)).decode())
        return self._image_numbers[key]
