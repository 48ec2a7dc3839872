"""What follows the last frame of a game: one panel, with the result, the table and what next."""

import string
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from pacman.app.score_files import is_high_score, save_score, title_of_table, todays_score
from pacman.app.session import Session
from pacman.bus.maze_events import GhostEaten, LevelStarted, MazeFrame
from pacman.commands.desktop import ChangeSetting, GoBackTo, Leave, OpenMenus, Restart, WatchGame
from pacman.core import Colour, Direction
from pacman.files.high_scores import Score, ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.locale.translation import _
from pacman.runtime.recording import Recording
from pacman.ui.draw import art, palette
from pacman.ui.draw.layout import Point, Size, menu_cell
from pacman.ui.draw.sprite import Sprite, centred, label, rounded_box
from pacman.ui.game_view import GameView, ending_of
from pacman.ui.input.press import CANCEL, CONFIRM, MENU, Press
from pacman.ui.widgets.dialogs import score_row
from pacman.ui.widgets.panel import Buttons, Item, Panel

LETTERS = string.ascii_uppercase + string.digits + "-"
SLOTS = 3
MOST_CATCHERS = 9  # the latest are shown

END_SCREEN_SECONDS = 5
# The player is still steering as the game ends, and W, A, S and D would be typed as initials.
HANDS_OFF_SECONDS = 1
TYPING_SECONDS = 2.5  # the player may be in the middle of a string, and will end it with Enter


