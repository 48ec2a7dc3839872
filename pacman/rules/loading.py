"""From files to a set-up: which config, which map and which rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pacman.entities.entity import PelletKind
from pacman.factories import registry_of
from pacman.factories.mods import Mods, listed
from pacman.factories.registry import NAMED_GHOSTS, POWER_PELLETS
from pacman.files.config import Config
from pacman.files.config_file import find_beside
from pacman.files.locations import bundled
from pacman.files.map_file import Legend, parse_map, parse_rows
from pacman.files.problems import Report
from pacman.files.text_file import read_text
from pacman.game import FilePath
from pacman.rules.config_file import build_config, read_config
from pacman.rules.logged_mods import mods_of
from pacman.rules.sets import CHOSEN_BY_MAP, NAMES, rule_set_named
from pacman.rules.setup import Inputs, Setup


class MapText(NamedTuple):
    """A map that is not in a file."""

    content: str | Sequence[str]  # text, or rows
    name: str  # for messages


def read_setup(
    config: FilePath | None, map: FilePath | MapText | None, rules: str | None, mods: Mods | None
) -> Setup:
    return Setup(read_inputs(config, map, rules, mods))


def setup_from_header(header: Mapping[str, Any], report: Report, mods: Mods | None) -> Setup:
    rules, config_report = header["rules"], Report(f"{report.source}: config")
    config = build_config(header.get("config"), config_report, rules)
    map_text = MapText(header["map"], f"{report.source}: map")
    return Setup(inputs_of(config, config_report, map_text, rules, mods_of(header, mods, report)))


def read_inputs(
    config: FilePath | None, map: FilePath | MapText | None, rules: str | None, mods: Mods | None
) -> Inputs:
    default = rule_set_named(rules or NAMES[0]).default_config
    path = bundled(default) if config is None else Path(config)
    report = Report(str(path))
    settings = read_config(path, report, rules)

    def with_map(source: FilePath | MapText | None, mods: Mods | None) -> Inputs:
        if not isinstance(source, MapText):
            file = (
                find_beside(settings.map, "map", path, report) if source is None else Path(source)
            )
            source = MapText(read_text(file, "a map"), str(file))
        return inputs_of(settings, report, source, rules, mods)

    inputs = with_map(map, mods)
    # The places in a bundled config's `arcade` section are right only for that config's own map.
    if map is not None and config is None and settings.arcade:
        is_own_map = with_map(None, None).map_file.rows == inputs.map_file.rows
        return inputs if is_own_map else inputs._replace(config=replace(settings, arcade=None))
    return inputs


def inputs_of(
    config: Config, report: Report, map_text: MapText, rules: str | None, mods: Mods | None
) -> Inputs:
    """Parse the map, and choose the rule set."""
    if isinstance(map_text.content, str):
        map_file = parse_map(map_text.content, legend_of(mods), Report(map_text.name))
    else:
        map_file = parse_rows(map_text.content, legend_of(mods), Report(map_text.name))
    characters = set("".join(map_file.rows))
    used = tuple([mod for mod in listed(mods) if mod.character in characters])
    is_plain = characters.isdisjoint(POWER_PELLETS + NAMED_GHOSTS) and not any(
        mod.kind.power for mod in used if isinstance(mod.kind, PelletKind)
    )
    name = rules or config.rules or CHOSEN_BY_MAP[0 if is_plain else 1]
    return Inputs(rule_set_named(name), config, report, map_file, used)


def legend_of(mods: Mods | None) -> Legend:
    """The characters that a map may have. They are the same under every rule set."""
    cast = rule_set_named(NAMES[0]).cast
    return registry_of(cast, {mod.character: mod.kind for mod in listed(mods)}).legend
