"""From files to a set-up: which config, which map and which rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

from pacman.entities.thing import ThingKind
from pacman.factories import registry_of
from pacman.factories.registry import NAMED_GHOSTS, POWER_PELLETS
from pacman.files.config import Config, find_beside
from pacman.files.locations import bundled
from pacman.files.map_file import Legend, MapFile, parse_map, parse_rows
from pacman.files.problems import Report, shorten
from pacman.files.text_file import read_text
from pacman.game import FilePath
from pacman.loading.config import build_config, read_config
from pacman.loading.game_list import GameOptions
from pacman.loading.logged_mods import mods_of
from pacman.loading.mods import Mods, layers_of, listed, rule_set_named
from pacman.loading.mods import rule_sets as rule_sets
from pacman.rules.game import MazeGame
from pacman.rules.mod import Code, Mod, entities_of
from pacman.rules.rule_set import RuleSet
from pacman.rules.sets import CHOSEN_BY_MAP, NAMES
from pacman.rules.setup import Inputs, Setup, generated_map


class MapText(NamedTuple):
    """A map that is not in a file."""

    content: str | Sequence[str]  # text, or rows
    name: str  # for messages


def load_game(
    config: FilePath | None = None,
    map: FilePath | None = None,
    rules: str | None = None,
    seed: SupportsIndex = 1,
    *,
    mods: Mods | None = None,
    lives: int | None = None,
    levels: int | None = None,
    level: int | None = None,
) -> MazeGame:
    """A new game. None takes the default: the bundled config, its map, and the map's rules.

    `lives`, `levels` (how many) and `level` (the one to start on) replace the config's values.
    Raises InputError for a file that cannot be used. Lesser faults are in `warnings`.
    """
    options = GameOptions(
        config=config, map=map, rules=rules, mods=mods, lives=lives, levels=levels, level=level
    )
    return from_options(options, seed)


load = load_game  # with the next two functions, this makes the module a `Loader`


def from_options(options: GameOptions, seed: SupportsIndex) -> MazeGame:
    inputs = read_inputs(options.config, options.map, options.rules, options.mods)
    if options.lives or options.levels or options.level:
        report = Report(inputs.config_report.source)
        inputs = with_lives_and_levels(inputs, options, inputs.config.to_dict(), report)
    return MazeGame(Setup(inputs), seed)


def from_header(header: Mapping[str, Any], report: Report, mods: Mods | None) -> MazeGame:
    return MazeGame(setup_from_header(header, report, mods), header["seed"])


def read_setup(
    config: FilePath | None, map: FilePath | MapText | None, rules: str | None, mods: Mods | None
) -> Setup:
    return Setup(read_inputs(config, map, rules, mods))


def setup_from_header(header: Mapping[str, Any], report: Report, mods: Mods | None) -> Setup:
    rules, config_report = header["rules"], Report(f"{report.source}: config")
    mods = mods_of(header, mods, report)
    if rules not in list(rule_sets(mods)):
        known = ", ".join(rule_sets(mods))
        raise report.error(f"this version knows {known}, and not {shorten(repr(rules))}", "rules")
    config = build_config(header.get("config"), config_report, rules, mods)
    map_text = MapText(header["map"], f"{report.source}: map")
    level_maps = level_maps_of(header.get("maps"), config, rules, report, mods)
    inputs = inputs_of(config, config_report, map_text, rules, mods, level_maps)
    leads_out = header.get("leads_out", False)
    if not isinstance(leads_out, bool):
        raise report.error("expected true or false", "leads_out")
    return Setup(inputs._replace(may_lead_out=leads_out))


def level_maps_of(
    given: object, config: Config, rules: str | None, report: Report, mods: Mods | None = None
) -> dict[str, MapText]:
    """Find the maps that the levels name in `given`, the `maps` of a log or of a test."""
    found = {}
    for name in _level_map_names(config, _named_rule_set(config, rules, mods)):
        rows = given.get(name) if isinstance(given, Mapping) else None
        if not (isinstance(rows, Sequence) and all(isinstance(row, str) for row in rows)):
            raise report.error(f"expected the rows of '{shorten(name)}', a level's map", "maps")
        found[name] = MapText(rows, f"{report.source}: maps: {shorten(name)}")
    return found


def read_inputs(
    config: FilePath | None, map: FilePath | MapText | None, rules: str | None, mods: Mods | None
) -> Inputs:
    chosen = rule_set_named(rules or NAMES[0], mods)
    path = bundled(chosen.default_config) if config is None else Path(config)
    report = Report(str(path))
    settings = read_config(path, report, rules, mods)
    if config is None and chosen.config_changes:
        report = Report(f"the config of the rules '{rules}'")
        settings = build_config(
            {**settings.to_dict(), **chosen.config_changes}, report, rules, mods
        )
    rule_set = _named_rule_set(settings, rules, mods)
    level_maps = {
        name: _read(find_beside(name, "map", path, report, f"levels[{index}]."))
        for name, index in _level_map_names(settings, rule_set).items()
    }
    if rule_set.generates_maps and settings.map:
        report.warn(f"not used: the {rule_set.name} rules make their own mazes", "map")
        settings = replace(settings, map=None)

    def own_map() -> MapText:
        if settings.map:
            return _read(find_beside(settings.map, "map", path, report))
        if level_maps:
            return next(iter(level_maps.values()))
        return MapText(generated_map(rule_set, 1, 0, 0), f"the rules '{rule_set.name}': level 1")

    if map is None:
        return inputs_of(settings, report, own_map(), rules, mods, level_maps)
    given = map if isinstance(map, MapText) else _read(Path(map))
    if level_maps and all(rule_set.level_source.map_names(settings)):
        report.warn(f"each names its own map, so none is played on {given.name}", "levels")
    # By the config's `map`, a log tells a first map that was given from one that was generated.
    named = replace(settings, map=settings.map or Path(given.name).name)
    inputs = inputs_of(named, report, given, rules, mods, level_maps)
    # The places in a bundled config's `arcade` section are right only for that config's own map.
    if config is None and settings.arcade and _parse(own_map(), None).rows != inputs.map_file.rows:
        return inputs._replace(config=replace(named, arcade=None))
    return inputs


def given_inputs(
    data: Mapping[str, Any], report: Report, map_text: MapText, maps: object, options: GameOptions
) -> Inputs:
    """The inputs of a test, whose config and maps are in no file."""
    config = build_config(data, report, options.rules, options.mods)
    level_maps = level_maps_of(maps, config, options.rules, Report("scenario"), options.mods)
    return inputs_of(config, report, map_text, options.rules, options.mods, level_maps)


def inputs_of(
    config: Config,
    report: Report,
    map_text: MapText,
    rules: str | None,
    mods: Mods | None,
    level_maps: Mapping[str, MapText] | None = None,
) -> Inputs:
    """Parse the maps, and choose the rule set that suits them all."""
    map_file = _parse(map_text, mods)
    files = {name: _parse(text, mods) for name, text in (level_maps or {}).items()}
    characters = _characters([map_file, *files.values()])
    powers = [mod.character for mod in listed(mods) if getattr(mod.kind, "power", False)]
    is_plain = characters.isdisjoint([*POWER_PELLETS, *NAMED_GHOSTS, *powers])
    rule_set = rule_set_named(rules or config.rules or CHOSEN_BY_MAP[0 if is_plain else 1], mods)
    used, unused = _used_and_unused(listed(mods), characters, rule_set)
    return Inputs(rule_set, config, report, map_file, used, files, unused, layers=layers_of(mods))


def with_lives_and_levels(
    inputs: Inputs, options: GameOptions, data: dict[str, Any], report: Report
) -> Inputs:
    """Change `data`, the config in its file's form, so that new values get the same checks."""
    if options.lives:
        data["numLives"] = options.lives
    if options.levels or options.level:
        inputs.rule_set.level_source.adjust_for_test(data, options.level, options.levels, None)
    rule_set = inputs.rule_set
    config = build_config(data, report, rule_set.name, options.mods)
    # A mod that is only on a dropped level's map is no longer part of the game, or of its digest.
    files = {name: inputs.level_maps[name] for name in _level_map_names(config, rule_set)}
    used, unused = _used_and_unused(
        inputs.mods, _characters([inputs.map_file, *files.values()]), rule_set
    )
    return inputs._replace(
        config=config, level_maps=files, mods=used, unused_mods=inputs.unused_mods + unused
    )


