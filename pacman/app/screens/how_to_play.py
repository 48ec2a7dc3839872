"""How to play: a tab for the keys, and a lesson on each ghost."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from pacman.app.screens.base_game import BaseGameScreen
from pacman.app.session import Session
from pacman.app.wiring import wire
from pacman.bus import EventBus, GameOver
from pacman.bus.maze_events import GhostsPlanned, LevelStarted, MazeFrame
from pacman.commands import Command, Move, Pause, Step, TogglePause
from pacman.commands.control import ChangeSpeed, ToggleOverlay
from pacman.commands.desktop import Leave, ShowHowToPlay
from pacman.core import Area, Colour
from pacman.factories.registry import NAMED_GHOSTS
from pacman.files.preferences import Preferences
from pacman.files.problems import Report
from pacman.loading.maze import from_header
from pacman.locale.translation import N_, _
from pacman.rules.game import MazeGame
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import DEFAULT_SIZE, Layout, Size, unit_of
from pacman.ui.draw.sprite import Sprite, black, clipped, font_label, tag
from pacman.ui.draw.viewport import Box, Viewport
from pacman.ui.game_view import resume_hint
from pacman.ui.input.press import CANCEL, CONFIRM, Press
from pacman.ui.maze.view import MazeGameView
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets.panel import Buttons


class Lesson(NamedTuple):
    ghost: str  # its id
    title: str  # this and `sentence` are translated as they are drawn
    sentence: str


LESSONS = (
    Lesson(
        "blinky",
        N_("BLINKY"),
        N_(
            "Blinky aims straight at you, and at each junction "
            "he takes the turn that is nearest to his target."
        ),
    ),
    Lesson(
        "pinky",
        N_("PINKY"),
        N_(
            "Pinky aims four tiles ahead of you to cut you off, "
            "so you can fool her by turning round."
        ),
    ),
    Lesson(
        "inky",
        N_("INKY"),
        N_(
            "Inky takes the line from Blinky to the spot two tiles ahead of you and doubles it, "
            "so the pair close in from both sides."
        ),
    ),
    Lesson(
        "clyde",
        N_("CLYDE"),
        N_(
            "Clyde aims at you until he comes within eight tiles, "
            "and then he turns away to his own corner."
        ),
    ),
)
CHARACTERS = dict(zip((lesson.ghost for lesson in LESSONS), NAMED_GHOSTS, strict=True))

# The lesson's ghost starts at G. Inky's target depends on Blinky, who then starts at B.
MAZE = """
###################
#........#.......G#
#.##.###.#.###.##.#
#........B........#
#.##.#.#####.#.##.#
#....#...#...#....#
#.##.###.#.###.##.#
#.................#
#.##.#.#####.#.##.#
#....#...p...#....#
#.##.###.#.###.##.#
#........#........#
#.##.###.#.###.##.#
#.................#
###################
"""
# With no time for scatter, the ghosts always chase.
LEVEL = {
    "pacmanSpeed": 3.0,
    "ghostSpeed": {"chase": 2.0, "scatter": 2.0},
    "modeLengths": {"chase": 60, "scatter": 0},
}


def game_for(lesson: Lesson) -> MazeGame:
    partner = CHARACTERS["blinky"] if lesson.ghost == "inky" else "7"
    course_format = {"#": "1", ".": "7", "G": CHARACTERS[lesson.ghost], "B": partner}
    header = {
        "rules": "extended",
        "config": {"map": "lesson", "numLives": 1, "levels": [LEVEL]},
        "map": MAZE.translate(str.maketrans(course_format)).split(),
        "seed": 1,
    }
    return from_header(header, Report("the lesson"), None)


TITLES = (N_("KEYS"), *(lesson.title for lesson in LESSONS))
UNTIL_PLAY = READY_FRAMES - 1  # all but the last frame of READY!
END_SECONDS = 1.5  # for which a catch is shown, before the lesson begins again

# In the coordinates of `viewport_of`.
LEFT, WIDTH, MIDDLE = 12, 424, 224
TABS_TOP, TAB_HEIGHT = 32, 26
BACK_BUTTON, NEXT_BUTTON = (LEFT, 540, 200, 28), (LEFT + WIDTH - 200, 540, 200, 28)
TEXT_SIZE = 15
TABLE_TOP, ROW_HEIGHT = 120, 22
COLUMNS = (22, 166, 330, 434)  # the edges of the action's, the keyboard's and the gamepad's
COLOURS = (palette.WHITE, palette.YELLOW, palette.YELLOW)
CELL, GAP = 12, 8
# The maze leaves a margin in this room, because a target can be outside the maze.
ROOM = (0, 132, DEFAULT_SIZE[0], 378)
TILE = 18

STEP_KEYS = {"page up": -1, "pad l": -1, "page down": 1, "pad r": 1}

Row = tuple[str, str, str]


def viewport_of(size: Size) -> Viewport:
    return Viewport.fitted(DEFAULT_SIZE, size)


def paragraph(text: str, colour: Colour, viewport: Viewport, top: float) -> list[Sprite]:
    size, (x, y) = viewport.pixels(TEXT_SIZE), viewport.at(MIDDLE, top)
    return [
        font_label(line, colour, size, x, y + number * fonts.line_height(size), 0.5)
        for number, line in enumerate(fonts.wrap(text, size, viewport.pixels(WIDTH)))
    ]


class Tabs:
    """The arrows steer in a lesson, so they do not change the tab."""

    def __init__(self, shown: int) -> None:
        self._shown, self._is_last = shown, shown == len(TITLES) - 1
        self._next = Leave() if self._is_last else ShowHowToPlay(shown + 1)

    def on_key(self, press: Press) -> Command | None:
        numbers = [str(index + 1) for index in range(len(TITLES))]
        if press.repeated:
            return None
        if (number := press.name.strip("[]")) in numbers:  # a keypad's names are in brackets
            return ShowHowToPlay(numbers.index(number))
        if press.name in STEP_KEYS:
            return ShowHowToPlay((self._shown + STEP_KEYS[press.name]) % len(numbers))
        if press.name in CANCEL:
            return Leave()
        return self._next if press.name in CONFIRM else None

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        boxes = {self._box(index): ShowHowToPlay(index) for index in range(len(TITLES))}
        commands: dict[Box, Command] = {**boxes, BACK_BUTTON: Leave(), NEXT_BUTTON: self._next}
        box = Buttons({box: viewport_of(size).rect(box) for box in commands}).clicked(event)
        return commands[box] if box else None

    def sprites(self, viewport: Viewport, *, by_pad: bool) -> list[Sprite]:
        sprites = []
        for index, title in enumerate(TITLES):
            sprites += viewport.button(_(title), self._box(index), highlighted=index == self._shown)
        if by_pad:
            back, onward = _("B: TITLE"), _("A: DONE") if self._is_last else _("A: NEXT")
        else:
            back, onward = _("ESC: TITLE"), _("ENTER: DONE") if self._is_last else _("ENTER: NEXT")
        return [
            *sprites,
            *viewport.button(back, BACK_BUTTON),
            *viewport.button(onward, NEXT_BUTTON, highlighted=True),
        ]

    def _box(self, index: int) -> Box:
        gap = 4
        step = (WIDTH + gap) / len(TITLES)
        return LEFT + index * step, TABS_TOP, step - gap, TAB_HEIGHT


class KeysScreen(Screen):
    """The aim of the game, the user's own keys, and the two aids to learning."""

    esc_leaves = True
    _tabs = Tabs(0)

    async def run(self, session: Session) -> Stack:
        session.gui.show(self)
        await session.wait_while(lambda: True)
        return session.stack

    def on_key(self, press: Press) -> Command | None:
        return self._tabs.on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._tabs.on_mouse(event, size)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport, keys = viewport_of(size), preferences.keys
        aim = _(
            "Eat every pellet, and keep away from the ghosts. "
            "While a power pellet turns them blue, you can eat them."
        )
        rewind = _(
            "Hold {key}, or a gamepad's left shoulder, to run time backward. "
            "That is practice, so it earns no high score."
        ).format(key=_names(keys.rewind, 1))
        overlay = _(
            "Press {key} in a game to see where each ghost is heading. "
            "The next pages show how each one thinks."
        ).format(key=_names(keys.overlay, 1))
        return [
            black(size),
            *self._tabs.sprites(viewport, by_pad=self.by_pad),
            *paragraph(aim, palette.TEXT, viewport, 68),
            *_table(_rows(preferences), viewport),
            *paragraph(rewind, palette.YELLOW, viewport, 416),
            *paragraph(overlay, palette.CYAN, viewport, 476),
        ]


