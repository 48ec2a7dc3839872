"""Draws the map being edited, its problems, and the panel of tools."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from pacman.core import Colour
from pacman.editor.page import EditorState
from pacman.games.eatbean import scenery
from pacman.games.eatbean.editor.model import Draft, MapModel, Tool
from pacman.games.eatbean.points import HEIGHT, WIDTH, Reachability
from pacman.locale.translation import _
from pacman.ui.draw import art, palette
from pacman.ui.draw.sprite import Sprite, font_label
from pacman.ui.draw.viewport import Box, Viewport

TOOLS: tuple[Tool, ...] = get_args(Tool)
HALOS: dict[Tool, Colour] = {"sow": palette.GREEN, "fly": palette.CYAN, "erase": palette.RED}
LINE = (120, 100, 84)
PANEL_HEIGHT = 92
PANEL_TOPS = HEIGHT - PANEL_HEIGHT - 4, 30


def problem_of(draft: Draft) -> str | None:
    """Say why the draft cannot be played, or return None if it can."""
    reach = _reachability(draft)
    if not (reach and reach.monster_start):
        return _("Walk with the arrows to draw a path")
    if not draft.beans:
        return _("There is no bean: Space drops one")
    if reach.unreachable_beans:
        return _("Beans that he cannot reach: {count}").format(count=len(reach.unreachable_beans))
    return None


def button_box(tool: Tool, model: MapModel) -> Box:
    return 16 + 136 * TOOLS.index(tool), _panel_top(model) + 28, 130, 24


def sprites(viewport: Viewport, model: MapModel, picture: str | None) -> Iterator[Sprite]:
    points, reach = frozenset(model.draft.points), _reachability(model.draft)
    background = scenery.backdrop(viewport, points, picture)
    yield background
    colour = palette.CYAN if background.name == "picture" else LINE
    yield scenery.thin_lines(viewport, points, colour, "path")
    size = viewport.pixels(scenery.ACTOR)
    if reach:
        if reach.cut_off:
            yield scenery.thin_lines(viewport, frozenset(reach.cut_off), palette.RED, "cut off")
        yield viewport.centred("start", art.pellet(size, 0.5, palette.WALL), *model.draft.points[0])
        if reach.monster_start:
            monster = art.ghost(size, palette.GREY, None, 0)
            yield viewport.centred("den", monster, *reach.monster_start)
    if halo := HALOS.get(model.tool):
        yield viewport.centred("", art.pellet(size + viewport.pixels(8), 1, halo), *model.hero)
    yield viewport.centred("hero", art.pacman(size, model.heading), *model.hero)
    lost = set(reach.unreachable_beans if reach else model.draft.beans)
    for bean in model.draft.beans:  # beans go over the hero, to show one that he has just dropped
        skin = palette.RED if bean in lost else scenery.BEAN_SKIN
        yield viewport.centred("", scenery.bean(viewport.pixels(scenery.BEAN), skin), *bean)


def panel(viewport: Viewport, model: MapModel, state: EditorState) -> Iterator[Sprite]:
    top, size, problem = _panel_top(model), viewport.pixels(13), problem_of(model.draft)
    yield scenery.translucent_box(viewport, (8, top, WIDTH - 16, PANEL_HEIGHT))
    colour = palette.ORANGE if problem else palette.GREEN
    yield font_label(problem or _("Ready to play"), colour, size, *viewport.at(18, top + 6))
    name = state.label(size, viewport.pixels(170))
    yield font_label(name, palette.TEXT, size, *viewport.at(480, top + 6), align=1)
    place = f"{model.hero.x}:{model.hero.y}"
    yield font_label(place, palette.CAPTION, size, *viewport.at(552, top + 6), align=1)
    names = _("DRAW"), _("SOW"), _("FLY"), _("ERASE")
    for index, tool in enumerate(TOOLS):
        text = f"{index + 1} {names[index]}"
        yield from viewport.button(text, button_box(tool, model), highlighted=tool == model.tool)
    hints = (
        _("Arrows: walk    Ctrl+arrows: stride    Click: jump    Space: bean"),
        _("H: start here    Ctrl+Z: undo    Ctrl+S: save    F5: play"),
    )
    for line, hint in enumerate(hints):
        at = viewport.at(WIDTH / 2, top + 55 + 17 * line)
        yield font_label(hint, palette.TEXT, size, *at, align=0.5)


def _panel_top(model: MapModel) -> int:
    """Put the panel at the bottom, or at the top while the hero is where it would be."""
    return PANEL_TOPS[model.hero.y > PANEL_TOPS[0] - scenery.ACTOR]


@lru_cache(maxsize=1)
def _reachability(draft: Draft) -> Reachability | None:
    return Reachability(*draft) if draft.points else None
