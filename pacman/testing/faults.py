"""Playing a case while watching the user's code, and saying what it did wrong."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from inspect import iscoroutinefunction
from itertools import cycle, islice
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from pacman.bots import View
from pacman.bus import Event, EventBus, GhostDecided
from pacman.core import Tile
from pacman.core.global_random import GlobalRandom
from pacman.core.words import place
from pacman.entities.targeting import Personality, Sight, TargetRule
from pacman.explain.wording import given, sentence
from pacman.files.problems import InputError, shorten
from pacman.files.user_modules import UserCode
from pacman.game import FilePath
from pacman.loading.mods import Mods, listed
from pacman.loading.mods_file import load_mods
from pacman.rules.game import MazeGame
from pacman.rules.mod import Code, Mod, UserFunction
from pacman.testing.case import Case
from pacman.testing.running_game import brief

ASKED_AGAIN = 200  # times at least, so that a short case shows a rule that is seldom different
MOST_QUESTIONS = 200_000  # in one decision; the distances between all of a maze's tiles are fewer

Kind = Literal["raised", "not_repeatable", "no_way", "check"]
Check = Callable[[Any, View], object]
PlayGame = Callable[[MazeGame], Iterator[list[Event]]]  # yields each frame's events


class Fault(NamedTuple):
    kind: Kind
    text: str
    words: str  # for the decision, or the event, that showed it
    frame: int
    identity: object  # equal for two showings of the same fault


class CodeUnderTest:
    """The user's mods and check. Their files are read once, and run afresh for each game."""

    def __init__(self, mods: Mods | FilePath | None, check: Check | FilePath | None) -> None:
        self._mods, self._check, self._code = mods, check, UserCode()
        self._load(self._code)
        self._code.save()

    def mods(self) -> Mods | None:
        return self._load(self._code.copy())[0]

    def fault_in(self, case: Case, play: PlayGame | None = None) -> Fault | None:
        """Play as far as the first fault. Raises InputError for a bad case or a broken check."""
        mods, check = self._load(self._code.copy())
        watch = _Watch(mods)
        game = case.load(watch.mods)
        with GlobalRandom(f"hunt {game.seed}").in_use():
            played = (play or case.play)(game)
            while True:
                try:
                    events = next(played)
                except StopIteration:
                    return watch.ask_again(self.mods)
                except InputError as error:
                    if not error.__cause__:  # only the failure of a mod's code has one
                        raise
                    return _failure("raised", error, watch.unanswered(game.frame), game.frame)
                if fault := watch.after(events) or (check and _checked(check, game, events)):
                    return fault
                watch.end_frame()

    def _load(self, code: UserCode) -> tuple[Mods | None, UserFunction | None]:
        mods, check = self._mods, self._check
        with code.in_use(), EventBus.private()._as_singleton():  # subscribers hear no hunt
            mods = load_mods(mods) if isinstance(mods, str | PathLike) else mods
            check = _find_check(str(check)) if isinstance(check, str | PathLike) else check
        subject = f"the check '{getattr(check, '__name__', '?')}'"
        if iscoroutinefunction(check):
            raise InputError(f"{subject} is async, and would never run; make it a plain function")
        return mods, UserFunction(subject, check, convert=_not_false) if check else None


def _not_false(result: object) -> None:
    if result is False:
        raise TypeError("it returned False, and a check fails only by assert")


def _find_check(name: str) -> Check:
    file, _, function = name.rpartition(":")
    if not (file and function.isidentifier()):
        raise InputError(f"a check is named as FILE.py:NAME, and not as '{shorten(name)}'")
    module, _ = UserCode.current().run_file(Path(file))
    if not callable(found := vars(module).get(function)):
        raise InputError(f"{file}: there is no function {function}")
    return cast(Check, found)


def _checked(check: UserFunction, game: MazeGame, events: list[Event]) -> Fault | None:
    view = game.view()
    for event in (*events, game.picture()):
        try:
            check.call_directly(event, view)
        except InputError as error:
            if isinstance(error.__cause__, AssertionError):
                return _failure("check", error, brief(event, whole=True), game.frame)
            raise
    return None


