"""Removing the user's folders from what is sent to other people: logs, and what is made of them."""

import re
from collections.abc import Mapping
from itertools import count
from pathlib import PureWindowsPath  # it takes both / and \ for separators
from typing import Any

_FILE_KEYS = ("map", "food", "background")  # of any game's config

_ROOT = r"(?:[A-Za-z]:[/\\]|\\\\|(?:~|\.\.?)?/)[/\\]*+"
_SAME_PATH = rf"(?![\s(\[=]'?{_ROOT})"  # a name may hold spaces, but not the next path's start
_FOLDER = rf"""(?!\s)(?:{_SAME_PATH}[^/\\"\n:]|:(?=\w)){{1,255}}+[/\\]++"""
_NAME = rf"""(?:{_SAME_PATH}[^/\\"'\n:,)]|'(?=\w))*"""
_ABSOLUTE = re.compile(rf"(?<![\w)\]./\\]){_ROOT}(?:{_FOLDER})+{_NAME}")
_RELATIVE = re.compile(
    r"""(?<=["'])(?:[\w. -]++[/\\]++)+(?=[\w. -]+\.\w+["'])"""  # in quotes
    rf"|(?:(?<=: )|(?<=\(in ))(?:{_FOLDER})+(?=[^/\\\n]+\.py[:,] line)"  # as `failure_of` has it
)
# Unquoted, and not in a traceback's indented source, where a/b.c is a division.
_BARE = re.compile(r"^( {4}.*)|(?<![\w./\\-])(?:[\w.-]++[/\\]++)+(?=[\w-]+\.[a-z])", re.MULTILINE)
# A line is taken for source if it is indented, unless it lists a path or is an exception group's.
_SOURCE = re.compile(rf" {{4}}(?! *(?:[|+-] |{_ROOT}\S))")
_STRING_OR_COMMENT = re.compile(r""""[^"]*"?|'[^']*'?|#.*""")
_QUOTED = r"""b?(?:'([^'\n]*)'|"([^"\n]*)")"""
_OS_ERROR = re.compile(rf"\[(?:Errno|WinError) \d+\] [^:\n]*: {_QUOTED}(?: -> {_QUOTED})?")


def line_without_folders(line: Mapping[str, Any]) -> dict[str, Any]:
    """Return a copy of a log's line. Only `game_started` and `stopped` can hold folders."""
    clean = dict(line)
    if isinstance(error := line.get("error"), str):
        clean["error"] = text_without_folders(error)
    names: dict[str, str] = {}
    if "config" in line:
        clean["config"] = _with_file_names(line["config"], names)
    if isinstance(maps := line.get("maps"), Mapping):
        clean["maps"] = {_file_name(path, names): rows for path, rows in maps.items()}
    return clean


def text_without_folders(text: str) -> str:
    """Cut each path in a traceback or a message down to its file's name."""
    # An OSError's `filename` is known to be a path, whatever it looks like and wherever it recurs.
    paths = {path for found in _OS_ERROR.findall(text) for path in found}
    for path in sorted(paths, key=len, reverse=True):
        if len(PureWindowsPath(path).parts) > 1:
            text = re.sub(
                rf"(?<![\w./\\]){re.escape(path)}(?![\w/\\])", _name_unless_a_folder, text
            )
    lines = (
        _STRING_OR_COMMENT.sub(lambda found: _cut_paths(found[0]), line)
        if _SOURCE.match(line)
        else _cut_paths(line)
        for line in text.split("\n")
    )
    return _BARE.sub(r"\1", "\n".join(lines))


def _cut_paths(text: str) -> str:
    return _RELATIVE.sub("", _ABSOLUTE.sub(_name_unless_a_folder, text))


def _name_unless_a_folder(found: re.Match[str]) -> str:
    path = PureWindowsPath(found[0])
    is_file = re.search(r"\w\.\w", path.name) and path.parent.name not in ("home", "Users")
    return path.name if is_file else "..."


def _with_file_names(value: object, names: dict[str, str], key: str = "") -> object:
    if isinstance(value, Mapping):
        return {key: _with_file_names(item, names, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_file_names(item, names) for item in value]
    return _file_name(value, names) if key in _FILE_KEYS and isinstance(value, str) else value


def _file_name(path: str, names: dict[str, str]) -> str:
    """`names` holds the earlier paths' names, so that two files of one name stay distinct."""
    if path not in names:
        name, taken = PureWindowsPath(path).name.strip() or "file", set(names.values())
        choices = (f"{name} ({number})" if number > 1 else name for number in count(1))
        names[path] = next(choice for choice in choices if choice not in taken)
    return names[path]