class Initials:
    """Three letters, which are typed, or chosen with up and down or with clicks."""

    def __init__(self, initials: str) -> None:
        padded = initials.upper().ljust(SLOTS)[:SLOTS]
        self._letters = [letter if letter in LETTERS else "-" for letter in padded]
        self._typed = 0
        self._slots = Buttons[int]()

    def __str__(self) -> str:
        return "".join(self._letters)

    @property
    def _place(self) -> int:
        return min(self._typed, SLOTS - 1)

    def on_key(self, press: Press) -> bool:
        """Return whether the initials are done."""
        if press.letter and press.letter in LETTERS:
            self._letters[self._place], self._typed = press.letter, self._place + 1
        elif press.name == "backspace":
            self._typed = max(0, self._typed - 1)
            self._letters[self._typed] = "-"
        elif press.name == "pad a" and self._place < SLOTS - 1:
            self._typed += 1
        elif way := press.direction:
            self._typed = max(0, self._place + way.dx)
            self.change_letter(-way.dy)
        else:
            return press.name in (*CONFIRM, *CANCEL)
        return False

    def click(self, at: Point) -> None:
        if (place := self._slots.at(at)) is not None:
            self._typed = place
            self.change_letter(1 if at[1] < self._slots[place].centery else -1)

    def change_letter(self, steps: int) -> None:
        letter = self._letters[self._place]
        self._letters[self._place] = LETTERS[(LETTERS.index(letter) + steps) % len(LETTERS)]

    def sprites(self, right: int, top: int, cell: int) -> Iterator[Sprite]:
        for place, letter in enumerate(self._letters):
            left = right - (SLOTS - place) * cell * 11 // 4
            self._slots[place] = slot = pygame.Rect(left, top, *[cell * 5 // 2] * 2)
            border = palette.YELLOW if place == self._place else palette.WALL
            yield rounded_box(slot, palette.BLACK, border, cell)
            x, y = slot.centerx + cell // 12, slot.centery - cell * 2 // 3
            yield label(letter, palette.WHITE, cell * 3 // 2, x, y, align=0.5)


class Result(NamedTuple):
    heading: str
    facts: Sequence[tuple[str, str]]  # each with its caption, side by side
    catchers: Sequence[Colour] = ()
    remark: str = ""  # the table's title, or why the game is in no table
    table: ScoreTable | None = None
    score: Score | None = None  # this game's, if it is in the table


class EndPanel(Panel):
    """While `initials` are asked for, the keys go to them. They count however the panel closes."""

    latin_only = is_wide = True

    def __init__(self, result: Result, choices: Sequence[Item], on_done: Callable[[], None]):
        super().__init__(result.heading, lambda: choices)
        self.result, self._on_done, self.touched = result, on_done, False
        self.initials: Initials | None = None

    def ask_for(self, initials: str) -> None:
        self.initials, self.selected = Initials(initials), -1

    def on_key(self, press: Press) -> Item | None:
        way = press.direction
        # A key may still be held down from the game. Only up and down repeat.
        if press.repeated and not (self.touched and way and way.dy and not press.letter):
            return None
        self.touched = True
        if press.name in MENU:
            return Item("", OpenMenus())
        if not self.initials:
            return Item("", Leave()) if press.name in CANCEL else super().on_key(press)
        if self.initials.on_key(press):
            self._on_done()
            self.initials, self.selected = None, 0
        return None

    def select_at(self, at: Point) -> Item | None:
        item = super().select_at(at)
        self.touched |= item is not None
        return item

    def click(self, at: Point) -> Item | None:
        self.touched = True
        if self.initials:
            self.initials.click(at)
        return super().click(at)

    def extra_height(self, cell: int) -> int:
        result = self.result
        table = 7 * cell // 2 + len(result.table.ranked) * cell * 4 // 3 if result.table else 0
        return (4 + 2 * bool(result.catchers)) * cell + (table or 2 * cell * bool(result.remark))

    def sprites(self, size: Size) -> list[Sprite]:
        sprites, cell, result = super().sprites(size), menu_cell(size), self.result
        box, small = self.box, max(8, cell * 2 // 3)
        y = box.top + 3 * cell
        for place, (caption, value) in enumerate(result.facts):
            x = box.left + box.width * (2 * place + 1) // (2 * len(result.facts))
            sprites.append(label(caption, palette.CAPTION, small, x, y, align=0.5))
            sprites.append(label(value, palette.WHITE, cell * 4 // 3, x, y + cell * 4 // 3, 0.5))
        y += 4 * cell
        if catchers := result.catchers[-MOST_CATCHERS:]:
            x = box.centerx - (len(catchers) - 4) * cell
            sprites.append(label(_("CAUGHT BY"), palette.CAPTION, small, x - 2 * cell, y, align=1))
            for place, colour in enumerate(catchers):
                image = art.ghost(cell * 3 // 2, colour, Direction.LEFT, 0)
                sprites.append(centred("catcher", image, (x + 2 * cell * place, y + cell // 3)))
            y += 2 * cell
        return [*sprites, *self._table(y, cell)]

    def _table(self, y: int, cell: int) -> Iterator[Sprite]:
        result, left, right = self.result, self.box.left + 2 * cell, self.box.right - 2 * cell
        if self.initials:
            yield label(_("YOUR INITIALS"), palette.GREEN, cell, left, y + cell // 2)
            yield from self.initials.sprites(right, y - cell // 4, cell)
        else:
            yield label(result.remark, palette.YELLOW, cell, self.box.centerx, y + cell // 2, 0.5)
        for place, score in enumerate(result.table.ranked if result.table else (), start=1):
            is_new = score == result.score
            shown = (
                replace(score, initials=str(self.initials)) if is_new and self.initials else score
            )
            colour, top = palette.GREEN if is_new else palette.TEXT, y + (4 * place + 5) * cell // 3
            name, details = score_row(place, shown)
            yield label(name, colour, cell, left, top)
            yield label(details, colour, cell, right, top, align=1)


class GameEnd:
    """With no home screen to go back to, as under `play`, this ends by itself if nobody answers."""

    def __init__(
        self, session: Session, played: Recording, view: GameView, result: Result, *first: Item
    ) -> None:
        """`first` are choices to put before the usual ones."""
        self._session, self._played, self._view = session, played, view
        self._home, self._began = session.stack.home, session.clock()
        self._save: Callable[[], None] = lambda: None
        self.panel = EndPanel(result, [*first, *self._choices()], lambda: self._save())
        self._go_back_to: int | None = None

    async def run(
        self, file: StoredFile[ScoreTable] | None, name: str | None, rewinds: Callable[[], bool]
    ) -> int | None:
        """Return the frame that the player goes back to, if any.

        `file` is the game's table of scores, and `name` is the stored game's.
        """
        session, game, panel = self._session, self._played.game, self.panel
        pause = TYPING_SECONDS if self._view.takes_text else HANDS_OFF_SECONDS
        if file:
            self._enter_score(file, name)
        try:
            await session.wait_while(lambda: self._seconds < pause and not rewinds())
            if rewinds() and game.frame > 1:
                if not panel.initials:
                    return game.frame - 1
                # The key is up by the time that the initials are done, so go back as a retry does.
                self._go_back_to = self._played.retry_frame or game.frame - 1
            self._began += pause - HANDS_OFF_SECONDS
            return await self.ask_what_next()
        finally:  # even if the window is closed
            self._save()

    def _enter_score(self, file: StoredFile[ScoreTable], name: str | None) -> None:
        session, game, panel = self._session, self._played.game, self.panel
        table, last = file.read(), session.settings.preferences.initials
        panel.result = panel.result._replace(remark=title_of_table(game, file), table=table)
        if not is_high_score(game, table, name, left=False):
            return

        def show(score: Score) -> None:
            panel.result = panel.result._replace(table=table.with_score(score), score=score)

        def save() -> None:
            self._save, initials, panel.initials = lambda: None, str(panel.initials), None
            panel.selected = max(0, panel.selected)
            show(save_score(game, file, initials, name)[0])
            if initials != last:
                session.bus.publish(ChangeSetting("initials", initials))

        panel.ask_for(last)
        self._save = save
        show(todays_score(game, str(panel.initials), name))
        if name:  # now, in case the program is killed; the initials replace this entry
            save_score(game, file, str(panel.initials), name)

    @property
    def _seconds(self) -> float:
        return self._session.clock() - self._began

    async def ask_what_next(self) -> int | None:
        """Show the panel. Once it is touched, it waits for an answer however long."""
        session, panels, panel = self._session, self._session.gui.panels, self.panel
        session.bus.subscribe(GoBackTo, self._go_back)
        session.bus.subscribe(OpenMenus, lambda _: panels.open_menu(0))

        def undecided() -> bool:
            in_a_menu = bool(panels) and panel not in panels
            waits = self._home or panel.touched or in_a_menu or self._seconds < END_SCREEN_SECONDS
            return bool(waits and (panel.initials or not self._go_back_to))

        while undecided() and not session.stopping:
            if not panels:  # the panel comes back when a menu closes
                session.gui.open(panel)
            await session.wait_while(lambda: panels and undecided())
        frame, self._go_back_to = self._go_back_to, None
        return frame if self._home or panel.touched else None

    def _go_back(self, command: GoBackTo) -> None:
        self._save()
        self._go_back_to, self.panel.touched = command.frame, True

    def _choices(self) -> list[Item]:
        home, frame = self._home, self._played.retry_frame
        leave = _("QUIT") if not home else _("MAZE EDITOR") if home.editor else _("TITLE SCREEN")
        escape = Item(_("SHOW ME THE ESCAPE"), WatchGame(escape=True), centred=True)
        was_caught = self._view.has_escapes and self._played.deaths
        return [
            Item(_("PLAY AGAIN"), Restart(), centred=True),
            Item(_("WATCH THE GAME"), WatchGame(), centred=True),
            *([Item(_("RETRY THE LAST DEATH"), GoBackTo(frame), centred=True)] if frame else []),
            *([escape] if was_caught else []),
            Item(leave, Leave(), centred=True),
        ]


def result_of(played: Recording, remark: str) -> Result:
    game, catchers = played.game, []
    picture, keyframe = game.picture(), game.keyframe()
    points, level_no = game.high_score()
    facts = [(_("SCORE"), str(points)), *([(_("LEVEL"), str(level_no))] if level_no else [])]
    if isinstance(picture, MazeFrame) and isinstance(keyframe, LevelStarted):
        colours = palette.of_ghosts((ghost.id for ghost in picture.ghosts), keyframe.ghost_colours)
        catchers = [colours.get(death.ghost, palette.GREY) for death in played.deaths]
        facts.append((_("GHOSTS EATEN"), str(played.counts[GhostEaten])))
    return Result(ending_of(game.outcome)[0], facts, catchers, remark)
