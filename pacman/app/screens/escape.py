"""Show me the escape: the search, the escape played, and the offer to try it."""

from itertools import islice

from pacman.app.screens.game import GameScreen
from pacman.app.screens.screen import Screen
from pacman.app.screens.session import Session
from pacman.app.screens.two_players import with_its_players
from pacman.bus import FrameAdvanced
from pacman.commands.desktop import Leave, Restart
from pacman.commands.replay import TakeOver
from pacman.explain.escape import Escape, EscapeSearch
from pacman.locale.translation import _
from pacman.runtime.playback import Playback
from pacman.runtime.recording import Recording
from pacman.ui.ghost_names import ghost_name
from pacman.ui.maze.view import MazeGameView
from pacman.ui.pages.escape_page import EscapePage
from pacman.ui.widgets.panel import Item, Panel, button

BEATS_A_SLICE = 60  # between two pictures: about 10 ms
SLICES_A_DOT = 12  # of the dots that show that the search is working


class EscapeScreen(Screen):
    def __init__(self, played: Recording, death: int, back: Screen) -> None:
        self._played, self._death = played, death
        self._search: EscapeSearch | None = None  # once it has ended
        self.back, self.home, self.editor = back, back.home, back.editor
        self.header = played.game.header()

    async def run(self, session: Session) -> Screen | None:
        if not (search := self._search):
            search = EscapeSearch(self._played, self._death)
            with session.bus.scope():
                if not await self._look_for_escape(session, search):
                    return self.back
            self._search = search
        return await self._show(session, search, search.escape) if search.escape else self.back

    async def _look_for_escape(self, session: Session, search: EscapeSearch) -> bool:
        """Search, in front of the frame of the catch. Return whether there is an escape to show."""
        playback, page = self._open(session, self._played, search.catch.frame)
        page.running = False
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
            page.changed = True
            return not done

        waiting = Panel(_("LOOKING FOR AN ESCAPE"), lambda: [button(_("CANCEL"))])
        session.gui.open(waiting)
        await session.wait_while(lambda: waiting in session.gui.panels and search_a_slice())
        if done and not search.escape:
            session.show_dialog(_no_escape(search))
        if not search.escape:
            await session.wait_while(lambda: session.gui.panels)
        return search.escape is not None

    async def _show(self, session: Session, search: EscapeSearch, escape: Escape) -> Screen | None:
        playback, page = self._open(session, escape.played, escape.first_frame_shown)
        MazeGameView.add_sound(page.view_bus, session.speaker, silent_until=0)

        def stop_at_the_end(event: FrameAdvanced) -> None:
            if event.frame == escape.way.last_frame:
                playback.controls.stop()

        tries: list[TakeOver] = []
        session.bus.subscribe(TakeOver, tries.append)
        session.bus.subscribe(FrameAdvanced, stop_at_the_end)
        await session.play(playback, playback.frame_seconds)
        page.running = False
        session.speaker.stop_all()
        if not (tries or session.stopping):
            session.show_dialog(_what_next(search, escape))
            await session.wait_while(lambda: session.gui.panels)
        if not tries:
            return self.back
        session.gui.notify(_("Follow the green line. The game waits for your first move."))
        start = escape.played.branch(escape.way.from_frame)
        return with_its_players(GameScreen.taken_over(start, self.home, paused=True))

    def _open(self, session: Session, game: Recording, frame: int) -> tuple[Playback, EscapePage]:
        playback = Playback(game, session.bus)
        playback.seek(frame)
        session.gui.show(page := EscapePage(session.bus, MazeGameView, Leave()))
        return playback, page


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
        Item(_("LET ME TRY"), TakeOver(), centred=True),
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
