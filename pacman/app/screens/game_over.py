"""What follows the last frame of a game: the initials, the table of scores, and the end panel."""

import string
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

import pygame

from pacman.app.score_files import daily_file, is_high_score, save_score
from pacman.app.session import Session
from pacman.bus import LevelCleared
from pacman.bus.maze_events import GhostEaten, LevelStarted, MazeFrame
from pacman.commands.desktop import ChangeSetting, GoBackTo, Leave, OpenMenus, Restart, WatchGame
from pacman.core import Colour
from pacman.files.high_scores import PLACES, ScoreTable
from pacman.files.stored_file import StoredFile
from pacman.loading.game_list import game_info
from pacman.locale.translation import _
from pacman.runtime.recording import Recording
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Point, Size, menu_cell
from pacman.ui.draw.sprite import Sprite, label, rounded_box
from pacman.ui.game_view import GameView, ending_of, ghost_name
from pacman.ui.input.press import CANCEL, CONFIRM, MENU, Press
from pacman.ui.widgets import dialogs
from pacman.ui.widgets.panel import BACK, Buttons, Item, Panel, button

LETTERS = string.ascii_uppercase + string.digits + "-"
SLOTS = 3


class Initials(Panel):
    """Asks for three letters, by typing, up and down, or clicks. They count however it closes."""

    dims = False  # GAME OVER must stay in sight
    latin_only = True

    def __init__(self, initials: str, height_share: float) -> None:
        super().__init__(_("HIGH SCORE! YOUR INITIALS"), lambda: [button(_("OK"))])
        self.height_share = height_share
        self.touched = False
        padded = initials.upper().ljust(SLOTS)[:SLOTS]
        self._letters = [letter if letter in LETTERS else "-" for letter in padded]
        self._place = 0
        self._slots = Buttons[int]()

    @property
    def initials(self) -> str:
        return "".join(self._letters)

    def on_key(self, press: Press) -> Item | None:
        way = press.direction
        if press.repeated and not (self.touched and way and way.dy and not press.letter):
            return None  # ignore a key that is still held down from the game
        self.touched = True
        if press.letter and press.letter in LETTERS:
            self._letters[min(self._place, SLOTS - 1)] = press.letter
            self._place = min(self._place + 1, SLOTS)
        elif press.name == "backspace":
            self._place = max(0, self._place - 1)
            self._letters[self._place] = "-"
        elif press.name == "pad a" and self._place < SLOTS - 1:
            self._place += 1
        elif press.name in (*CONFIRM, *CANCEL):
            return BACK
        elif way:
            self._place = max(0, min(min(self._place, SLOTS - 1) + way.dx, SLOTS - 1))
            self._change_letter(-way.dy)
        return None

    def move(self, rows: int, *, wraps: bool = False) -> None:
        self.touched = True
        self._change_letter(-rows)

    def click(self, at: Point) -> Item | None:
        self.touched = True
        if (place := self._slots.at(at)) is not None:
            self._place = place
            self._change_letter(1 if at[1] < self._slots[place].centery else -1)
        return super().click(at)

    def extra_height(self, cell: int) -> int:
        return 5 * cell

    def sprites(self, size: Size) -> list[Sprite]:
        sprites, cell = super().sprites(size), menu_cell(size)
        middle = pygame.Rect(0, self.box.top + 3 * cell, 4 * cell, 4 * cell)
        middle.centerx = self.box.centerx
        for place, letter in enumerate(self._letters):
            self._slots[place] = slot = middle.move(5 * cell * (place - 1), 0)
            border = palette.YELLOW if place == min(self._place, SLOTS - 1) else palette.WALL
            sprites.append(rounded_box(slot, palette.BLACK, border, cell))
            x, y = slot.centerx + cell // 8, slot.centery - cell * 7 // 8
            sprites.append(label(letter, palette.WHITE, 2 * cell, x, y, align=0.5))
        return sprites

    def _change_letter(self, steps: int) -> None:
        place = min(self._place, SLOTS - 1)
        self._letters[place] = LETTERS[(LETTERS.index(self._letters[place]) + steps) % len(LETTERS)]


MOST_CATCH_ROWS = 6  # more are listed in a sentence, so that the choices stay in sight


class Catch(NamedTuple):
    ghost: str
    colour: Colour
    level_no: int  # 0 in a game that has no levels


class Result(NamedTuple):
    outcome: str
    score: int
    rank: str  # empty if the game has no table
    level_no: int
    ghosts_eaten: int | None  # None in a game that has no ghosts
    catches: Sequence[Catch]


class EndPanel(Panel):
    def __init__(self, result: Result, choices: Sequence[Item]) -> None:
        self.touched = False
        facts = [_fact(_("SCORE"), str(result.score))]
        if result.rank:
            facts.append(_fact(_("RANK"), result.rank))
        if result.level_no:
            facts.append(_fact(_("LEVEL"), str(result.level_no)))
        if result.ghosts_eaten is not None:
            facts.append(_fact(_("GHOSTS EATEN"), str(result.ghosts_eaten)))
        text = ""
        if len(result.catches) > MOST_CATCH_ROWS:
            names = ", ".join(ghost_name(catch.ghost).title() for catch in result.catches)
            text = _("Caught by {ghosts}.").format(ghosts=names)
        else:
            facts += map(_catch_row, result.catches)
        rows = [*facts, Item("", enabled=False), *choices]
        super().__init__(ending_of(result.outcome)[0], lambda: rows, text)

    def on_key(self, press: Press) -> Item | None:
        if press.repeated and not self.touched:  # the key has been held since the game
            return None
        self.touched = True
        if press.name in MENU:
            return Item("", OpenMenus())
        return Item("", Leave()) if press.name in CANCEL else super().on_key(press)

    def select_at(self, at: Point) -> Item | None:
        item = super().select_at(at)
        self.touched |= item is not None
        return item


