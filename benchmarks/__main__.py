import argparse
import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from pacman import InputError, load_game
from pacman.files.locations import bundled

SECTIONS = (
    "speed",
    "training",
    "scaling",
    "bots",
    "debugging",
    "escapes",
    "hunts",
    "drawing",
    "desktop",
    "memory",
)


def run_section(name: str, config: Path) -> None:
    section = import_module(f"benchmarks.{name}")
    print(f"{name}: {section.__doc__} [Python {platform.python_version()}, {config}]", flush=True)
    for finding in section.measure(config):
        print(f"  {finding}", flush=True)


def course_config() -> Path:
    """The course's own is not ours to ship."""
    sample = Path(os.environ.get("PACMAN_SAMPLES", os.devnull), "course", "config.json")
    return sample if sample.is_file() else bundled("config.json")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py benchmark", description="Measure pacman-bus.")
    names = ", ".join(SECTIONS)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{names} (default: all)")
    parser.add_argument(
        "--config",
        type=Path,
        default=course_config(),
        metavar="FILE",
        help="for the course rules (default: the course's in PACMAN_SAMPLES, or else ours)",
    )
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"unknown section '{unknown[0]}'; choose from: {names}")
    try:
        load_game(options.config, rules="course")
    except InputError as problem:
        parser.error(str(problem))
    if len(options.sections) == 1:
        run_section(options.sections[0], options.config)
        return
    for name in options.sections or SECTIONS:
        # A process each, so that none inherits another's memory or display.
        command = [sys.executable, "-m", "benchmarks", name, "--config", str(options.config)]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
