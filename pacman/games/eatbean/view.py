from collections.abc import Iterator, Mapping

from pacman.bus import EventBus
from pacman.bus.events import LifeLost
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.games.eatbean import garden
from pacman.games.eatbean.events import MONSTERS, BeanEaten, EatBeanFrame, MapLaid, Pose
from pacman.games.eatbean.points import HEIGHT, STEP, WIDTH
from pacman.games.small_view import SmallView
from pacman.ui import palette, sprites
from pacman.ui.language import _
from pacman.ui.piece import Piece, tag
from pacman.ui.sheet import Sheet

COLOURS = dict(zip(MONSTERS, palette.GHOSTS, strict=True))
PANEL = (14, 682, 542, 32)
PANEL_TEXT = 691
GAPES = (10, 25, 40, 25)  # degrees, on one step after another


class EatBeanView(SmallView[EatBeanFrame]):
    frames = EatBeanFrame
    size = (WIDTH, HEIGHT)
    sounds = {BeanEaten: "munch 0"}

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        garden.forget_picture()
        self._laid: MapLaid | None = None
        self._catcher: str | None = None
        bus.subscribe(MapLaid, self._on_map)
        bus.subscribe(LifeLost, self._on_caught)

    @staticmethod
    def titles() -> Mapping[str, str]:
        return {"standard": _("EATBEAN")}

    def ending(self, outcome: str) -> tuple[str, str]:
        if outcome == "won":
            return super().ending(outcome)
        colours = (
            *(_("RED"), _("PINK"), _("CYAN"), _("ORANGE")),
            *(_("GREEN"), _("VIOLET"), _("SILVER"), _("BROWN")),
        )
        colour = dict(zip(MONSTERS, colours, strict=True)).get(self._catcher or "")
        return _("YOU LOSE"), _("CAUGHT BY {colour}").format(colour=colour) if colour else ""

    def scene(self, sheet: Sheet, progress: float, look: Preferences) -> Iterator[Piece]:
        if not (self._laid and self.now):
            return
        ground = garden.backdrop(sheet, self._laid.points, self._laid.background)
        yield garden.with_beans(sheet, ground, self.now.beans)
        yield from self._panel(sheet, len(self.now.beans))
        yield from self._walkers(sheet, self.now, progress, look)
        if self._laid.background and ground.name != "picture":
            words = _("THE BACKGROUND PICTURE CANNOT BE SHOWN")
            yield tag(
                words, palette.ORANGE, palette.BLACK, sheet.pixels(8), sheet.at(WIDTH / 2, 18)
            )
        if self.phase == "ready" and not self.controls.paused:
            yield from self.notice(sheet, palette.YELLOW, _("READY!"), _("SPACE TO START"))

    def _walkers(
        self, sheet: Sheet, now: EatBeanFrame, progress: float, look: Preferences
    ) -> Iterator[Piece]:
        hero, *monsters = now.poses
        size, progress = sheet.pixels(garden.ACTOR), 1 if self.outcome else progress
        gape = GAPES[sum(hero.point) // STEP % len(GAPES)] if hero.moving else GAPES[2]
        image = sprites.pacman(size, hero.heading or Direction.RIGHT, gape)
        yield sheet.centred("hero", image, *_shown_at(hero, progress))
        for name, pose in reversed(list(zip(MONSTERS, monsters, strict=False))):
            letter = name[0].upper() if look.ghost_letters else ""
            stride = sum(pose.point) // (3 * STEP) % 2
            image = sprites.ghost(size, COLOURS[name], pose.heading, stride, letter)
            yield sheet.centred(name, image, *_shown_at(pose, progress))

    def _panel(self, sheet: Sheet, beans: int) -> Iterator[Piece]:
        yield garden.glass(sheet, PANEL)
        yield sheet.label(f"{_('SCORE')} {self.score}", palette.WHITE, 16, 28, PANEL_TEXT)
        yield sheet.centred("", garden.bean(sheet.pixels(18)), 270, PANEL_TEXT + 7)
        yield sheet.label(str(beans), garden.BEAN_SKIN, 16, 286, PANEL_TEXT)
        if self.best:
            best = f"{_('BEST')} {max(self.best, self.score)}"
            yield sheet.label(best, palette.CAPTION, 16, 544, PANEL_TEXT, align=1)

    def _on_map(self, laid: MapLaid) -> None:
        self._laid, self._catcher = laid, None

    def _on_caught(self, event: LifeLost) -> None:
        self._catcher = event.ghost


def _shown_at(pose: Pose, progress: float) -> tuple[float, float]:
    """A step is spread over the frames until the next, so that nobody jerks."""
    if not (pose.moving and pose.heading):
        return pose.point
    behind = STEP * max(0, 1 - pose.wound - pose.pace * progress)
    return pose.point.x - behind * pose.heading.dx, pose.point.y - behind * pose.heading.dy