def _rows(preferences: Preferences) -> list[Row]:
    keys, steers = preferences.keys, _("D-PAD, STICK")
    return [
        (_("UP"), _names(keys.up), steers),
        (_("LEFT"), _names(keys.left), steers),
        (_("DOWN"), _names(keys.down), steers),
        (_("RIGHT"), _names(keys.right), steers),
        (_("PAUSE"), _names(keys.pause), "SELECT"),
        (_("REWIND"), _names(keys.rewind), "LB, L1"),
        (_("OVERLAY"), _names(keys.overlay), _("IN MENU")),
        (_("MUTE"), _names(keys.mute), _("IN MENU")),
        (_("FULL SCREEN"), _names(keys.full_screen), _("IN MENU")),
        (_("MENU"), "F10, TAB", "START"),
        (_("OK, BACK"), "ENTER, ESC", "A, B"),
    ]


def _names(keys: Sequence[str], most: int = 2) -> str:
    return ", ".join(keys[:most]).upper() or _("(NO KEY)")


def _table(rows: Sequence[Row], viewport: Viewport) -> Iterator[Sprite]:
    box = LEFT, TABLE_TOP, WIDTH, (len(rows) + 1) * ROW_HEIGHT + 12
    yield viewport.rounded_box(box, palette.WALL_INSIDE, palette.WALL)
    for x, heading in zip(COLUMNS[1:3], (_("KEYBOARD"), _("GAMEPAD")), strict=True):
        yield viewport.label(heading, palette.CAPTION, CELL, x, TABLE_TOP + 12, 0)
    for number, row in enumerate(rows, start=1):
        y = TABLE_TOP + 12 + number * ROW_HEIGHT
        for text, (x, end), colour in zip(row, pairwise(COLUMNS), COLOURS, strict=True):
            cell = min(CELL, (end - x - GAP) // len(text))  # a long text is drawn smaller
            yield viewport.label(text, colour, cell, x, y + (CELL - cell) / 2, 0)


class LessonView(MazeGameView):
    has_overlay = False  # there is none to switch, because the targets are always shown

    def with_targets(
        self, layout: Layout, room: pygame.Rect, progress: float, preferences: Preferences
    ) -> list[Sprite]:
        """Draw the maze and the actors, and as much of the targets and paths as is in `room`."""
        return [
            *self._maze.sprites(layout, steady=True, flashing=preferences.flashing),
            *clipped(self._overlay.under_actors(layout, progress), room),
            *self._actors.sprites(layout, progress, preferences),
        ]


class LessonScreen(BaseGameScreen):
    """A small game that shows one ghost's target. It is on a private bus, so it is not logged."""

    has_bar = esc_leaves = True
    view: LessonView

    def __init__(self, tab: int) -> None:
        self._lesson, self._tabs = LESSONS[tab - 1], Tabs(tab)

    async def run(self, session: Session) -> Stack:
        game = game_for(self._lesson)
        with EventBus.private().scope() as bus:
            for kind in (Move, Pause, TogglePause, Step, ChangeSpeed):
                session.bus.subscribe(kind, bus.publish)
            simulation = wire(game, bus, past=Recording(game, last_frame=UNTIL_PLAY))
            simulation.controls.overlay = True  # so that the targets are published
            simulation.wait_for_first_move()
            self.watch(bus, LessonView)
            self.view.add_sound(bus, session.speaker, silent_until=READY_FRAMES)
            session.gui.show(self)
            await session.play(simulation, game.frame_seconds)
            ends = session.clock() + END_SECONDS
            await session.wait_while(lambda: session.clock() < ends or session.gui.panels)
        return session.stack  # a lesson begins again after a catch

    def natural_size(self, desktop: Size) -> Size:
        return Screen().natural_size(desktop)

    def on_key(self, press: Press) -> Command | None:
        if not press.command:
            return self._tabs.on_key(press)
        return None if isinstance(press.command, ToggleOverlay) else super().on_key(press)

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._tabs.on_mouse(event, size)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport, level = viewport_of(size), self.view.latest.of(LevelStarted)
        if not level:
            return []
        room, colour = viewport.rect(ROOM), palette.NAMED_GHOSTS[self._lesson.ghost]
        layout = _layout(size, level.maze.area, room, max(1, int(TILE * viewport.scale)))
        return [
            *self.view.with_targets(layout, room, progress, preferences),
            *self._target_tag(layout, room, viewport),
            *self._tabs.sprites(viewport, by_pad=self.by_pad),
            *paragraph(_(self._lesson.sentence), colour, viewport, 68),
            viewport.label(self._status(preferences), palette.WHITE, 12, MIDDLE, 518),
        ]

    def _target_tag(
        self, layout: Layout, room: pygame.Rect, viewport: Viewport
    ) -> Iterator[Sprite]:
        """Name the ring. If the target is out of sight, the name waits at the nearest edge."""
        planned, ghost = self.view.latest.of(GhostsPlanned), self._lesson.ghost
        for plan in planned.plans if planned else ():
            if plan.id == ghost and plan.target:
                above = layout.centre_of(plan.target.x, plan.target.y - 1.5)
                colour, cell = palette.NAMED_GHOSTS[ghost], viewport.pixels(8)
                sprite = tag(_("TARGET"), palette.BLACK, colour, cell, above)
                yield sprite._replace(at=sprite.box.clamp(room).topleft)

    def _status(self, preferences: Preferences) -> str:
        if end := self.view.latest.of(GameOver):
            return _("YOU WIN!") if end.outcome == "won" else _("CAUGHT! NOTHING IS LOST")
        if not self.is_paused:
            return _("WATCH THE TARGET AS YOU TURN")
        frame = self.view.latest.of(MazeFrame)
        if frame and frame.phase == "playing":
            return resume_hint(preferences.keys, by_pad=self.by_pad)
        return _("STEER TO START")


def _layout(size: Size, area: Area, room: pygame.Rect, tile: int) -> Layout:
    left, top = room.centerx - area.width * tile // 2, room.centery - area.height * tile // 2
    return Layout(size, area, unit_of(size), tile, left, top)
