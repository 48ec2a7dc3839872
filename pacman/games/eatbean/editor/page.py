"""The drawing and the input of EatBean's editor."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

import pygame

from pacman.commands import Command
from pacman.core import Colour, Tile
from pacman.editor.commands import Undo
from pacman.editor.page import EDITING_KEYS, TOOL_STEPS, EditorPage, EditorState
from pacman.files.preferences import Preferences
from pacman.games.eatbean import scenery
from pacman.games.eatbean.editor.model import (
    ChooseTool,
    Draft,
    Jump,
    MapModel,
    StartHere,
    ToggleBean,
    Tool,
    Walk,
)
from pacman.games.eatbean.points import HEIGHT, WIDTH, Reachability
from pacman.locale.translation import _
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, black, font_label
from pacman.ui.draw.viewport import Box, Viewport, size_on
from pacman.ui.input.press import Press, is_click
from pacman.ui.widgets.panel import Item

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


def _map_sprites(viewport: Viewport, model: MapModel, picture: str | None) -> Iterator[Sprite]:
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


def _panel(viewport: Viewport, model: MapModel, state: EditorState) -> Iterator[Sprite]:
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


SIZE = WIDTH, HEIGHT
LONG_WALK = 5  # the steps that Ctrl and an arrow walk
KEYS: dict[str, Command] = {
    **EDITING_KEYS,
    **dict.fromkeys(["backspace", "pad b"], Undo()),
    **dict.fromkeys(["space", "pad a"], ToggleBean()),
    "H": StartHere(),
    **{str(number): ChooseTool(tool) for number, tool in enumerate(TOOLS, start=1)},
}


class MapEditorPage(EditorPage[MapModel]):
    def __init__(self, model: MapModel, state: EditorState, picture: str | None) -> None:
        super().__init__(model, state)
        self._picture = picture

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport = Viewport.fitted(SIZE, size)
        scene = _map_sprites(viewport, self._model, self._picture)
        return [black(size), *scene, *_panel(viewport, self._model, self.state)]

    def natural_size(self, desktop: Size) -> Size:
        return size_on(desktop, SIZE)

    def on_key(self, press: Press) -> Command | None:
        if command := (KEYS | self._file_keys()).get(press.chord or press.letter or press.name):
            return press.unless_held(command)
        if press.name in TOOL_STEPS:
            index = TOOLS.index(self._model.tool) + TOOL_STEPS[press.name]
            return ChooseTool(TOOLS[index % len(TOOLS)])
        way = press.direction
        return Walk(way, LONG_WALK if press.chord else 1) if way else None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        if not is_click(event):
            return None
        viewport = Viewport.fitted(SIZE, size)
        for tool in TOOLS:
            if viewport.rect(button_box(tool, self._model)).collidepoint(event.pos):
                return ChooseTool(tool)
        return Jump(Tile(*map(round, viewport.from_pixel(event.pos))))

    def edit_menu(self) -> list[Item]:
        return [*super().edit_menu(), Item(_("START HERE"), StartHere(), "H")]

    def help_text(self) -> str:
        return _(
            "The arrows walk, and a click jumps. Space drops a bean, or takes it back.\n\n"
            "As he walks, he 1 draws a path, 2 sows beans along it too, 3 flies over it, "
            "or 4 erases it. The blue dot is his start, and the grey monster is theirs.\n\n"
            "Gamepad: A drops a bean, B undoes, L and R change what walking does, "
            "and Select plays."
        )
