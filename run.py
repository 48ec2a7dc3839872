#!/usr/bin/env python3
"""Run pacman-bus from a checkout: `run.py [ARGS]` plays, `run.py test [ARGS]` runs the tests,
and `run.py benchmark [ARGS]` measures.

Sets up `.venv` on first use, and again when the dependencies change.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed-from"


def fail(message: str) -> None:
    print("run.py: " + message, file=sys.stderr)
    sys.exit(2)


def fingerprint() -> str:
    """Covers the folder too, because the installed package points at it."""
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *recipe])).hexdigest()


def set_up_step(advice: str, *command: str) -> None:
    # Standard output belongs to the program: it may be asked for pure JSON.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        fail("could not set up .venv. " + advice)


def install(extra: str) -> None:
    set_up_step(
        "See pip's message above; the first run needs a network connection.",
        *(str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--constraint", "constraints.txt", "--editable", ".[" + extra + "]"),
    )


def set_up() -> None:
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == fingerprint():
        return
    print("Setting up .venv; this happens once and takes about a minute.", file=sys.stderr)
    if not (PYTHON.exists() and STAMP.exists()):  # new, half made, or its Python is gone
        set_up_step(
            "Is this folder writable? On Debian and Ubuntu, install python3-venv.",
            *(sys.executable, "-m", "venv", "--clear", str(VENV)),
        )
    install("test")
    STAMP.write_text(fingerprint())


def hand_over(*arguments: str) -> None:
    # -P keeps a `pacman` folder in the working directory from shadowing ours.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no real exec. The child gets Ctrl-C too, and needs time to close its log.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        fail("pacman-bus needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    try:
        set_up()
        if sys.argv[1:2] == ["test"]:
            os.chdir(ROOT)
            hand_over("pytest", "-n", "auto", *sys.argv[2:])  # a later `-n 0` overrides this
        elif sys.argv[1:2] == ["benchmark"]:
            install("benchmark")
            os.environ["PYTHONPATH"] = str(ROOT)
            hand_over("benchmarks", *sys.argv[2:])
        else:
            hand_over("pacman", *sys.argv[1:])
    except OSError as error:
        fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
