"""Show me the escape: the search, the escape played, and the offer to try it."""

from collections.abc import Iterator
from itertools import islice

import pygame

from pacman.app.screens.base_game import BaseReplayScreen
from pacman.app.screens.game import GameScreen
from pacman.app.screens.two_players import with_its_players
from pacman.app.session import Session
from pacman.bus import FrameAdvanced
from pacman.bus.view_updates import ReplayOpened, WayOut
from pacman.commands import Command
from pacman.commands.desktop import Leave, Restart
from pacman.commands.replay import Seek, SeekDeath, TakeOver
from pacman.explain.escape import Escape, EscapeSearch
from pacman.locale.translation import _
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.draw import palette
from pacman.ui.draw.layout import Size
from pacman.ui.draw.sprite import Sprite, label
from pacman.ui.game_view import ghost_name
from pacman.ui.input.press import Press
from pacman.ui.maze.view import MazeGameView
from pacman.ui.maze.way_view import key_caps
from pacman.ui.screen import Stack
from pacman.ui.timeline import HINTS_WIDTH, Timeline
from pacman.ui.widgets.panel import Item, Panel, button

BEATS_A_SLICE = 60  # between two pictures: about 10 ms
SLICES_A_DOT = 12  # of the dots that show that the search is working


class EscapeKeys(Timeline):
    """The keys of an escape, in place of the timeline."""

    def below_the_game(self, replay: ReplayOpened, box: pygame.Rect) -> Iterator[Sprite]:
        panel = pygame.Surface(box.size, 0, 32)
        panel.fill(palette.WALL_INSIDE)
        yield Sprite("", panel, box.topleft)
        way, now = self.view.latest.of(WayOut), self.view.latest.of(FrameAdvanced)
        if not (way and now):
            return
        cell = max(1, min(box.height // 6, box.width // HINTS_WIDTH))
        middle, lower = box.top + box.height * 17 // 48, box.top + box.height * 36 // 48
        step = max(2, min(box.height * 2 // 3, box.width // (len(way.keys) + 1)))
        first = pygame.Rect(0, 0, step * 5 // 6, step * 5 // 6)
        first.center = box.centerx - (len(way.keys) - 1) * step // 2, middle
        boxes = (first.move(number * step, 0) for number in range(len(way.keys)))
        yield from key_caps(way, now.frame, boxes)
        if not way.keys:
            words = _("NO KEY IS NEEDED")
            yield label(words, palette.GREEN, cell * 3 // 2, box.centerx, middle - cell, align=0.5)
        if self.view.by_pad:
            hints, back = _("SELECT PAUSE  < > STEP  A TRY IT"), _("B BACK")
        else:
            hints, back = _("P PAUSE  < > STEP  - + SPEED  T TRY IT"), _("ESC BACK")
        yield label(hints, palette.CAPTION, cell, box.left + cell, lower)
        yield (button := label(back, palette.CAPTION, cell, box.right - cell, lower, align=1))
        self.buttons[Leave()] = button.box.inflate(2 * cell, 2 * cell)


class EscapeScreen(BaseReplayScreen):
    esc_leaves = True

    def __init__(self, played: Recording, death: int) -> None:
        self._played, self._death, self.game = played, death, played.game
        self._search: EscapeSearch | None = None  # once it has ended

    def on_key(self, press: Press) -> Command | None:
        command = super().on_key(press)
        return None if isinstance(command, Seek | SeekDeath) else command

    def on_mouse(self, event: pygame.event.Event, size: Size) -> Command | None:
        return self.timeline.buttons.clicked(event)

    async def run(self, session: Session) -> Stack:
        if not (search := self._search):
            search = EscapeSearch(self._played, self._death)
            with session.bus.scope():
                if not await self._look_for_escape(session, search):
                    return session.stack.pop()
            self._search = search
        if search.escape:
            return await self._show(session, search, search.escape)
        return session.stack.pop()

    async def _look_for_escape(self, session: Session, search: EscapeSearch) -> bool:
        """Search, in front of the frame of the catch. Return whether there is an escape to show."""
        playback = self._open(session, self._played, search.catch.frame)
        self.running = False
        session.bus.publish(playback.timeline)
        await playback.tick()
        beats, slices, done = search.run(), 0, False

        def search_a_slice() -> bool:
            nonlocal slices, done
            done = len(list(islice(beats, BEATS_A_SLICE))) < BEATS_A_SLICE
            slices += 1
            words = _("Trying every way, from {seconds} s before the catch")
            dots = "." * (slices // SLICES_A_DOT % 4)
            waiting.text = words.format(seconds=f"{search.seconds_ruled_out + 0.2:.1f}") + dots
            self.changed = True
            return not done

        waiting = Panel(_("LOOKING FOR AN ESCAPE"), lambda: [button(_("CANCEL"))])
        session.gui.open(waiting)
        await session.wait_while(lambda: waiting in session.gui.panels and search_a_slice())
        if done and not search.escape:
            session.show_dialog(_no_escape(search))
        if not search.escape:
            await session.wait_while(lambda: session.gui.panels)
        return search.escape is not None

    async def _show(self, session: Session, search: EscapeSearch, escape: Escape) -> Stack:
        playback = self._open(session, escape.played, escape.first_frame_shown)
        MazeGameView.add_sound(self.view_bus, session.speaker, silent_until=0)

        def stop_at_the_end(event: FrameAdvanced) -> None:
            if event.frame == escape.way.last_frame:
                playback.controls.stop()

        tries: list[TakeOver] = []
        session.bus.subscribe(TakeOver, tries.append)
        session.bus.subscribe(FrameAdvanced, stop_at_the_end)
        await session.play(playback, playback.frame_seconds)
        self.running = False
        session.speaker.stop_all()
        if not (tries or session.stopping):
            session.show_dialog(_what_next(search, escape))
            await session.wait_while(lambda: session.gui.panels)
        if not tries:
            return session.stack.pop()
        start = escape.played.branch(escape.way.from_frame)
        return session.stack.go_to(with_its_players(GameScreen.taken_over(start, paused=True)))

    def _open(self, session: Session, game: Recording, frame: int) -> Playback:
        playback = Playback(game, session.bus)
        playback.seek(frame)
        self.watch(session.bus, MazeGameView)
        self.timeline = EscapeKeys(self.view)
        session.gui.show(self)
        return playback


def _no_escape(search: EscapeSearch) -> Panel:
    title, text = _("NO ESCAPE"), _("No keys in the last {seconds} s would have saved you.")
    if search.budget_met:
        title = _("NO ESCAPE FOUND")
        text += " " + _("There were too many ways to try from further back.")
    elif not search.seconds_ruled_out:
        text = _("You were caught as soon as play began.")
    seconds = f"{search.seconds_ruled_out:.1f}"
    return Panel(title, lambda: [button(_("BACK"))], text.format(seconds=seconds))


def _what_next(search: EscapeSearch, escape: Escape) -> Panel:
    text = _("Your last chance was {seconds} s before {ghost} caught you.").format(
        seconds=f"{escape.seconds_before:.1f}", ghost=ghost_name(search.catch.ghost).title()
    )
    if escape.steered:
        text += " " + _("The steered ghost got no more keys.")
    items = [
        Item(_("LET ME TRY"), TakeOver(), centred=True, keys=("t",)),
        Item(_("WATCH AGAIN"), Restart(), centred=True),
        button(_("BACK")),
    ]
    panel = Panel(_("YOU COULD HAVE GOT AWAY"), lambda: items, text)
    # The panel keeps to the half of the maze that the way is not in.
    area = escape.start.level.board.maze.area
    rows = [y for _x, y in escape.way.places]
    panel.height_share = 0.11 if min(rows) + max(rows) > 2 * area.top + area.height else 0.88
    panel.dims = False
    return panel
