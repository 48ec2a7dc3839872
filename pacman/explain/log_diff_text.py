"""The differences between two logs, in sentences and small maze pictures."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Any

from pacman.core.words import counted
from pacman.explain.log_diff import DecisionPair, LogDiff, Parting, Side
from pacman.explain.logged_game import Decision
from pacman.explain.sketch import LEGEND, wrap
from pacman.explain.wording import entry
from pacman.files.problems import shorten
from pacman.logbook.reader import DAMAGE, Line

COLUMN_WIDTH = 38


def diff_text(diff: LogDiff) -> Iterator[str]:
    a, b = diff.a, diff.b
    yield f"A is {a.log.name}, and B is {b.log.name}."
    for key in ["game"] if "game" in diff.header else diff.header:
        yield from header_changes(key, a.header.get(key), b.header.get(key))
    for ghost, other in diff.stand_ins.items():
        yield f"B's {ghost} is compared with A's {other}."
    if findings := sorted(_findings(diff), key=lambda finding: finding[0]):
        yield ""
        yield from (entry(*finding) for finding in findings)
    if diff.first_decision:
        yield ""
        yield from _side_by_side(diff, diff.first_decision)
    yield ""
    for letter, side in ("A", a), ("B", b):
        outcome, score, frames = side.outcome
        ending = "is unfinished" if outcome == "running" else f"was {outcome}"
        yield f"{letter} {ending}, with a score of {score} after {counted(frames, 'frame')}."
    yield _verdict(diff)


def _verdict(diff: LogDiff) -> str:
    if diff.same:
        if diff.first_target:
            return "They play alike: the targets differ, but no ghost went another way."
        if diff.first_event:
            return "They play alike, and differ only in what is logged."
        return "They are the same game."
    if diff.parts:
        return "They are different games."
    if diff.a.outcome.frames != diff.b.outcome.frames:
        shorter = "A" if diff.a.outcome.frames < diff.b.outcome.frames else "B"
        return f"They play alike up to frame {diff.last_shared_frame}, where {shorter} ends."
    if set(diff.header) - {"version"}:
        return "They are set up differently, but play alike."
    return "Their frames are alike, but the logs end in different states."


def _findings(diff: LogDiff) -> Iterator[tuple[int, str]]:
    if first := diff.first_command:
        a, b = _commands(first.a), _commands(first.b)
        yield first.frame, f"First command: {a} in A, and {b} in B."
    if (pair := diff.first_target) and pair.a and pair.b:
        a, b = (_place(choice.line.get("target")) for choice in (pair.a, pair.b))
        aside = "" if pair == diff.first_decision else " It still goes the same way."
        yield pair.frame, f"First target: {_ghost(pair)} aims at {a} in A, and {b} in B.{aside}"
    if pair := diff.first_decision:
        tiles = {_place(choice.line.get("tile")) for choice in pair if choice}
        a, b = (_way(choice, len(tiles) > 1) for choice in pair)
        words = f"{_ghost(pair)} goes {a} in A, and {b} in B.{_after_restart(pair)}"
        yield pair.frame, f"First decision: {words}"
    if first := diff.first_event:
        yield first.frame, f"First event: {' '.join(_event_changes(first.a, first.b))}"
    if first := diff.first_state:
        yield first.frame, f"First state: {_contrast(first, 'is', value_words)}"
    if first := diff.first_position:
        yield first.frame, f"First position: {_contrast(first, 'is at', _place)}"


def _event_changes(a: Line, b: Line) -> Iterator[str]:
    if a["event"] != b["event"]:
        yield f"{a['event'] or 'none'} in A, and {b['event'] or 'none'} in B."
    else:
        whose = f"{a['ghost']}'s " if "ghost" in a else ""
        yield from header_changes(whose + a["event"], a, b)


def _contrast(first: Parting, verb: str, word: Callable[[Any], str]) -> str:
    name, *others = first.a
    a, b = first.a[name], first.b[name]
    if isinstance(a, list) and isinstance(b, list) and any(isinstance(x, list) for x in a + b):
        number, (a, b) = next((n, x) for n, x in enumerate(zip_longest(a, b)) if x[0] != x[1])
        name = f"{name}[{number}]"
    also = f" Also different: {', '.join(map(_name, others[:MOST_LISTED]))}." if others else ""
    return f"{_name(name)} {verb} {word(a)} in A, and {word(b)} in B.{also}"


def _name(key: object) -> str:
    return str(key).replace("pacman", "Pac-Man")


def _commands(commands: list[dict[str, object]]) -> str:
    return " then ".join(map(_command, commands)) or "none"


def _command(command: dict[str, object]) -> str:
    words = (
        str(value) if key in ("name", "ghost", "direction") else f"{key} {json.dumps(value)}"
        for key, value in command.items()
        if value is not None
    )
    return " ".join(words)


def _ghost(pair: DecisionPair) -> str:
    return "/".join(dict.fromkeys(str(choice.line.get("ghost")) for choice in pair if choice))


def _after_restart(pair: DecisionPair) -> str:
    """Explain two decisions that are far apart because only one game started a life or a level."""
    if pair.a and pair.b and pair.a.frame != pair.b.frame:
        a, b = pair.a.frame_line, pair.b.frame_line
        if a and b and any(a.get(key) != b.get(key) for key in ("lives", "level_no")):
            later = "A" if a["frame"] > b["frame"] else "B"
            return f" By then, {later} is in another life or level."
    return ""


def _way(choice: Decision | None, with_tile: bool) -> str:
    if not choice:
        return "on"
    where = f" at {_place(choice.line.get('tile'))}" if with_tile else ""
    return f"{choice.line.get('chosen')}{where}"


def _place(value: Any) -> str:
    with suppress(*DAMAGE):
        x, y = value
        return f"({x:g}, {y:g})"  # not rounded, since two places may differ very little
    return "no place" if value is None else value_words(value)


def _side_by_side(diff: LogDiff, pair: DecisionPair) -> Iterator[str]:
    maps = [_map(diff.a, pair.a), _map(diff.b, pair.b)]
    words = [_words(diff.a, pair.a), _words(diff.b, pair.b)]
    if any(maps):
        yield from (*LEGEND, "")
    for columns in (["A:"], ["B:"]), maps, words:
        for left, right in zip_longest(*columns, fillvalue=""):
            yield f"{left:{COLUMN_WIDTH}}    {right}".rstrip()


def _words(side: Side, choice: Decision | None) -> list[str]:
    if not choice:
        return ["It made no more decisions."]
    return wrap(side.logged.sentence(choice.line), COLUMN_WIDTH)


def _map(side: Side, choice: Decision | None) -> list[str]:
    rows = side.logged.decision_map(choice) if choice else []
    return [*rows, ""] if rows else []


MOST_LISTED = 4  # differences within one key of the header, or on one frame


def header_changes(key: str, a: Any, b: Any) -> Iterator[str]:
    """Word the differences between two values of `key`."""
    lines = iter((key == "mods" and _mod_changes(a, b)) or _changes(key, a, b))
    yield from islice(lines, MOST_LISTED)
    if rest := sum(1 for _ in lines):
        yield f"({counted(rest, 'more difference')} in {key}.)"


def value_words(value: object) -> str:
    return "absent" if value is None else shorten(json.dumps(value, ensure_ascii=False))


def _changes(path: str, a: Any, b: Any) -> Iterator[str]:
    """Word each innermost difference between two JSON values."""
    if a == b:
        return
    if isinstance(a, dict) and isinstance(b, dict):
        for key in a | b:
            yield from _changes(f"{path}.{key}", a.get(key), b.get(key))
    elif isinstance(a, list) and isinstance(b, list):
        for number, items in enumerate(zip_longest(a, b)):
            yield from _changes(f"{path}[{number}]", *items)
    elif None in (a, b) and isinstance(b if a is None else a, list | dict):
        yield f"Only {'B' if a is None else 'A'} has {path}."
    else:
        if isinstance(a, str) and isinstance(b, str) and shorten(f'"{a}"') == shorten(f'"{b}"'):
            first = next(n for n, (x, y) in enumerate(zip_longest(a, b)) if x != y)
            a, b = f"...{a[first:]}", f"...{b[first:]}"  # or the difference would be cut off
        yield f"{path} is {value_words(a)} in A, and {value_words(b)} in B."


def _mod_changes(a: Any, b: Any) -> list[str]:
    """Pair the mods by name. Return nothing if only their order differs, or they are no mods."""
    try:
        (ours, our_rules), (theirs, their_rules) = _by_name(a), _by_name(b)
    except DAMAGE:  # a small game does not check this key
        return []
    lines = []
    for ghost in our_rules | their_rules:
        one, other = (rules.get(ghost, "its own rule") for rules in (our_rules, their_rules))
        if one != other:
            lines.append(f"{ghost} chases by {one} in A, and by {other} in B.")
    for name in ours | theirs:
        if name in ours and name in theirs:
            for key in ours[name] | theirs[name]:
                lines += _changes(f"In {name}, {key}", ours[name].get(key), theirs[name].get(key))
        elif name not in (*our_rules.values(), *their_rules.values()):
            lines.append(f"Only {'A' if name in ours else 'B'} has {name}.")
    return lines


def _by_name(entries: Any) -> tuple[dict[str, dict[str, object]], dict[str, str]]:
    """Return each mod's entry, less what it replaces; and the mod that replaces each ghost."""
    mods = {}
    rules: dict[str, str] = {}
    for mod in entries or ():
        name = f"the mod '{mod.get('ghost') or mod['pellet']}'"
        mods[name] = {key: value for key, value in mod.items() if key != "replaces"}
        rules |= dict.fromkeys(mod.get("replaces", ()), name)
    return mods, rules