def _fact(name: str, value: str, colour: Colour = palette.TEXT) -> Item:
    return Item(name, value=value, enabled=False, colour=colour)


def _catch_row(catch: Catch) -> Item:
    level = f"L{catch.level_no}" if catch.level_no else ""
    return _fact(_("CAUGHT BY {ghost}").format(ghost=ghost_name(catch.ghost)), level, catch.colour)


END_SCREEN_SECONDS = 5
# The player is still steering as the game ends, and W, A, S and D would be typed as initials.
HANDS_OFF_SECONDS = 1
TYPING_SECONDS = 2.5  # the player may be in the middle of a string, and will end it with Enter


class GameEnd:
    """With no home screen to go back to, as under `play`, this ends by itself if nobody answers."""

    def __init__(
        self, session: Session, played: Recording, view: GameView, rewinds: Callable[[], bool]
    ) -> None:
        self._session, self._played, self._view, self._rewinds = session, played, view, rewinds
        self._home, self._began = session.stack.home, session.clock()
        self._rank = ""
        self._go_back_to: int | None = None

    async def run(
        self, file: StoredFile[ScoreTable] | None, name: str | None, *, practice: bool
    ) -> int | None:
        """Return the frame that the player goes back to, if any.

        `file` is the game's table of scores, and `name` is the stored game's.
        """
        session, game, rewinds = self._session, self._played.game, self._rewinds
        pause = TYPING_SECONDS if self._view.takes_text else HANDS_OFF_SECONDS
        self._rank = _("PRACTICE") if practice else "-" if file else ""
        file = file if file and is_high_score(game, file.read(), name, left=False) else None
        prompt = Initials(session.settings.preferences.initials, self._view.prompt_height)
        if file and name:  # now, in case the program is killed; the initials replace this entry
            save_score(game, file, prompt.initials, name)
        try:
            await session.wait_while(lambda: self._seconds < pause and not rewinds())
            goes_back = rewinds() and game.frame > 1
            if goes_back and not file:
                return game.frame - 1
            self._began += pause - HANDS_OFF_SECONDS
            if file:
                session.gui.open(prompt)
                await session.wait_while(
                    lambda: prompt in session.gui.panels and (prompt.touched or self._waits)
                )
        finally:  # save the score even if the window is closed
            saved = file and save_score(game, file, prompt.initials, name)
        if saved:
            score, table = saved
            session.gui.close(prompt)
            if prompt.initials != session.settings.preferences.initials:
                session.bus.publish(ChangeSetting("initials", prompt.initials))
            if goes_back and self._waits:  # the key is up by now, so go back as a retry does
                return self._played.retry_frame or game.frame - 1
            if table and score in table.ranked:
                place = sum(each.points >= score.points for each in table.ranked)
                self._rank = _("{place} OF {places}").format(place=place, places=PLACES)
            if table and (self._home or prompt.touched):
                title, self._began = self._title_of(file), session.clock()
                session.gui.open(panel := dialogs.score_table(title, table, score))
                await session.wait_while(lambda: panel in session.gui.panels and self._waits)
                if self._waits:
                    self._began = session.clock()
        return await self.ask_what_next() if self._waits else None

    def _title_of(self, file: StoredFile[ScoreTable] | None) -> str:
        if file and file.path == daily_file(date.today(), self._session.settings.warn).path:
            return _("TODAY'S MAZE")
        game = self._played.game
        if game_info(game.name).has_ghosts:
            return _(game.setup.rule_set.title)
        return self._view.titles()[game.setup.rules]

    @property
    def _seconds(self) -> float:
        return self._session.clock() - self._began

    @property
    def _waits(self) -> bool:
        return self._home is not None or self._seconds < END_SCREEN_SECONDS

    async def ask_what_next(self, *, touched: bool = False) -> int | None:
        """Show the end panel. Once it is `touched`, it waits for an answer however long."""
        session, panels = self._session, self._session.gui.panels
        panel = EndPanel(result_of(self._played, self._rank), self._choices())
        panel.touched = touched
        session.bus.subscribe(GoBackTo, self._go_back)
        session.bus.subscribe(OpenMenus, lambda _: panels.open_menu(0))

        def undecided() -> bool:
            in_a_menu = bool(panels) and panel not in panels
            return not self._go_back_to and (self._waits or panel.touched or in_a_menu)

        while undecided() and not session.stopping:
            if not panels:  # the panel comes back when a menu closes
                session.gui.open(panel)
            await session.wait_while(lambda: panels and undecided())
        return self._go_back_to

    def _go_back(self, command: GoBackTo) -> None:
        self._go_back_to = command.frame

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


def result_of(played: Recording, rank: str) -> Result:
    game, colours, ghosts_eaten = played.game, {}, None
    picture, keyframe = game.picture(), game.keyframe()
    if isinstance(picture, MazeFrame) and isinstance(keyframe, LevelStarted):
        colours = palette.of_ghosts((ghost.id for ghost in picture.ghosts), keyframe.ghost_colours)
        ghosts_eaten = played.counts[GhostEaten]
    points, last_level = game.high_score()
    catches, level_no = [], min(1, last_level)
    for event in played.milestones:
        if isinstance(event, LevelCleared):
            level_no = event.level_no + 1
        else:
            catches.append(Catch(event.ghost, colours.get(event.ghost, palette.TEXT), level_no))
    return Result(game.outcome, points, rank, last_level, ghosts_eaten, catches)
