import argparse
import asyncio
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pkgutil import resolve_name

from pacman.app.game_list import GAMES, game_info, new_seed
from pacman.app.score_files import file_for, score_of
from pacman.app.wiring import wire
from pacman.bots.players import Player
from pacman.bus import EventBus
from pacman.cli import console
from pacman.cli.game_options import chosen_player, load_chosen_game, warn_of
from pacman.cli.game_run import GameRun
from pacman.files import InputError
from pacman.files.locations import settings_file
from pacman.files.preferences import Preferences
from pacman.files.stored_file import StoredFile
from pacman.game import Game
from pacman.locale.languages import ENGLISH, language_named, system_language
from pacman.locale.translation import _, letters_of, speak
from pacman.runtime.dialogue import Dialogue
from pacman.runtime.pacing import Pacer
from pacman.runtime.signals import on_interrupt
from pacman.runtime.simulation import Simulation
from pacman.runtime.terminal_input import Keyboard

LATE_ANSWER_SECONDS = 3
INITIALS_SECONDS = 10
GLANCE_SECONDS = 0.05


def run_in_terminal(options: argparse.Namespace) -> int:
    if not (dialogue := game_info(options.game).terminal):
        able = " and ".join(name for name, game in GAMES.items() if game.terminal)
        raise InputError(f"{options.game} needs a window; --terminal is for {able}")
    game = load_chosen_game(options, default_seed=new_seed())
    warn_of(game.warnings)
    bot = chosen_player(options)
    log = GameRun(game, options.log, logged=not options.no_log)
    return Sitting(game, bot).play(resolve_name(dialogue), log, options.lang)


class Sitting:
    """One game, and then its high score."""

    def __init__(self, game: Game, bot: Player | None) -> None:
        self._game, self._bot = game, bot
        self._keyboard = None if bot else Keyboard()
        self._settings = StoredFile(settings_file(), Preferences, console.warn)
        self._preferences = self._settings.read()
        self._simulation: Simulation | None = None
        self._interrupted = False
        self._lost_output: console.OutputError | None = None

    def play(self, kind: type[Dialogue], log: GameRun, language: str | None) -> int:
        with _speaking(language or self._preferences.language), on_interrupt(self._interrupt):
            with EventBus().scope() as bus:
                self._simulation = simulation = wire(self._game, bus, log=log.log)
                dialogue = kind(bus, self._say, self._keyboard)
                if self._bot:
                    self._bot(bus)
                asyncio.run(self._run(simulation, dialogue))
            if self._keyboard:
                if dialogue.cut_short:
                    self._ask(LATE_ANSWER_SECONDS)
                self._keep_score()
                self._keyboard.discard()
        try:
            log.conclude()
            if self._lost_output:
                raise self._lost_output
        except console.OutputError:
            if not self._interrupted:  # Ctrl-C ends the rest of a pipeline too
                raise
            console.give_up_output()
        return console.INTERRUPTED if self._interrupted else console.DONE

    async def _run(self, simulation: Simulation, dialogue: Dialogue) -> None:
        pacer = Pacer(lambda: self._game.frame_seconds, time.perf_counter)

        async def next_tick() -> None:
            await pacer.next_tick()
            if simulation.running:
                dialogue.poll()

        if self._interrupted:  # before there was a simulation to stop
            self._interrupt()
        await simulation.run(next_tick)

    def _interrupt(self) -> None:
        self._interrupted = True
        if self._simulation:
            self._simulation.controls.stop("interrupted")

    def _say(self, line: str) -> None:
        """If nobody reads it, the game stops, with its log whole and its score kept."""
        try:
            console.say(line)
        except console.OutputError as problem:
            self._lost_output = problem
            if self._simulation:
                self._simulation.controls.stop()

    def _ask(self, seconds: float, question: str = "") -> str:
        """Only a person is waited for, and not for ever."""
        keyboard, deadline = self._keyboard, time.monotonic() + seconds
        if not (keyboard and keyboard.is_terminal):
            return ""
        if question:
            keyboard.discard()
            self._say(question)
        while time.monotonic() < deadline:
            if keyboard.ended or self._interrupted or self._lost_output:
                break
            if line := keyboard.line(GLANCE_SECONDS):
                return line
        return ""

    def _keep_score(self) -> None:
        """As in the window, an unfinished game counts only if it is the best."""
        game, initials = self._game, self._preferences.initials
        file, points = file_for(game.header(), console.warn), game.high_score().points
        finished = game.outcome != "running"
        if not (file.read().has_room_for(points) if finished else points > file.read().best):
            return
        try:
            if finished:
                question = _("High score! Your initials, or Enter for {initials}:")
                answer = self._ask(INITIALS_SECONDS, question.format(initials=initials))
                if letters := "".join(re.findall("[A-Z0-9-]", answer.upper())):
                    initials = letters[:3].ljust(3, "-")
                    self._settings.update(lambda stored: replace(stored, initials=initials))
        finally:  # a second Ctrl-C loses no score
            score = score_of(game, initials)
            table = file.update(lambda table: table.adding(score))
        places = [n for n, kept in enumerate(table.ranked if table else (), 1) if kept == score]
        if places:
            words = _("High score for {initials}: number {place}.")
            self._say(words.format(initials=initials, place=places[-1]))


@contextmanager
def _speaking(wanted: str) -> Iterator[None]:
    language = language_named(wanted) or system_language()
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        letters_of(language).encode(encoding)
    except UnicodeEncodeError:
        console.warn(f"{encoding} cannot spell {language}, so this is in English; set PYTHONUTF8=1")
        language = ENGLISH
    speak(language)
    try:
        yield
    finally:
        speak(ENGLISH)
