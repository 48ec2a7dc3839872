"""Reading and checking Pac-Man's config."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from pacman.files.config import (
    ARCADE_FRAME,
    COURSE_FRAME,
    ArcadeConfig,
    Config,
    ModeLengths,
    SomeModeLengths,
    check_format,
    to_frames,
)
from pacman.files.problems import Report, shorten
from pacman.files.text_file import read_text
from pacman.files.validation import parse_json
from pacman.loading.mods import Mods, rule_set_named, rule_sets
from pacman.rules.sets import NAMES

EXPECTED = 'expected a Pac-Man config: a JSON object with "map", "numLives" and "levels"'


def read_config(
    path: Path, report: Report, rules: str | None = None, mods: Mods | None = None
) -> Config:
    text = read_text(path, "a config")
    if "{" not in text:
        raise report.error(EXPECTED)
    return build_config(parse_json(text, report), report, rules, mods)


def build_config(
    data: object, report: Report, rules: str | None = None, mods: Mods | None = None
) -> Config:
    """A Config from parsed JSON. `rules`, if given, will be played in place of the config's."""
    if not isinstance(data, Mapping):
        raise report.error(EXPECTED)
    top = {key.strip().lower(): value for key, value in data.items()}
    # Other games have a "map" or "levels" too, so one such key does not make it a Pac-Man config.
    if "numlives" not in top and len(top.keys() & {"map", "levels", "rules", "arcade"}) < 2:
        if named := top.get("game"):
            game = shorten(str(named))
            raise report.error(f"this config is for '{game}', and not for Pac-Man; name that game")
        raise report.error(f'{EXPECTED}. Another game\'s is known by its "game" key')
    check_format(top.get("format"), report)  # first: a newer format may have other keys
    named = None if top.get("rules") is None else str(top["rules"]).strip().lower()
    if named is not None and named not in rule_sets(mods):
        known = ", ".join(rule_sets(mods))
        raise report.error(f"unknown rules '{shorten(str(named))}'; choose from: {known}", "rules")
    if not (rules or named) and "arcade" in top and "levels" not in top:
        raise report.error(
            'this key is missing; for the arcade rules add "rules": "arcade"', "rules"
        )
    rule_set = rule_set_named(rules or named or NAMES[0], mods)
    needed = rule_set.level_source.required_keys()
    if not (rule_set.generates_maps or ("levels" in needed and _each_has_a_map(top.get("levels")))):
        needed += ("map",)
    config = Config.checked(data, report, needed)
    check_format(config.format, report)
    for index, level in enumerate(config.levels or ()):
        _check_modes(level.mode_lengths, COURSE_FRAME, report, f"levels[{index}]")
    _check_arcade(config.arcade or ArcadeConfig(), report)
    return replace(config, rules=named)


def _each_has_a_map(levels: object) -> bool:
    def has_a_map(level: object) -> bool:
        pairs = level.items() if isinstance(level, Mapping) else ()
        return any(key.strip().lower() == "map" and name is not None for key, name in pairs)

    return isinstance(levels, list | tuple) and bool(levels) and all(map(has_a_map, levels))


def _check_arcade(arcade: ArcadeConfig, report: Report) -> None:
    if arcade.mode_lengths:
        _check_modes(arcade.mode_lengths, ARCADE_FRAME, report, "arcade")
    if arcade.last_level and arcade.last_level < (arcade.first_level or 1):
        raise report.error("it must not come before firstLevel", "arcade.lastLevel")


def _check_modes(
    lengths: ModeLengths | SomeModeLengths, frame: Fraction, report: Report, path: str
) -> None:
    if all(s is not None and not to_frames(s, frame) for s in (lengths.chase, lengths.scatter)):
        raise report.error(
            f"chase and scatter both last 0 frames; give one at least {float(frame):.2g} seconds",
            f"{path}.modeLengths",
        )
