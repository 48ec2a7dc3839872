"""Mods in a log's first line, which holds everything but their code: a log never runs code."""

from collections.abc import Mapping
from typing import Any, NoReturn

from pacman.entities.entity import PelletKind
from pacman.entities.targeting import Personality
from pacman.files.problems import InputError, Report, shorten
from pacman.loading.mods import Mods, layers_of, listed, replaced_ghosts, rule_sets
from pacman.rules.feature import Feature
from pacman.rules.mod import Code, Mod, ModFeature, describe, noun_and_name


def mods_of(header: Mapping[str, Any], given: Mods | None, report: Report) -> Mods:
    """The log's mods, with their code from `given`. Missing code fails when it is first called."""
    code = {noun_and_name(describe(mod)): mod.kind for mod in listed(given)}
    mods = Mods.of((), layers_of(given))
    try:
        for entry in header.get("mods") or ():
            noun, name = noun_and_name(entry)
            kind, missing = code.get((noun, name)), _Missing(noun, name)
            if noun == "pellet":
                effect = kind.effect if isinstance(kind, PelletKind) else None
                does = {
                    "power": entry["power"],
                    "effect": (effect or missing) if entry["effect"] else None,
                }
                mods.pellet(
                    name, entry["character"], entry["points"], colour=entry["colour"], **does
                )
            elif noun == "ghost":
                chase = kind.chase.target if isinstance(kind, Personality) else missing
                looks = {key: entry[key] for key in ("colour", "corner", "words")}
                mods.ghost(name, entry["character"], chase, **looks)
                if not isinstance(replaces := entry.get("replaces", []), list):
                    raise TypeError("`replaces` is a list of ghosts' ids")
                mods = mods.replacing(dict.fromkeys(replaces, name))
            elif noun in ("tile", "thing"):
                flag = "entrance" if noun == "tile" else "fruit"
                looks = {
                    "look": " ".join(entry["look"]),
                    "colour": entry["colour"],
                    flag: entry[flag],
                }
                getattr(mods, noun)(name, entry["character"], **looks)
            else:
                found = kind if isinstance(kind, Code) else _stand_in(entry, header, missing)
                mods = Mods.of([*listed(mods), Mod("", found)], layers_of(given))
    except (LookupError, TypeError, ValueError) as error:
        cause = f"a mod has no {error}" if isinstance(error, KeyError) else shorten(str(error))
        raise report.error(cause, "mods") from None
    return mods


def _stand_in(entry: Mapping[str, Any], header: Mapping[str, Any], missing: "_Missing") -> Code:
    """Return enough of a mod for its log to be read. Playing the game fails."""
    noun, name = noun_and_name(entry)
    code = Code(noun, str(name), ModFeature.of(str(name), _NoCode(missing)))
    if noun != "rules":
        return code
    first = Mods()
    maze = (lambda level_no: header["map"]) if entry["mazes"] else None
    first.rules(name, based_on=entry["based_on"], maze=maze)
    return code._replace(rules=rule_sets(first)[name], based_on=entry["based_on"])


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
        self._subject = f"the {'rule set' if noun == 'rules' else noun} '{name}'"

    def __call__(self, given: object) -> NoReturn:
        raise InputError(
            f"{self._subject} is a mod, and a log holds no code; "
            "name the file that has it with --mods (in a test, pass mods=)"
        )


class _NoCode(Feature):
    def __init__(self, missing: _Missing) -> None:
        self.missing = missing

    def start_life(self, game: object, new_level: bool) -> None:
        self.missing(game)