def _characters(files: list[MapFile]) -> set[str]:
    return set("".join(["".join(file.rows) for file in files]))


def _used_and_unused(
    mods: tuple[Mod, ...], characters: set[str], rule_set: RuleSet
) -> tuple[tuple[Mod, ...], tuple[Mod, ...]]:
    """Return the mods that the game has, and those to warn of because no map has them."""
    code = [
        mod
        for mod in mods
        if isinstance(mod.kind, Code) and (not mod.kind.rules or mod.kind.name == rule_set.name)
    ]
    has_own_maps = bool(code) and rule_set.generates_maps  # a later level may have any character

    def is_used(mod: Mod) -> bool:
        if isinstance(mod.kind, Code):
            return mod in code
        code_may_name_it = bool(code) and isinstance(mod.kind, ThingKind)
        return mod.character in characters or bool(mod.replaces) or has_own_maps or code_may_name_it

    used = tuple(filter(is_used, mods))
    if any(mod.replaces for mod in used):  # the map was not made for the other mods
        return used, ()
    off_maps = [mod for mod in mods if mod.character and mod.character not in characters]
    return used, tuple([m for m in off_maps if not (has_own_maps or (code and _is_added(m)))])


def _is_added(mod: Mod) -> bool:
    return isinstance(mod.kind, ThingKind) and mod.kind.moves


def _named_rule_set(config: Config, rules: str | None, mods: Mods | None) -> RuleSet:
    """The rule sets that a map can choose all read a config as the default one does."""
    return rule_set_named(rules or config.rules or NAMES[0], mods)


def _level_map_names(config: Config, rule_set: RuleSet) -> dict[str, int]:
    """Each map that a level names, with the index of the first level that does."""
    firsts: dict[str, int] = {}
    for index, name in enumerate(rule_set.level_source.map_names(config)):
        if name:
            firsts.setdefault(name, index)
    return firsts


def _read(file: Path) -> MapText:
    return MapText(read_text(file, "a map"), str(file))


def _parse(text: MapText, mods: Mods | None) -> MapFile:
    if isinstance(text.content, str):
        return parse_map(text.content, legend_of(mods), Report(text.name))
    return parse_rows(text.content, legend_of(mods), Report(text.name))


def legend_of(mods: Mods | None) -> Legend:
    """The characters that a map may have. They are the same under every rule set."""
    cast = rule_set_named(NAMES[0], None).cast
    return registry_of(cast, entities_of(listed(mods))).legend
