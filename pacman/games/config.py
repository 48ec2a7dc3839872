"""The small games' configs. They are flat, and written in JSON or Java's `.properties`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from pacman.files.config import CONFIG_FORMAT, check_format
from pacman.files.problems import InputError, Report, shorten
from pacman.files.text_file import read_text
from pacman.files.validation import JsonObject, JsonRecord, json_key, keys_of, parse_json


class SmallConfig(JsonRecord):
    """A game's subclass adds its keys. Every key has a default, so a file can leave any out."""

    format: int = json_key(least=1, default=CONFIG_FORMAT)
    game: str | None = json_key(default=None)


Config = TypeVar("Config", bound=SmallConfig)


def game_named_in(text: str) -> str | None:
    """Return the value of a config's `game` key, in either format."""
    if _is_json(text):  # the JSON may be broken, and its game's reader then says where
        names = re.findall(r'"game"\s*:\s*"([^"\n]*)', text, re.IGNORECASE)
    else:
        names = [value for key, value in _properties_in(text) if key.lower() == "game"]
    return (names[0].strip().lower() or None) if names else None


def has_config_keys(text: str) -> bool:
    """Tell a small game's config, in either format, from its map."""
    if re.search(r"[{=]|^[ \t]*(map|game)[ \t]*:", text, re.MULTILINE):
        return True
    if re.search(r"^[^#!\n]*\d[ \t]*[:\uff1a][ \t]*\d", text, re.MULTILINE):
        return False  # it has points outside comments, so any words are a map's title
    return any(key.lower() in ("map", "game") for key, _ in _properties_in(text))


def read_small_config(config_class: type[Config], game: str, path: Path, report: Report) -> Config:
    text = read_text(path, "a config")
    data = parse_json(text, report) if _is_json(text) else _parse_properties(text, report)
    return build_small_config(config_class, game, data, report)


def build_small_config(
    config_class: type[Config], game: str, data: object, report: Report
) -> Config:
    own_keys = [key for key in keys_of(config_class) if key not in keys_of(SmallConfig)]

    def wrong_game(found: str = "") -> InputError:
        keys = ", ".join(own_keys)
        return report.error(f"{found}expected a config for {game}, with any of these keys: {keys}")

    if not isinstance(data, Mapping):
        raise wrong_game()
    top = {key.strip().lower(): value for key, value in data.items()}
    check_format(top.pop("format", None), report)
    named = str(top.pop("game", None) or "").strip().lower()
    if named and named != game:
        raise wrong_game(f"this config is for '{shorten(named)}'; ")
    spellings = [key.lower() for key in own_keys]
    has_own_key = any(bool(get_close_matches(shorten(key), spellings, n=1)) for key in top)
    if not named and top and (not has_own_key or "numlives" in top):
        raise wrong_game()
    config = config_class.checked(data, report)
    check_format(config.format, report)
    return replace(config, game=game)


def _is_json(text: str) -> bool:
    """Tell whether a text is meant as JSON. It may begin with a comment or a Markdown fence."""
    return text.lstrip().startswith(("{", "[", "/", "`"))


def _properties_in(text: str) -> list[tuple[str, str]]:
    """Read any text as `.properties`. Bad Unicode escapes are left for `_parse_properties`."""
    import javaproperties

    mended = re.sub(r"\\u(?![0-9a-fA-F]{4})", r"\\_", text)
    return javaproperties.loads(mended, object_pairs_hook=list)


def _parse_properties(text: str, report: Report) -> JsonObject:
    import javaproperties  # imported late, because only this format needs it

    try:
        pairs = javaproperties.loads(text, object_pairs_hook=list)
    except javaproperties.InvalidUEscapeError as error:
        line = text.count("\n", 0, text.find(error.escape)) + 1
        cause = f"'{error.escape}' is no Unicode escape; write a backslash as \\\\"
        raise report.error(cause, f"line {line}") from None
    return JsonObject([(key, _list_or_text(value)) for key, value in pairs])


def _list_or_text(value: str) -> object:
    with suppress(ValueError, RecursionError):
        if value.startswith("["):
            return json.loads(value, parse_int=float)
    return value
