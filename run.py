#!/usr/bin/env python3
"""Run pacman-bus from a checkout: `run.py [ARGS]` plays, `run.py test [ARGS]` runs the tests,
and `run.py benchmark [ARGS]` measures.

Installs in `.venv` what a command needs, when it is first needed.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Marks a .venv as ours. It is empty until the first set-up has finished, and then holds the
# fingerprint and the extras that are installed.
STAMP = VENV / "installed-from"


def fail(message: str) -> None:
    print("run.py: " + message, file=sys.stderr)
    sys.exit(2)


def fingerprint() -> str:
    """Covers the folder too, because the installed package points at it."""
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *recipe])).hexdigest()


def run_step(*command: str) -> bool:
    """Return whether the command succeeded. The user sees only its standard error."""
    quiet = subprocess.DEVNULL
    return subprocess.run(command, cwd=ROOT, stdin=quiet, stdout=quiet).returncode == 0


def install(extras: "list[str]") -> None:
    project = ".[" + ",".join(extras) + "]" if extras else "."
    if not run_step(
        *(str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"),
        *("--constraint", "constraints.txt", "--editable", project),
    ):
        fail("could not set up .venv. See pip's message above, and run this again.")


def venv_setting(name: str) -> str:
    text = (VENV / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
    found = re.search("^" + name + " = (.*)", text, re.MULTILINE)
    return found.group(1) if found else ""


def python_works() -> bool:
    """Whether .venv's Python starts, and is still the version that its packages are for."""
    ask = [str(PYTHON), "-I", "-S", "-c", "import sys; print(*sys.version_info[:2])"]
    try:
        answer = subprocess.run(ask, stdin=subprocess.DEVNULL, capture_output=True).stdout
        return answer.split() == venv_setting("version").encode().split(b".")[:2]
    except OSError:
        return False


def make_venv() -> None:
    """Make .venv anew. The stamp stays, so that a half-made .venv is still known to be ours."""
    python = sys.executable
    if VENV in Path(python).parents:  # .venv is activated, and this link is about to go
        python = os.path.realpath(python)
    if VENV in Path(python).parents:
        fail(
            ".venv must be made again, but its Python is in use. Deactivate it, and run this again."
        )
    VENV.mkdir(exist_ok=True)
    STAMP.write_text("")
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry != STAMP:
            entry.unlink()
    if not run_step(python, "-m", "venv", str(VENV)):
        fail("could not set up .venv. On Debian and Ubuntu, install python3-venv.")


def set_up(extras: "list[str]") -> None:
    stamp = STAMP.read_text().split() if STAMP.exists() else None
    works = bool(stamp) and python_works()
    installed = stamp[1:] if stamp and works and stamp[0] == fingerprint() else None
    if installed is not None and set(extras) <= set(installed):
        return
    # A .venv that has moved needs making again, because its scripts name the old folder.
    reusable = works and str(VENV) in venv_setting("command")
    is_anothers = VENV.is_symlink() or (stamp is None and VENV.exists() and any(VENV.iterdir()))
    if is_anothers and not reusable:
        fail(
            f"{VENV} was not made by run.py, which leaves it alone. Rename or delete it, "
            "or install pacman-bus there yourself and run `python -m pacman`."
        )
    if stamp and not works:
        print("The Python that .venv was made with has changed or gone.", file=sys.stderr)
    needed = "the packages for " + " and ".join(extras) if extras else "the game's packages"
    print(f"Installing {needed} in .venv; this happens once.", file=sys.stderr)
    if not reusable:
        make_venv()
        installed = None
    install(extras)
    STAMP.write_text(" ".join([fingerprint(), *(installed or []), *extras]))


def extras_for(arguments: "list[str]") -> "list[str]":
    """Return the extras of pyproject.toml that the command needs."""
    if arguments[:1] in (["test"], ["benchmark"]):
        return arguments[:1]
    return ["gif"] if any(word.partition("=")[0] == "--gif" for word in arguments) else []


def launcher() -> "list[str]":
    """Return the words that start this script, for the commands that the program prints."""
    for name in ("python3", "python", Path(sys.executable).name):
        found = shutil.which(name)
        if found and os.path.realpath(found) == os.path.realpath(sys.executable):
            return [name, sys.argv[0]]
    return [sys.executable, sys.argv[0]]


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
        set_up(extras_for(sys.argv[1:]))
        if sys.argv[1:2] == ["test"]:
            os.chdir(ROOT)
            # Many containers set this. Each of the tests' subprocesses would compile all our code.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            # A later `-n 0` overrides this.
            hand_over("pytest", "-n", "auto", "--dist", "worksteal", *sys.argv[2:])
        elif sys.argv[1:2] == ["benchmark"]:
            os.environ["PYTHONPATH"] = str(ROOT)
            hand_over("benchmarks", *sys.argv[2:])
        else:
            os.environ["PACMAN_BUS_LAUNCHER"] = json.dumps(launcher())
            hand_over("pacman", *sys.argv[1:])
    except OSError as error:
        fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
