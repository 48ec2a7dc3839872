"""The title screen, and its two further lists."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

import pygame

from pacman.app.score_files import usual_file
from pacman.app.screens.my_games import game_to_continue
from pacman.app.session import Session
from pacman.commands import Command
from pacman.commands.desktop import (
    ChangeSetting,
    ContinueGame,
    EditMaze,
    Leave,
    NewGame,
    OpenDialog,
    PlayTodaysMaze,
    ShowHowToPlay,
    ShowTitle,
)
from pacman.files.preferences import Preferences
from pacman.files.problems import InputError
from pacman.loading.game_list import MORE_GAMES, PACMAN, game_info, view_of
from pacman.loading.maze import rule_sets
from pacman.loading.mods import Mods
from pacman.locale.translation import _
from pacman.logbook.log_folder import store_logged_games
from pacman.ui.draw import fonts, palette
from pacman.ui.draw.layout import DEFAULT_SIZE, Size
from pacman.ui.draw.sprite import Sprite, black, font_label
from pacman.ui.draw.viewport import Viewport
from pacman.ui.input.press import Press
from pacman.ui.scenes.attract import attract
from pacman.ui.screen import Screen, Stack
from pacman.ui.widgets.panel import BACK, MORE, ButtonList, Item

FIRST_GAMES = ("original", "course", "today's maze")  # the others are under More games
NUMBER_KEYS = "123456789"  # for the rule sets, in their order
# In the coordinates of a window at scale 1.
MIDDLE, LIST_TOP, LIST_HEIGHT, ABOUT_TOP, HINT_TOP = 224, 352, 172, 530, 557
ROWS, ROW_HEIGHT, CELL = 7, 24, 12  # with more rows, a list has two columns


class Choice(NamedTuple):
    title: str
    about: str
    command: Command
    name: str = ""  # a game's, as the settings remember it
    value: str = ""  # at the right; for a game, by default its best score
    key: str = ""


def game_choices(mods: Mods | None) -> list[Choice]:
    """Pac-Man's games, and then the others, whose views are slow to import."""
    titles = {name: next(iter(view_of(name).titles().values())) for name in MORE_GAMES}
    others = (
        Choice(titles[name], _(game_info(name).about), NewGame(name), name) for name in titles
    )
    return [*_pacman_choices(mods), *others]


def _pacman_choices(mods: Mods | None) -> list[Choice]:
    keys = iter(NUMBER_KEYS)
    daily = _("The same new mazes for everyone, until midnight")
    friend = _("A friend steers a ghost, with W A S D or a second gamepad")
    return [
        *(
            Choice(_(each.title), _(each.about), NewGame(PACMAN, name), name, key=next(keys, ""))
            for name, each in rule_sets(mods).items()
        ),
        Choice(_("TODAY'S MAZE"), daily, PlayTodaysMaze(), "today's maze", str(date.today())),
        Choice(_("TWO PLAYERS"), friend, OpenDialog("two_players"), "two players", MORE),
    ]


def _choices(part: str, mods: Mods | None) -> list[Choice]:
    back = Choice(_("BACK"), _("Go back to the title screen"), Leave())
    if part == "games":
        return [*(each for each in game_choices(mods) if each.name not in FIRST_GAMES), back]
    if part == "extras":
        stored, lesson = _("Watch any game, or continue one"), _("Learn how each ghost thinks")
        return [
            Choice(_("MY GAMES"), stored, OpenDialog("my_games")),
            Choice(_("HIGH SCORES"), _("The ten best for each game"), OpenDialog("high_scores")),
            Choice(_("HOW TO PLAY"), lesson, ShowHowToPlay()),
            Choice(_("MAZE EDITOR"), _("Draw a maze of your own, and play it"), EditMaze()),
            back,
        ]
    games = {choice.name: choice for choice in _pacman_choices(mods)}
    firsts = [games[name] for name in FIRST_GAMES]
    if unfinished := game_to_continue(mods):
        firsts.insert(0, Choice(_("CONTINUE"), unfinished[1], ContinueGame(unfinished[0])))
    others, extras = (
        _("Other rules, two players, Snake and more"),
        _("Scores, replays, lessons and the editor"),
    )
    return [
        *firsts,
        Choice(_("MORE GAMES"), others, ShowTitle("games"), value=MORE),
        Choice(_("EXTRAS"), extras, ShowTitle("extras"), value=MORE),
        Choice(_("OPTIONS"), _("Keys, sound, picture and language"), OpenDialog("options")),
    ]


class Columns(ButtonList):
    """Up and down go through each column in turn. Left and right change column."""

    @property
    def _height(self) -> int:
        count = len(self.items())
        return count if count <= ROWS else (count + 1) // 2

    def on_key(self, press: Press) -> Item | None:
        way, has_two = press.direction, self._height < len(self.items())
        if way and way.dx and has_two:
            self.move(way.dx * self._height * ((way.dx > 0) == (self.selected < self._height)))
            return None
        return super().on_key(press)

    def sprites(self, viewport: Viewport, keys: Sequence[str]) -> list[Sprite]:
        items, sprites = self.items(), []
        width = 344 if self._height == len(items) else 216
        left = MIDDLE - (width / 2 if self._height == len(items) else width)
        height = min(ROW_HEIGHT, LIST_HEIGHT / self._height)
        for index, (item, key) in enumerate(zip(items, keys, strict=True)):
            column, line = divmod(index, self._height)
            box = x, y, *_size = left + column * width, LIST_TOP + line * height, width, height
            self.rows[index], middle = viewport.rect(box), y + height / 2
            if index == self.selected:
                sprites.append(viewport.rounded_box(box, palette.WALL))
            colour = palette.YELLOW if index == self.selected else palette.CAPTION
            sprites.append(viewport.label(key, colour, 8, x + 14, middle - 3.5))
            sprites.append(viewport.label(item.value, colour, 8, x + width - 8, middle - 3.5, 1))
            room = width - 40 - 8 * len(item.value)  # a mod's longer title is drawn smaller
            cell = min(CELL, room / len(item.label))
            y = middle - cell * 7 / 16
            sprites.append(viewport.label(item.label, palette.WHITE, cell, x + 28, y, align=0))
        return sprites


