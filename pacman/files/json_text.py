"""Parsing JSON that people have typed, with a clear message for each common mistake."""

import json

from pacman.files.problems import Report, place_in

CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"


class JsonObject(dict[str, object]):
    """A dict that also keeps all its pairs, so that a repeated key can be reported."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def parse_json(text: str, report: Report) -> object:
    try:
        # Read as a float, a huge integer becomes infinite. Validation then names its key.
        return json.loads(text, object_pairs_hook=JsonObject, parse_int=float)
    except json.JSONDecodeError as error:
        position, cause = _diagnose(text, error)
        raise report.error(f"not valid JSON: {cause}", place_in(text, position)) from None
    except RecursionError:
        raise report.error("the JSON is nested far too deeply for a config") from None


def _diagnose(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    """Return the position of the mistake, and its cause in plain words."""
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    trailing_comma = "a trailing comma; remove it"
    if rest.startswith(("]", "}")) and before.endswith(","):
        return len(before) - 1, trailing_comma
    if "trailing comma" in error.msg:  # from Python 3.13, which points at the comma itself
        return error.pos, trailing_comma
    if rest.startswith(("//", "/*", "#")):
        return error.pos, "a comment, which JSON does not allow; remove it"
    if rest.startswith(tuple(CURLY_QUOTES)):
        return error.pos, 'curly quotes; use straight ones (")'
    if rest.startswith("'"):
        return error.pos, 'single quotes; use double ones (")'
    if rest.startswith("```"):
        return error.pos, "a Markdown fence; remove the lines with ```"
    if before.endswith("}") and rest.startswith("---"):
        return error.pos, "a line of dashes; if this is a pacai board, it is a map and not a config"
    if before.endswith("}") and rest.startswith("%"):
        return error.pos, "a maze; if this is a pacai board, put a line --- above the maze"
    if "escape" in error.msg:
        return error.pos, "a single backslash; write / or \\\\ instead"
    if not rest.strip():
        return error.pos, "the file ends too soon; is a closing bracket missing?"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return error.pos, cause[0].lower() + cause[1:]
