import os
from collections.abc import Mapping
from pathlib import Path

from pacman.settings.config import CONFIG_FORMAT, FRAME_SECONDS, Config, to_frames
from pacman.settings.json_text import parse_json
from pacman.settings.problems import Report
from pacman.settings.text_file import read_text
from pacman.settings.validation import clean_object

EXPECTED = 'expected a Pac-Man config: a JSON object with "map", "numLives" and "levels"'


def looks_like_config(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) or '"numlives"' in text.lower()


def read_config(path: Path, report: Report) -> Config:
    text = read_text(path, "a config")
    if "{" not in text:
        raise report.error(EXPECTED)
    return build_config(parse_json(text, report), report)


def build_config(data: object, report: Report) -> Config:
    """A Config from parsed JSON."""
    if not isinstance(data, Mapping):
        raise report.error(EXPECTED)
    top = {key.strip().lower(): value for key, value in data.items()}
    if not top.keys() & {"map", "numlives", "levels"}:
        raise report.error(EXPECTED)
    _check_format(top.get("format"), report)  # first: a newer format may have other keys
    config = Config.from_dict(clean_object(Config, data, report))
    _check_format(config.format, report)
    for index, level in enumerate(config.levels):
        if to_frames(level.mode_lengths.chase) == to_frames(level.mode_lengths.scatter) == 0:
            raise report.error(
                f"chase and scatter both last 0 frames; give one at least {FRAME_SECONDS} seconds",
                f"levels[{index}].modeLengths",
            )
    return config


def _check_format(number: object, report: Report) -> None:
    if isinstance(number, int | float) and number > CONFIG_FORMAT:
        raise report.error(
            f"this version reads config format {CONFIG_FORMAT} only; upgrade pacman-bus", "format"
        )


def find_map(config: Config, config_path: Path, report: Report) -> Path:
    """Configs from Java projects name their map from the project's root, or with a leading /."""
    written = Path(config.map.replace("\\", "/"))
    relative = written.relative_to(written.anchor)
    folder = config_path.parent
    places = dict.fromkeys([folder / relative, written, relative, folder / written.name])
    for place in places:
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            return place
    tried = ", ".join(dict.fromkeys(str(place.absolute()) for place in places))
    raise report.error(f"cannot find the map '{config.map}'; tried {tried}", "map")
