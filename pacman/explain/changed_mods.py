"""Which mod makes a log play otherwise than it did."""

from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from pacman.files import InputError
from pacman.loading.mods import Mods
from pacman.logbook.lines import rule_lines
from pacman.logbook.reader import Line, LogReader, read_log
from pacman.rules.mod import noun_and_name
from pacman.runtime.logged_games import game_of
from pacman.runtime.verification import replay_frames

# The fields of a decision that a mod's rule can change, the one that matters most first.
CHANGES = {
    "chosen": "decides otherwise",
    "target": "aims elsewhere",
    "inputs": "reads other inputs",
}


def about_changed_mods(log: LogReader, mods: Mods | None) -> str | None:
    """For a log that plays otherwise, name the mod that changed, or else those that may have."""
    entries = game_of(log, mods).header().mods or ()
    # The log holds all that a look, or a pellet with no effect, does.
    names = [noun_and_name(mod)[1] for mod in entries if mod.get("effect", "look" not in mod)]
    if not (names and mods):
        return None
    path = Path(log.name)
    if path.is_file() and not log.is_extract:  # a pipe can be read only once
        with suppress(InputError), read_log(path) as again:
            if found := _first_change(again, mods, names):
                return found
    which = "the mod" if len(names) == 1 else "one of the mods"
    return f"{which} {', '.join(map(repr, names))} may have changed since the log was written"


def _first_change(log: LogReader, mods: Mods, names: list[str]) -> str:
    """Word the first difference, if it is a mod's decision or follows a mod's effect."""
    game = game_of(log, mods)
    compared = rule_lines(game.own_events)
    changes: dict[str, dict[str, str]] = {}  # by mod, the first of each kind
    for frame, lines, replayed in replay_frames(log, game):
        pellet = None
        compared |= {line["event"] for line in replayed}  # a mod's own events too
        recorded = [line for line in lines if line["event"] in compared]
        for logged, played in zip_longest(recorded, replayed, fillvalue=Line()):
            if logged == played:
                if played["event"] == "pellet_eaten" and played.get("kind") in names:
                    pellet = played["kind"]
            elif played.get("rule") in names and (field := _changed_field(logged, played)):
                words = f"{played['ghost']} first {CHANGES[field]} on frame {frame}"
                changes.setdefault(played["rule"], {}).setdefault(field, words)
                if field == "chosen":  # all that differs later may follow from this
                    return _worded(changes)
            else:
                if pellet:
                    changes[pellet] = {"effect": f"its effect first differs on frame {frame}"}
                return _worded(changes)
    return f"{_worded(changes)}; no ghost goes another way" if changes else ""


def _changed_field(logged: Line, played: Line) -> str | None:
    """Name what a rule did otherwise, if both lines are of the same decision."""
    if any(logged.get(key) != played[key] for key in ("ghost", "tile", "rule")):
        return None
    return next((field for field in CHANGES if logged.get(field) != played[field]), None)


def _worded(changes: dict[str, dict[str, str]]) -> str:
    return "; ".join(
        f"the mod '{mod}' has changed: {', and '.join(firsts.values())}"
        for mod, firsts in changes.items()
    )
