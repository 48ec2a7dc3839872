"""Mods in a log's first line, which holds everything but their code: a log never runs code."""

from collections.abc import Mapping
from typing import Any, NoReturn

from pacman.entities.entity import PelletKind
from pacman.files.problems import InputError, Report, shorten
from pacman.loading.mods import Mods, listed, replaced_ghosts
from pacman.rules.mod import describe


def mods_of(header: Mapping[str, Any], given: Mods | None, report: Report) -> Mods:
    """The log's mods, with their code from `given`. Missing code fails when it is first called."""
    code = {(type(mod.kind) is PelletKind, mod.kind.name): mod.kind for mod in listed(given)}
    mods = Mods()
    try:
        for entry in header.get("mods") or ():
            is_pellet = "pellet" in entry
            name = entry["pellet" if is_pellet else "ghost"]
            kind, looks = code.get((is_pellet, name)), {"colour": entry["colour"]}
            if is_pellet:
                effect = kind.effect if isinstance(kind, PelletKind) else None
                effect = (effect or _Missing("pellet", name)) if entry["effect"] else None
                points, power = entry["points"], entry["power"]
                mods.pellet(name, entry["character"], points, power=power, effect=effect, **looks)
            else:
                chase = None if kind is None or isinstance(kind, PelletKind) else kind.chase.target
                looks |= {"corner": entry["corner"], "words": entry["words"]}
                mods.ghost(name, entry["character"], chase or _Missing("ghost", name), **looks)
                if not isinstance(replaces := entry.get("replaces", []), list):
                    raise TypeError("`replaces` is a list of ghosts' ids")
                mods = mods.replacing(dict.fromkeys(replaces, name))
    except (LookupError, TypeError, ValueError) as error:
        cause = f"a mod has no {error}" if isinstance(error, KeyError) else shorten(str(error))
        raise report.error(cause, "mods") from None
    return mods


def with_replacements(
    header: Mapping[str, Any], given: Mods | None, report: Report
) -> Mapping[str, Any]:
    """The header of the log's game, but with the ghosts that `given` replaces replaced too."""
    if not (wanted := replaced_ghosts(given)):
        return header
    logged = mods_of(header, given, report)
    names = {mod.kind.name for mod in listed(logged)}
    added = [describe(m) for m in listed(given) if m.replaces and m.kind.name not in names]
    both = mods_of({"mods": [*map(describe, listed(logged)), *added]}, given, report)
    return {**header, "mods": [describe(mod) for mod in listed(both.replacing(wanted))]}


class _Missing:
    def __init__(self, noun: str, name: str) -> None:
        self._subject = f"the {noun} '{name}'"

    def __call__(self, given: object) -> NoReturn:
        raise InputError(
            f"{self._subject} is a mod, and a log holds no code; "
            "name the file that has it with --mods (in a test, pass mods=)"
        )
