"""The title screen, and the one like it for the other games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import pygame

from pacman.app.score_files import DAILY_RULES, daily_seed, usual_file
from pacman.app.session import Session
from pacman.app.wiring import wire
from pacman.bus import EventBus, FrameAdvanced
from pacman.bus.jumps import Redraw
from pacman.commands import Command, Pause, TogglePause
from pacman.commands.desktop import (
    ChangeSetting,
    EditMaze,
    Leave,
    NewGame,
    OpenDialog,
    PlayTodaysMaze,
    ShowHowToPlay,
    ShowMoreGames,
)
from pacman.core import Direction
from pacman.files.preferences import Preferences
from pacman.files.problems import InputError
from pacman.loading.game_list import MORE_GAMES, PACMAN, game_info, loader_of, new_seed, view_of
from pacman.loading.maze import rule_sets
from pacman.loading.mods import Mods
from pacman.loading.players import player_for
from pacman.locale.translation import N_, _
from pacman.rules.state import READY_FRAMES
from pacman.runtime.recording import Recording
from pacman.ui.draw import art, fonts, palette
from pacman.ui.draw.layout import Size, bar_height, font_size, lay_out, menu_cell, unit_of
from pacman.ui.draw.sprite import Sprite, black, centred, font_label, label, rounded_box, small_cell
from pacman.ui.game_view import GameView
from pacman.ui.input.press import Press
from pacman.ui.maze.view import MazeGameView
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets.panel import BACK, ButtonList, Item

# A game is loaded only when the selection has rested this long, so that moving it stays smooth.
REST_SECONDS = 0.2
WIDTH_UNITS = 27
LETTERS, LETTERS_BY_A_SCORE = 14, 11  # that fit in a row; a mod's longer title is drawn smaller
OPACITY = 225  # out of 255, so that the game shows through a little
NUMBER_KEYS = "123456789"
GHOSTS_AT = (-12.4, -11, 11, 12.4)  # in the banner, in units from its middle


class Demo(NamedTuple):
    """A game for the autopilot to play behind the title."""

    game: str
    rules: str
    seed: Callable[[], int] | None = None  # by default, a new seed each time


class Choice(NamedTuple):
    """A row of the title screen. `title` and `about` are translated as they are drawn."""

    title: str
    about: str
    command: Command
    demo: Demo | None = None  # with None, the game that is behind the list plays on
    name: str | None = None  # a game's or a rule set's; its row has a number key and a best score

    @property
    def stored_name(self) -> str:
        """What the settings file holds if this was the last choice."""
        return self.name or self.title.lower()


def index_of(stored_name: str | None, choices: Sequence[Choice]) -> int:
    """Find the remembered choice. If there is no such choice, take the first."""
    return next((i for i, choice in enumerate(choices) if choice.stored_name == stored_name), 0)


def title_choices(mods: Mods | None) -> list[Choice]:
    return [
        *(
            Choice(each.title, each.about, NewGame(PACMAN, name), Demo(PACMAN, name), name)
            for name, each in rule_sets(mods).items()
        ),
        Choice(
            N_("TODAY'S MAZE"),
            N_("The same new mazes for everyone, until midnight"),
            PlayTodaysMaze(),
            Demo(PACMAN, DAILY_RULES, lambda: daily_seed(date.today())),
        ),
        Choice(
            N_("TWO PLAYERS"),
            N_("A friend steers a ghost, with W A S D or a second gamepad"),
            OpenDialog("two_players"),
        ),
        Choice(
            N_("MY GAMES"),
            N_("Watch any game, or continue an unfinished one"),
            OpenDialog("my_games"),
        ),
        Choice(N_("HOW TO PLAY"), N_("Learn the keys, and how each ghost thinks"), ShowHowToPlay()),
        Choice(N_("MAZE EDITOR"), N_("Draw a maze of your own, and play it"), EditMaze()),
        Choice(N_("HIGH SCORES"), N_("The ten best for each game"), OpenDialog("high_scores")),
        Choice(N_("MORE GAMES"), N_("Games that are not Pac-Man, such as Snake"), ShowMoreGames()),
    ]


def other_games() -> list[Choice]:
    def choice(game: str) -> Choice:
        rules, title = next(iter(view_of(game).rule_titles.items()))
        return Choice(title, game_info(game).about, NewGame(game), Demo(game, rules), game)

    return [choice(game) for game in MORE_GAMES]


class TwoColumns(ButtonList):
    """Up and down go through the first column and then the second. Left and right change column."""

    @property
    def _height(self) -> int:
        return (len(self.items()) + 1) // 2

    def on_key(self, press: Press) -> Item | None:
        way = press.direction
        if way and way.dx and (way.dx > 0) == (self.selected < self._height):
            self.move(way.dx * self._height)
        return super().on_key(press)

    def sprites(self, size: Size, bottom: int, about: str) -> list[Sprite]:
        """Draw the list, with its foot at `bottom`. The first sprite is its box."""
        cell, unit, rows = menu_cell(size), unit_of(size), self.items()
        margin, row_height, foot = cell // 2, cell * 11 // 6, 5 * cell // 2
        box = pygame.Rect(0, 0, WIDTH_UNITS * unit, margin + self._height * row_height + foot)
        box.midbottom = size[0] // 2, bottom
        first = pygame.Rect(box.left + margin, box.top + margin, box.w // 2 - margin, row_height)
        for index in range(len(rows)):
            column, line = divmod(index, self._height)
            self.rows[index] = first.move(column * first.width, line * row_height)
        sprites = [
            rounded_box(box, palette.WALL_INSIDE, palette.WALL, cell, OPACITY),
            rounded_box(self.rows[self.selected], palette.WALL, None, cell),
        ]
        for index, (row, place) in enumerate(zip(rows, self.rows.values(), strict=True)):
            if row.value:
                colour = palette.YELLOW if index == self.selected else palette.CAPTION
                small = small_cell(unit)
                y = place.centery - small * 7 // 16
                sprites.append(label(row.value, colour, small, place.right - margin, y, align=1))
            letters = LETTERS_BY_A_SCORE if row.value else LETTERS
            fitted = max(1, min(cell, cell * letters // len(row.label)))
            y = place.centery - fitted * 7 // 16
            sprites.append(label(row.label, palette.WHITE, fitted, place.left + margin, y))

        text_size, room = font_size(size), max(1, box.width - 2 * cell)
        text_size = max(1, min(text_size, text_size * room // (fonts.width(about, text_size) or 1)))
        y = box.bottom - foot // 2 - text_size * 3 // 4
        return [*sprites, font_label(about, palette.YELLOW, text_size, box.centerx, y, 0.5)]


class TitleScreen(Screen):
    """The autopilot plays the selected game on a private bus, so it is not heard or logged."""

    refresh_rate = 60
    is_home = True
    heading = "PACMAN-BUS"
    setting = "last_choice"  # the field of `Preferences` that remembers the choice

    def choices(self, session: Session) -> Sequence[Choice]:
        return title_choices(session.mods)

    async def run(self, session: Session) -> Stack:
        self._session, self._choices = session, self.choices(session)
        numbered = [index for index, choice in enumerate(self._choices) if choice.name]
        self._keys = dict(zip(numbered, NUMBER_KEYS, strict=False))
        self._best: dict[str | None, int] = {}  # scores, by the choice's name
        self._list = TwoColumns(self._rows)
        self._list.selected = index_of(self._last_choice, self._choices)
        self._demo: tuple[EventBus, GameView] | None = None
        self._depth = 0.0  # how far down the maze Pac-Man was last seen, from 0 to 1
        self._covered = self._unfocused = self._game_paused = False
        session.gui.show(self)
        session.gui.refresh(1)  # draw the choices now, before the game behind them has loaded
        # A faulty mod must not take the title away. Choosing its rules shows what is wrong.
        for choice in self._choices:
            if choice.name and (demo := choice.demo):
                with suppress(InputError):
                    file = usual_file(demo.game, demo.rules, session.settings.warn, session.mods)
                    self._best[choice.name] = file.read().best
        playing = first = next(choice.demo for choice in self._choices if choice.demo)
        while not session.stopping:
            playing = self.selected.demo or playing
            try:
                await self._play(session, playing)
            except InputError:
                if playing == first:
                    raise
                self._choices = [
                    c._replace(demo=None) if c.demo == playing else c for c in self._choices
                ]
                playing = first
        return session.stack

    @property
    def selected(self) -> Choice:
        return self._choices[self._list.selected]

    @property
    def _last_choice(self) -> str | None:
        name: str | None = getattr(self._session.settings.preferences, self.setting)
        return name

    async def _play(self, session: Session, demo: Demo) -> None:
        """Play `demo` until it ends, or until the selection rests on a choice that has another."""
        mods = None if demo.rules in rule_sets(None) else session.mods_for(demo.game)
        seed = (demo.seed or new_seed)()
        game = loader_of(demo.game).load(None, None, demo.rules, seed, mods=mods)
        selected, since = self.selected, session.clock()

        def on_frame(frame: FrameAdvanced) -> None:
            nonlocal selected, since
            self.changed = True
            self._pause_if_unwatched()
            if self.selected is not selected:
                selected, since = self.selected, session.clock()
            elif selected.demo not in (None, demo) and session.clock() - since >= REST_SECONDS:
                simulation.controls.stop()

        with EventBus.private().scope() as bus:
            view = view_of(demo.game)(bus)
            view.covered = True  # so that it never says PAUSED
            bus.publish(Redraw())  # a view draws no buttons in a replay, and none would work here
            self._demo, self._game_paused = (bus, view), False
            bus.subscribe(FrameAdvanced, on_frame)
            autopilot = player_for(demo.game, "autopilot")
            ready = Recording(game, last_frame=READY_FRAMES) if demo.game == PACMAN else None
            simulation = wire(game, bus, players=[autopilot], past=ready)
            await session.play(simulation, game.frame_seconds)

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        cell = menu_cell(size)
        foot = pygame.Rect(0, size[1] - 2 * cell, size[0], 2 * cell)
        banner = _banner(_(self.heading), size)
        grid = self._list.sprites(size, foot.top, _(self.selected.about))
        game = self._game(size, progress, preferences, banner[0].box.bottom, grid[0].box.top)
        if self._covered:
            return game
        return [
            *game,
            *banner,
            *grid,
            rounded_box(foot, palette.BLACK, None, 0),
            label(self._hint(), palette.CAPTION, cell, foot.centerx, foot.top + cell // 2, 0.5),
        ]

    def _hint(self) -> str:
        if self.by_pad:
            return _("A: CHOOSE   B: BACK") if self.esc_leaves else _("A: CHOOSE   START: MENU")
        return _("ENTER: START   ESC: BACK") if self.esc_leaves else _("ENTER: START   ESC: MENU")

    def _game(
        self, size: Size, progress: float, preferences: Preferences, top: int, bottom: int
    ) -> list[Sprite]:
        """Draw the game. A maze scrolls, to keep Pac-Man in sight between `top` and `bottom`."""
        if not self._demo:
            return [black(size)]
        view = self._demo[1]
        if not isinstance(view, MazeGameView):
            return view.sprites(size, progress, preferences)
        sprites = view.maze_and_actors(size, progress, preferences)
        maze = lay_out(size, view.area)
        if pacman := next((sprite for sprite in sprites if sprite.name == "pacman"), None):
            self._depth = (pacman.box.centery - maze.top) / (maze.bottom - maze.top)
        down = round((1 - self._depth) * (top - maze.top) + self._depth * (bottom - maze.bottom))
        return [black(size), *(s._replace(at=(s.at[0], s.at[1] + down)) for s in sprites)]

    def on_key(self, press: Press) -> Command | None:
        number = press.name.strip("[]")  # a keypad's names are in brackets
        for index, key in self._keys.items():
            if key == number:
                self._list.selected = index
                return None if press.repeated else self._choose(self._list.selected_item)
        return self._choose(self._list.on_key(press))

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._choose(self._list.on_mouse(event))

    def _choose(self, item: Item | None) -> Command | None:
        """Remember the choice, unless it only goes back, and return its command."""
        if item is None or item is BACK:
            return Leave() if item and self.esc_leaves else None
        choice = self.selected
        if choice.command != Leave() and choice.stored_name != self._last_choice:
            self._session.bus.publish(ChangeSetting(self.setting, choice.stored_name))
        return choice.command

    def cover(self, covered: bool) -> None:
        self._covered = covered
        self._pause_if_unwatched()

    def focus(self, focused: bool) -> None:
        self._unfocused = not focused
        self._pause_if_unwatched()

    def _pause_if_unwatched(self) -> None:
        if self._demo and self._game_paused != (self._covered or self._unfocused):
            self._game_paused = not self._game_paused
            self._demo[0].publish(Pause() if self._game_paused else TogglePause())

    def _rows(self) -> list[Item]:
        return [
            Item(f"{self._keys.get(i, ' ')} {_(title)}", command, str(self._best.get(name) or ""))
            for i, (title, _about, command, _demo, name) in enumerate(self._choices)
        ]


class MoreGamesScreen(TitleScreen):
    heading = N_("MORE GAMES")
    setting = "last_other_game"
    is_home, esc_leaves = False, True

    def choices(self, session: Session) -> Sequence[Choice]:
        return [*other_games(), Choice(N_("BACK"), N_("Go back to the title screen"), Leave())]


def _banner(heading: str, size: Size) -> list[Sprite]:
    """Draw the heading between the four ghosts, in a strip that hides little of the game."""
    unit = unit_of(size)
    box = pygame.Rect(0, bar_height(size) + unit // 4, WIDTH_UNITS * unit, 3 * unit)
    box.centerx = size[0] // 2
    sprites = [
        rounded_box(box, palette.WALL_INSIDE, palette.WALL, menu_cell(size)),
        label(
            heading, palette.YELLOW, 2 * unit, box.centerx + unit // 8, box.top + unit * 5 // 8, 0.5
        ),
    ]
    for colour, x in zip(palette.NAMED_GHOSTS.values(), GHOSTS_AT, strict=True):
        image = art.ghost(
            max(2, unit * 5 // 4), colour, Direction.LEFT if x > 0 else Direction.RIGHT, 0
        )
        sprites.append(centred("", image, (box.centerx + round(x * unit), box.centery)))
    return sprites