def _failure(kind: Kind, error: InputError, words: str, frame: int) -> Fault:
    cause = error.__cause__
    steps = traceback.walk_tb(cause.__traceback__ if cause else None)
    lines = frozenset((step.f_code.co_filename, line) for step, line in steps)
    return Fault(kind, str(error), words, frame, (kind, type(cause).__name__, lines))


@dataclass
class _Question:
    """One call of a mod's rule."""

    rule: int  # its place in `_Watch.rules`
    sight: Sight
    unread: Sight  # a copy, made before the call
    target: Tile | None = None


class _Watch:
    """Stands between a game and the rules of a mod's ghosts."""

    def __init__(self, mods: Mods | None) -> None:
        self.rules: list[TargetRule] = []
        self._new: list[_Question] = []  # in this frame
        self._answered: list[tuple[_Question, GhostDecided]] = []
        self.mods = Mods.of(map(self._watched_mod, listed(mods)))

    def after(self, events: list[Event]) -> Fault | None:
        """Look at the answers of the frame that had these events."""
        for question in self._new:
            sight = question.sight
            for turn in events:
                if isinstance(turn, GhostDecided) and turn.inputs is sight.inputs:
                    self._answered.append((question, turn))
                    if sight.found_no_way:
                        cause = "asked for distances, and none of them had a way"
                        return self._fault("no_way", cause, question, turn)
        return None

    def end_frame(self) -> None:
        """Call this after the check, which may play on forks whose ghosts ask the same rules."""
        self._new.clear()

    def unanswered(self, frame: int) -> str:
        if not self._new or self._new[-1].target:
            return f"Frame {frame}."
        sight = self._new[-1].sight
        where = f"{sight.ghost_id} was choosing its way out of {place(sight.tile)}"
        return f"Frame {frame}: {where}{given(sight.inputs)}."

    def ask_again(self, fresh_mods: Callable[[], Mods | None]) -> Fault | None:
        """Show new copies of the rules each sight, last first, so that any memory will differ."""
        rules = _Watch(fresh_mods()).rules if self._answered else []
        times = max(ASKED_AGAIN, len(self._answered))
        for question, turn in islice(cycle(reversed(self._answered)), times):
            try:
                target = _answer(rules[question.rule], question.unread.copy())
            except InputError as error:
                return _failure(
                    "raised", error, f"{sentence(turn)} Asked again, it failed.", turn.frame
                )
            if target != question.target:
                targets = f"{place(turn.target or target)}, and then {place(target)}"
                cause = f"gave two targets for the same sight: {targets}"
                return self._fault("not_repeatable", cause, question, turn)
        return None

    def _fault(self, kind: Kind, cause: str, question: _Question, turn: GhostDecided) -> Fault:
        text = f"the rule '{turn.rule}' {cause}"
        return Fault(kind, text, sentence(turn), turn.frame, (kind, question.rule))

    def _watched_mod(self, mod: Mod) -> Mod:
        kind = mod.kind
        if isinstance(kind, Personality):
            return replace(mod, kind=kind._replace(chase=self._watched(kind.chase)))
        if isinstance(kind, Code) and kind.rules:
            cast = kind.rules.cast
            unnamed, named = (
                tuple(g._replace(scatter=g.scatter and self._watched(g.scatter)) for g in ghosts)
                for ghosts in (cast.unnamed_ghosts, cast.named_ghosts)
            )
            cast = replace(cast, unnamed_ghosts=unnamed, named_ghosts=named)
            return replace(mod, kind=kind._replace(rules=replace(kind.rules, cast=cast)))
        return mod

    def _watched(self, rule: TargetRule) -> TargetRule:
        self.rules.append(rule)
        return rule._replace(target=partial(self._ask, len(self.rules) - 1))

    def _ask(self, rule: int, sight: Sight) -> Tile:
        self._new.append(question := _Question(rule, sight, sight.copy()))
        question.target = _answer(self.rules[rule], sight)
        return question.target


def _answer(rule: TargetRule, sight: Sight) -> Tile:
    sight.questions_left = MOST_QUESTIONS
    return rule.target(sight)
