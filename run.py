#!/usr/bin/env python3
"""Run pacman-bus from a checkout: `run.py [ARGS]` plays, `run.py test [ARGS]` runs the tests,
and `run.py benchmark [ARGS]` measures.

Sets up `.venv` on first use, and again when the dependencies, its Python or this folder change.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed-from"  # marks a .venv as ours; it is empty until the set-up has finished

# What pip prints when it cannot reach its index, and when a package has no wheel that fits.
NO_NETWORK = r"Retrying \(Retry|ConnectionError|ProxyError|SSLError|Read timed out|HTTP error \d"
NO_WHEEL = (
    r"No matching distribution found for ([\w.-]+)",
    r"The user requested \(constraint\) ([\w.-]+)",
    r"Failed (?:building wheel for|to build) '?(?!installable|file:)([\w.-]+)",
    r"(?s)\A.*\nCollecting ([\w.-]+).*subprocess-exited-with-error",  # the last that it began
)


def fail(message: str) -> None:
    print("run.py: " + message, file=sys.stderr)
    sys.exit(2)


def fingerprint() -> str:
    """Covers the folder too, because the installed package points at it."""
    recipe = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *recipe])).hexdigest()


def run_step(*command: str) -> "tuple[int, str]":
    """Return the command's status and all its output. The user sees only its standard error."""
    errors = ""
    with tempfile.TemporaryFile("w+", errors="replace") as progress:
        with subprocess.Popen(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=progress,
            stderr=subprocess.PIPE,
            errors="replace",
        ) as step:
            for line in step.stderr or ():
                sys.stderr.write(line)
                errors += line
        progress.seek(0)
        return step.returncode, progress.read() + errors


def why_pip_failed(output: str, version: str, platform: str) -> str:
    if "[Errno 28]" in output:
        return "The disk is full. Free some space, and run this again."
    if re.search(NO_NETWORK, output):
        return "pip could not reach its package index. Check the network, and run this again."
    names = [name for pattern in NO_WHEEL for name in re.findall(pattern, output)]
    if not names:
        return "See pip's message above."
    name = names[0]
    cause = f"pip could neither find nor build a wheel of {name} for Python {version} on {platform}"
    if platform == "win-arm64":
        return f"{cause}. Install Python for x64, which Windows on ARM also runs, and use that."
    return (
        f"{cause}. Install what pip's message above asks for, "
        "or delete .venv and use another Python, such as a 64-bit CPython 3.13."
    )


def install(extra: str) -> None:
    status, output = run_step(
        *(str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"),
        *("--constraint", "constraints.txt", "--editable", ".[" + extra + "]"),
    )
    if status:
        cause = why_pip_failed(output, venv_setting("version"), sysconfig.get_platform())
        fail("could not set up .venv. " + cause)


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
    if run_step(python, "-m", "venv", str(VENV))[0]:
        fail("could not set up .venv. On Debian and Ubuntu, install python3-venv.")


def set_up() -> None:
    stamp = STAMP.read_text() if STAMP.exists() else None
    works = bool(stamp) and python_works()
    if works and stamp == fingerprint():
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
    print("Setting up .venv; this happens once and takes about a minute.", file=sys.stderr)
    if not reusable:
        make_venv()
    install("test")
    STAMP.write_text(fingerprint())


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
        set_up()
        if sys.argv[1:2] == ["test"]:
            os.chdir(ROOT)
            hand_over("pytest", "-n", "auto", *sys.argv[2:])  # a later `-n 0` overrides this
        elif sys.argv[1:2] == ["benchmark"]:
            install("benchmark")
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
