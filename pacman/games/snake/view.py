from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame

from pacman.core import Area, Colour, Direction, Tile
from pacman.files.preferences import Preferences
from pacman.games.small_view import SmallView
from pacman.games.snake.events import BoardLaid, FoodEaten, SnakeCrashed, SnakeFrame
from pacman.locale.translation import N_, _
from pacman.ui.draw import palette
from pacman.ui.draw.canvas import Canvas
from pacman.ui.draw.digits import last_digits, readout
from pacman.ui.draw.fruits import fruit
from pacman.ui.draw.sprite import Sprite
from pacman.ui.draw.viewport import Viewport

PLACES = 3  # digits in the score and in the time
BUTTON = (180, 40, 144, 40)
FIELD = (12, 104, 480, 400)
GRASS = (14, 34, 28), (18, 42, 34)
SKIN = (70, 220, 110), (40, 170, 120)  # from the head to the tail


class SnakeView(SmallView[SnakeFrame]):
    rule_titles = {"standard": N_("SNAKE")}
    frames = SnakeFrame
    steered = True
    button = BUTTON
    size = (504, 516)
    sounds = {FoodEaten: "fruit"}

    def ending(self, headline: str) -> tuple[str, str]:
        causes = {
            "wall": _("IT HIT THE WALL"),
            "rock": _("IT HIT A ROCK"),
            "snake": _("IT BIT ITSELF"),
        }
        crash = self.latest.of(SnakeCrashed, since=BoardLaid)
        return headline, causes[crash.into] if crash else ""

    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterator[Sprite]:
        seconds = self.frame.seconds if self.frame else 0
        for caption, number, x in ((_("SCORE"), self.score, 60), (_("TIME"), seconds, 444)):
            digits = last_digits(number, PLACES)
            yield viewport.label(caption, palette.CAPTION, 12, x, 28)
            yield viewport.centred(digits, readout(digits, viewport.pixels(48), palette.RED), x, 70)
        if self.live:
            text, waiting = self.main_button()[0], self.phase != "playing"
            yield from viewport.button(text, BUTTON, highlighted=waiting, cell=16)
        if best := self.latest.best_score(self.score):
            yield viewport.label(f"{_('BEST')} {best}", palette.CAPTION, 8, 252, 88)
        if self.frame and (board := self.latest.of(BoardLaid)):
            crash = self.latest.of(SnakeCrashed, since=BoardLaid)
            yield from _field(viewport.rect(FIELD), board, self.frame, crash)


def _field(
    room: pygame.Rect, board: BoardLaid, frame: SnakeFrame, crash: SnakeCrashed | None
) -> Iterator[Sprite]:
    side = max(1, min(room.width // board.width, room.height // board.height))
    border = max(2, room.width // 120)
    background = _background(board, side, border)
    box = background.get_rect(center=room.center)

    def corner_of(tile: Tile) -> tuple[int, int]:
        return box.left + border + tile.x * side, box.top + border + tile.y * side

    yield Sprite("board", background, box.topleft)
    if frame.food:
        yield Sprite("food", fruit("apple", side), corner_of(frame.food))
    yield Sprite("snake", _body(frame.body, board.width, board.height, side), corner_of(Tile(0, 0)))
    yield Sprite("head", _head(side, frame.heading, dazed=bool(crash)), corner_of(frame.head))


@lru_cache(maxsize=1)
def _background(board: BoardLaid, side: int, border: int) -> pygame.Surface:
    size = board.width * side + 2 * border, board.height * side + 2 * border
    surface = pygame.Surface(size, 0, 32)
    surface.fill(palette.WALL)
    for x, y in Area(0, 0, board.width, board.height).tiles():
        surface.fill(GRASS[(x + y) % 2], (border + x * side, border + y * side, side, side))
    rock = Canvas(side, palette.GREY)
    outline = [(-0.9, 0.8), (-0.8, -0.2), (-0.3, -0.8), (0.4, -0.7), (0.9, 0.1), (0.8, 0.8)]
    rock.polygon((125, 128, 145), outline)
    rock.polygon((185, 188, 200), [*outline[1:4], (0.1, -0.1)])
    image = rock.finish()
    surface.blits([(image, (border + x * side, border + y * side)) for x, y in board.rocks])
    return surface


@lru_cache(maxsize=1)
def _body(body: tuple[Tile, ...], width: int, height: int, side: int) -> pygame.Surface:
    """Draw the body, with a gap between its coils to show which nodes are joined."""
    surface, gap = pygame.Surface((width * side, height * side), pygame.SRCALPHA), side // 8
    nodes = [
        pygame.Rect(x * side, y * side, side, side).inflate(-2 * gap, -2 * gap) for x, y in body
    ]
    for place, (one, other) in reversed(list(enumerate(pairwise(nodes)))):
        colour = pygame.Color(SKIN[0]).lerp(SKIN[1], place / len(body))
        pygame.draw.rect(surface, colour, one.union(other), border_radius=side // 3)
    return surface


@lru_cache(maxsize=8)
def _head(side: int, heading: Direction, *, dazed: bool) -> pygame.Surface:
    skin: Colour = palette.ORANGE if dazed else SKIN[0]
    canvas = Canvas(side, skin)
    canvas.oval(skin, 0, 0, 0.98, 0.98)
    for aside in (-0.45, 0.45):
        x, y = 0.25 * heading.dx + aside * heading.dy, 0.25 * heading.dy + aside * heading.dx
        canvas.oval(palette.WHITE, x, y, 0.32, 0.32)
        canvas.oval(palette.BLACK, x + 0.1 * heading.dx, y + 0.1 * heading.dy, 0.17, 0.17)
    return canvas.finish()