class TitleScreen(Screen):
    refresh_rate = 60

    def __init__(self, part: str = "", *, back_from: str = "", with_tune: bool = False) -> None:
        """`part` and `back_from` name one of the further lists: "games" or "extras"."""
        self._part, self._back_from, self._with_tune = part, back_from, with_tune
        self.is_home, self.esc_leaves = not part, bool(part)
        self._setting = "last_other_game" if part else "last_choice"  # a field of `Preferences`
        self._covered = self._unfocused = False
        self._seconds = 0.0  # of the attract mode

    async def run(self, session: Session) -> Stack:
        self._session, self._best = session, dict[str, str]()
        self._list_choices()
        session.gui.show(self)
        session.gui.refresh(1)  # draw it now, before the slower work below
        if self._with_tune:
            self._with_tune = False
            session.speaker.play("title")
            store_logged_games(session.gui.say_busy)  # one of them may be the game to continue
            self._list_choices()
        for choice in self._choices:
            if isinstance(command := choice.command, NewGame):
                rules = command.rules or next(iter(view_of(command.game).rule_titles))
                with suppress(InputError):  # choosing a mod's faulty rules shows what is wrong
                    file = usual_file(command.game, rules, session.settings.warn, session.mods)
                    self._best[choice.name] = str(file.read().best or "")
        session.bus.subscribe(ChangeSetting, self._on_setting)
        await session.wait_while(self._animate)
        return session.stack

    @property
    def selected(self) -> int:
        return self._list.selected

    @property
    def _last_choice(self) -> str:
        return str(getattr(self._session.settings.preferences, self._setting))

    def _list_choices(self) -> None:
        self._choices = _choices(self._part, self._session.mods)
        self._list, names = Columns(self._rows), [choice.name for choice in self._choices]
        if self._back_from:
            commands = [choice.command for choice in self._choices]
            self._list.selected = commands.index(ShowTitle(self._back_from))
        elif self._last_choice in names and not isinstance(self._choices[0].command, ContinueGame):
            self._list.selected = names.index(self._last_choice)

    def _on_setting(self, command: ChangeSetting) -> None:
        if command.setting == "language":
            selected = self.selected
            self._list_choices()
            self._list.selected = min(selected, len(self._choices) - 1)

    def _rows(self) -> list[Item]:
        return [
            Item(c.title, c.command, c.value or self._best.get(c.name, "")) for c in self._choices
        ]

    def _animate(self) -> bool:
        if not (self._covered or self._unfocused):
            self._seconds, self.changed = self._session.clock() - self._session.began, True
        return True

    def sprites(self, size: Size, progress: float, preferences: Preferences) -> list[Sprite]:
        viewport, about = Viewport.fitted(DEFAULT_SIZE, size), self._choices[self.selected].about
        text_size, room = viewport.pixels(14), viewport.pixels(424)
        text_size = max(1, min(text_size, text_size * room // (fonts.width(about, text_size) or 1)))
        return [
            black(size),
            *attract(self._seconds, viewport),
            *self._list.sprites(viewport, [choice.key for choice in self._choices]),
            font_label(about, palette.YELLOW, text_size, *viewport.at(MIDDLE, ABOUT_TOP), 0.5),
            viewport.label(self._hint(), palette.CAPTION, 8, MIDDLE, HINT_TOP),
        ]

    def _hint(self) -> str:
        if self.by_pad:
            return _("A: CHOOSE   B: BACK") if self.esc_leaves else _("A: CHOOSE   START: MENU")
        return _("ENTER: START   ESC: BACK") if self.esc_leaves else _("ENTER: START   ESC: MENU")

    def on_key(self, press: Press) -> Command | None:
        number = press.name.strip("[]")  # a keypad's names are in brackets
        if number and number in NUMBER_KEYS and not press.repeated:
            numbered = (each for each in _pacman_choices(self._session.mods) if each.key == number)
            return next(map(self._remembered, numbered), None)
        return self._chosen(self._list.on_key(press))

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self._chosen(self._list.on_mouse(event))

    def _chosen(self, item: Item | None) -> Command | None:
        if item is BACK:
            return Leave() if self.esc_leaves else None
        return self._remembered(self._choices[self.selected]) if item else None

    def _remembered(self, choice: Choice) -> Command:
        if choice.name and choice.name != self._last_choice:
            self._session.bus.publish(ChangeSetting(self._setting, choice.name))
        return choice.command

    def cover(self, covered: bool) -> None:
        self._covered = covered

    def focus(self, focused: bool) -> None:
        self._unfocused = not focused
