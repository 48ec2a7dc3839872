"""`play --terminal`: one game in lines of text, and then its high score."""

import asyncio
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from pacman.app.game_log import GameFiles, GameLogs
from pacman.app.score_files import file_for, is_high_score, save_score
from pacman.app.wiring import wire
from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.bus.events import StopReason
from pacman.files.locations import settings_file
from pacman.files.preferences import Preferences
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.locale.languages import ENGLISH, language_named, system_language
from pacman.locale.translation import _, letters_of, set_language
from pacman.runtime.dialogue import Dialogue, Keyboard, Say
from pacman.runtime.pacing import Pacer
from pacman.runtime.signals import on_interrupt
from pacman.runtime.simulation import Simulation

LATE_ANSWER_SECONDS = 3
INITIALS_SECONDS = 10
POLL_SECONDS = 0.05


class TerminalSession:
    def __init__(self, game: Game, bot: Player | None, say: Say, warn: Say) -> None:
        self._game, self._bot = game, bot
        self._say, self._warn = say, warn
        self._keyboard = None if bot else Keyboard()
        self._settings = StoredFile(settings_file(), Preferences, warn)
        self._preferences = self._settings.read()
        self._simulation: Simulation | None = None
        self._stop_request: StopReason | None = None

    def play(
        self, new_dialogue: type[Dialogue], logs: GameLogs, language: str | None
    ) -> Path | None:
        """Return the game's log."""
        files = GameFiles(logs, EventBus(), by_person=not self._bot)
        language = language or self._preferences.language
        with _in_language(language, self._warn), on_interrupt(partial(self.stop, "interrupted")):
            try:
                with EventBus().scope() as bus, files:
                    files.open(self._game)
                    self._simulation = simulation = wire(self._game, bus)
                    dialogue = new_dialogue(bus, self._say, self._keyboard)
                    if self._bot:
                        self._bot(bus)
                    asyncio.run(self._run(simulation, dialogue))
                if dialogue.cut_short:  # take the rest of the answer, or the shell would get it
                    self._ask(LATE_ANSWER_SECONDS)
            finally:  # save the score even after a failure
                if self._keyboard:
                    self._save_score(files.name)
                    self._keyboard.discard()
        return files.log

    def stop(self, reason: StopReason = "quit") -> None:
        """Stop the game, and wait for no more answers. The log and the score are still saved."""
        self._stop_request = reason
        if self._simulation:
            self._simulation.controls.stop(reason)

    async def _run(self, simulation: Simulation, dialogue: Dialogue) -> None:
        pacer = Pacer(lambda: self._game.frame_seconds, time.perf_counter)

        async def next_tick() -> None:
            await pacer.next_tick()
            if simulation.running:
                dialogue.poll()

        if self._stop_request:  # it came before there was a simulation to stop
            self.stop(self._stop_request)
        await simulation.run(next_tick)

    def _ask(self, seconds: float, question: str = "") -> str:
        """Wait up to `seconds` for a line. Return "" at once if the input is not a terminal."""
        keyboard, deadline = self._keyboard, time.monotonic() + seconds
        if not (keyboard and keyboard.is_terminal):
            return ""
        if question:
            keyboard.discard()
            self._say(question)
        while time.monotonic() < deadline and not (keyboard.ended or self._stop_request):
            if line := keyboard.line(POLL_SECONDS):
                return line
        return ""

    def _save_score(self, name: str | None) -> None:
        game, initials = self._game, self._preferences.initials
        file = file_for(game, self._warn)
        if not is_high_score(game, file.read(), name, left=game.outcome == "running"):
            return
        try:
            if game.outcome != "running":
                question = _("High score! Your initials, or Enter for {initials}:")
                answer = self._ask(INITIALS_SECONDS, question.format(initials=initials))
                if letters := "".join(re.findall("[A-Z0-9-]", answer.upper())):
                    initials = letters[:3].ljust(3, "-")
                    self._settings.update(lambda stored: replace(stored, initials=initials))
        finally:  # save the score even after a second Ctrl-C
            score, table = save_score(game, file, initials, name)
        places = [n for n, kept in enumerate(table.ranked if table else (), 1) if kept == score]
        if places:
            words = _("High score for {initials}: number {place}.")
            self._say(words.format(initials=initials, place=places[-1]))


@contextmanager
def _in_language(wanted: str, warn: Say) -> Iterator[None]:
    """Translate within the block, if standard output can encode the language."""
    language = language_named(wanted) or system_language()
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        letters_of(language).encode(encoding)
    except UnicodeEncodeError:
        warn(f"{encoding} cannot spell {language}, so this is in English; set PYTHONUTF8=1")
        language = ENGLISH
    set_language(language)
    try:
        yield
    finally:
        set_language(ENGLISH)
