"""What the configs of all games have in common."""

import os
from pathlib import Path

from pacman.files.board_file import board_header
from pacman.files.problems import Report


def looks_like_config(text: str) -> bool:
    is_json = text.lstrip().startswith(("{", "[")) or '"numlives"' in text.lower()
    return is_json and not board_header(text)


def find_beside(name: str, key: str, config_path: Path, report: Report, within: str = "") -> Path:
    """Find the file that a config's `key` names. `within` is the path to the key: "levels[0].".

    Configs from Java projects name it from the project's root, or with a leading /.
    """
    written = Path(name.replace("\\", "/"))
    relative = written.relative_to(written.anchor)
    folder = config_path.parent
    places = dict.fromkeys([folder / relative, written, relative, folder / written.name])
    for place in places:
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            return place
    tried = ", ".join(dict.fromkeys(str(place.absolute()) for place in places))
    raise report.error(f"cannot find the {key} '{name}'; tried {tried}", within + key)
