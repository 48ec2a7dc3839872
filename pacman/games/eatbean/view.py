from collections.abc import Iterator

from pacman.bus import EventBus
from pacman.bus.events import LifeLost
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.games.eatbean import scenery
from pacman.games.eatbean.events import MONSTERS, BeanEaten, EatBeanFrame, MapLaid, Pose
from pacman.games.eatbean.points import HEIGHT, STEP, WIDTH
from pacman.games.small_view import SmallView
from pacman.locale.translation import N_, _
from pacman.ui.draw import art, palette
from pacman.ui.draw.sprite import Sprite, tag
from pacman.ui.draw.viewport import Viewport

COLOURS = dict(zip(MONSTERS, palette.GHOSTS, strict=True))
PANEL = (14, 682, 542, 32)
PANEL_TEXT = 691
WIDE_OPEN = 40
MOUTH_DEGREES = (10, 25, WIDE_OPEN, 25)  # on successive steps


class EatBeanView(SmallView[EatBeanFrame]):
    rule_titles = {"standard": N_("EATBEAN")}
    frames = EatBeanFrame
    steered = True
    size = (WIDTH, HEIGHT)
    sounds = {BeanEaten: "munch 0"}

    def __init__(self, bus: EventBus) -> None:
        super().__init__(bus)
        scenery.forget_picture()

    def ending(self, headline: str) -> tuple[str, str]:
        if self.outcome == "won":
            return headline, ""
        colours = (
            *(_("RED"), _("PINK"), _("CYAN"), _("ORANGE")),
            *(_("GREEN"), _("VIOLET"), _("SILVER"), _("BROWN")),
        )
        catch = self.latest.of(LifeLost, since=MapLaid)
        colour = dict(zip(MONSTERS, colours, strict=True)).get(catch.ghost if catch else "")
        return _("YOU LOSE"), _("CAUGHT BY {colour}").format(colour=colour) if colour else ""

    def scene(
        self, viewport: Viewport, progress: float, preferences: Preferences
    ) -> Iterator[Sprite]:
        laid = self.latest.of(MapLaid)
        if not (laid and self.frame):
            return
        beans = self.frame.beans
        background = scenery.backdrop(viewport, laid.points, laid.background)
        yield background._replace(image=scenery.with_beans(viewport, background.image, beans))
        yield from self._panel(viewport, len(beans))
        yield from self._actors(viewport, self.frame, progress, preferences)
        if laid.background and background.name != "picture":
            text = _("THE BACKGROUND PICTURE CANNOT BE SHOWN")
            at = viewport.at(WIDTH / 2, 18)
            yield tag(text, palette.ORANGE, palette.BLACK, viewport.pixels(8), at)
        if self.phase == "ready" and not self.paused:
            hint = _("PRESS A TO START") if self.by_pad else _("SPACE TO START")
            yield from self.notice(viewport, palette.YELLOW, _("READY!"), hint)

    def _actors(
        self, viewport: Viewport, frame: EatBeanFrame, progress: float, preferences: Preferences
    ) -> Iterator[Sprite]:
        hero, *monsters = frame.poses
        size, progress = viewport.pixels(scenery.ACTOR), 1 if self.outcome else progress
        degrees = MOUTH_DEGREES[sum(hero.point) // STEP % len(MOUTH_DEGREES)]
        image = art.pacman(
            size, hero.heading or Direction.RIGHT, degrees if hero.moving else WIDE_OPEN
        )
        yield viewport.centred("hero", image, *_shown_at(hero, progress))
        for name, pose in reversed(list(zip(MONSTERS, monsters, strict=False))):
            letter = name[0].upper() if preferences.ghost_letters else ""
            stride = sum(pose.point) // (3 * STEP) % 2
            image = art.ghost(size, COLOURS[name], pose.heading, stride, letter)
            yield viewport.centred(name, image, *_shown_at(pose, progress))

    def _panel(self, viewport: Viewport, beans: int) -> Iterator[Sprite]:
        yield scenery.translucent_box(viewport, PANEL)
        yield viewport.label(
            f"{_('SCORE')} {self.score}", palette.WHITE, 16, 28, PANEL_TEXT, align=0
        )
        yield viewport.centred("", scenery.bean(viewport.pixels(18)), 270, PANEL_TEXT + 7)
        yield viewport.label(str(beans), scenery.BEAN_SKIN, 16, 286, PANEL_TEXT, align=0)
        if best := self.latest.best_score(self.score):
            yield viewport.label(f"{_('BEST')} {best}", palette.CAPTION, 16, 544, PANEL_TEXT, 1)


def _shown_at(pose: Pose, progress: float) -> tuple[float, float]:
    """Spread each step over the frames until the next one, so that the movement is smooth."""
    if not (pose.moving and pose.heading):
        return pose.point
    behind = STEP * max(0, 1 - pose.progress - pose.pace * progress)
    return pose.point.x - behind * pose.heading.dx, pose.point.y - behind * pose.heading.dy
