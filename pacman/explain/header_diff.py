"""The differences between two logs' first lines, in sentences."""

import json
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from pacman.core.words import counted
from pacman.files.problems import shorten
from pacman.logbook.reader import DAMAGE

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
    for entry in entries or ():
        name = f"the mod '{entry.get('ghost') or entry['pellet']}'"
        mods[name] = {key: value for key, value in entry.items() if key != "replaces"}
        rules |= dict.fromkeys(entry.get("replaces", ()), name)
    return mods, rules
