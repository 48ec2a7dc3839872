"""Which mod makes a log play otherwise than it did."""

from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from pacman.app.logged_games import game_of
from pacman.factories.mods import Mods
from pacman.files import InputError
from pacman.logbook.lines import rule_lines
from pacman.logbook.reader import Line, LogReader, read_log
from pacman.runtime.verification import replay_frames


def about_changed_mods(log: LogReader, mods: Mods | None) -> str | None:
    """For a log that plays otherwise, name the mod that changed, or else those that may have."""
    names = [
        str(mod.get("ghost") or mod["pellet"])
        for mod in game_of(log, mods).header().mods or ()
        if "ghost" in mod or mod["effect"]  # the log holds all that any other pellet does
    ]
    if not (names and mods):
        return None
    path = Path(log.name)
    if path.is_file() and not log.is_extract:  # a pipe can be read only once
        with suppress(InputError), read_log(path) as again:
            if found := _first_change(again, mods, names):
                return found
    which = "the mod" if len(names) == 1 else "one of the mods"
    return f"{which} {', '.join(map(repr, names))} may have changed since the log was written"


def _first_change(log: LogReader, mods: Mods, names: list[str]) -> str | None:
    """Word the first difference, if it is a mod's decision or comes after a mod's effect."""
    game = game_of(log, mods)
    compared = rule_lines(game.own_events)
    for frame, lines, replayed in replay_frames(log, game):
        pellet = None
        recorded = [line for line in lines if line["event"] in compared]
        for logged, played in zip_longest(recorded, replayed, fillvalue=Line()):
            if logged == played:
                if played["event"] == "pellet_eaten" and played.get("kind") in names:
                    pellet = played["kind"]
            elif played.get("rule") in names and logged.get("rule") == played["rule"]:
                how = f"{played['ghost']} first decides otherwise on frame {frame}"
                return f"the mod '{played['rule']}' has changed: {how}"
            else:
                how = f"its effect first differs on frame {frame}"
                return pellet and f"the mod '{pellet}' has changed: {how}"
    return None
