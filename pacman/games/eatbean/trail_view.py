"""The editor's picture: the map as it will be played, its faults, and the keys."""

from collections.abc import Iterator
from functools import lru_cache

from pacman.core import Colour
from pacman.games.eatbean import garden
from pacman.games.eatbean.editor_commands import Gait
from pacman.games.eatbean.points import HEIGHT, WIDTH, Survey
from pacman.games.eatbean.trail import Trail, TrailChanged
from pacman.ui import fonts, palette, sprites
from pacman.ui.language import _
from pacman.ui.piece import Piece, sentence
from pacman.ui.sheet import Box, Sheet

GAITS: tuple[Gait, ...] = ("draw", "sow", "fly", "erase")
HALOS: dict[Gait, Colour] = {"sow": palette.GREEN, "fly": palette.CYAN, "erase": palette.RED}
THREAD = (120, 100, 84)
PANEL_HEIGHT = 92
PANEL_TOPS = HEIGHT - PANEL_HEIGHT - 4, 30


def gait_names() -> dict[Gait, str]:
    return dict(zip(GAITS, (_("DRAW"), _("SOW"), _("FLY"), _("ERASE")), strict=True))


def fault_of(trail: Trail) -> str | None:
    """What keeps it from being played."""
    survey = _survey(trail)
    if not (survey and survey.den):
        return _("Walk with the arrows to draw a path")
    if not trail.beans:
        return _("There is no bean: Space drops one")
    if survey.lost_beans:
        return _("Beans that he cannot reach: {count}").format(count=len(survey.lost_beans))
    return None


def button_box(gait: Gait, state: TrailChanged) -> Box:
    return 16 + 136 * GAITS.index(gait), _panel_top(state) + 28, 130, 24


def panel_box(state: TrailChanged) -> Box:
    return 8, _panel_top(state), WIDTH - 16, PANEL_HEIGHT


def pieces(sheet: Sheet, state: TrailChanged, picture: str | None) -> Iterator[Piece]:
    points, survey = frozenset(state.trail.points), _survey(state.trail)
    ground = garden.backdrop(sheet, points, picture)
    yield ground
    ink = palette.CYAN if ground.name == "picture" else THREAD
    yield garden.threads(sheet, points, ink, "trail")
    size = sheet.pixels(garden.ACTOR)
    if survey:
        if survey.cut_off:
            yield garden.threads(sheet, frozenset(survey.cut_off), palette.RED, "cut off")
        yield sheet.centred(
            "start", sprites.pellet(size, 0.5, palette.WALL), *state.trail.points[0]
        )
        if survey.den:
            yield sheet.centred("den", sprites.ghost(size, palette.GREY, None, 0), *survey.den)
    if halo := HALOS.get(state.gait):
        yield sheet.centred("", sprites.pellet(size + sheet.pixels(8), 1, halo), *state.hero)
    yield sheet.centred("hero", sprites.pacman(size, state.heading), *state.hero)
    lost = set(survey.lost_beans if survey else state.trail.beans)
    for bean in state.trail.beans:  # over him, to show the one that he has just dropped
        skin = palette.RED if bean in lost else garden.BEAN_SKIN
        yield sheet.centred("", garden.bean(sheet.pixels(garden.BEAN), skin), *bean)
    yield from _panel(sheet, state)


def _panel(sheet: Sheet, state: TrailChanged) -> Iterator[Piece]:
    top, size, fault = _panel_top(state), sheet.pixels(13), fault_of(state.trail)
    yield garden.glass(sheet, panel_box(state))
    ink = palette.ORANGE if fault else palette.GREEN
    yield sentence(fault or _("Ready to play"), ink, size, *sheet.at(18, top + 6))
    name = fonts.shortened(state.path.name, size, sheet.pixels(170)) + " *" * state.unsaved
    yield sentence(name, palette.PROSE, size, *sheet.at(480, top + 6), align=1)
    place = f"{state.hero.x}:{state.hero.y}"
    yield sentence(place, palette.CAPTION, size, *sheet.at(552, top + 6), align=1)
    for number, (gait, words) in enumerate(gait_names().items(), start=1):
        yield from sheet.button(
            f"{number} {words}", button_box(gait, state), lit=gait == state.gait
        )
    hints = (
        _("Arrows: walk    Ctrl+arrows: stride    Click: jump    Space: bean"),
        _("H: start here    Ctrl+Z: undo    Ctrl+S: save    F5: play"),
    )
    for line, hint in enumerate(hints):
        at = sheet.at(WIDTH / 2, top + 55 + 17 * line)
        yield sentence(hint, palette.PROSE, size, *at, align=0.5)


def _panel_top(state: TrailChanged) -> int:
    """It gets out of his way."""
    return PANEL_TOPS[state.hero.y > PANEL_TOPS[0] - garden.ACTOR]


@lru_cache(maxsize=1)
def _survey(trail: Trail) -> Survey | None:
    return Survey(*trail) if trail.points else None
