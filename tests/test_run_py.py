"""run.py's care of .venv. Only pip is left out."""

import os
import runpy
import shutil
import subprocess
import sys

import pytest

from tests.support.files import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses a POSIX .venv")


def set_up(folder):
    """Run the set-up, and return its steps."""
    script, steps = runpy.run_path(str(folder / "run.py"))["set_up"].__globals__, []

    def run_step(*command):
        steps.append(command[2])
        if command[2] == "venv":
            subprocess.run([*command, "--without-pip"], check=True)
        return 0, ""

    script["run_step"] = run_step
    script["set_up"]()
    return steps


@pytest.fixture
def checkout(tmp_path):
    (folder := tmp_path / "checkout").mkdir()
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


def test_a_sound_venv_is_kept(checkout):
    assert (set_up(checkout), set_up(checkout)) == (["venv", "pip"], [])
    (checkout / "constraints.txt").write_text("")
    assert set_up(checkout) == ["pip"]


@pytest.mark.parametrize("change", ["upgraded", "gone", "moved", "half made"])
def test_a_broken_venv_is_made_again(checkout, change):
    set_up(checkout)
    venv = checkout / ".venv"
    (venv / "stale").touch()
    if change == "upgraded":
        config, now = venv / "pyvenv.cfg", f"version = 3.{sys.version_info.minor}."
        config.write_text(config.read_text().replace(now, "version = 3.10."))
    elif change == "gone":
        (venv / "bin/python").unlink()
        (venv / "bin/python").symlink_to("no-such-python")
    elif change == "moved":
        checkout = checkout.rename(checkout.with_name("elsewhere"))
    else:
        (venv / "installed-from").write_text("")
    assert (set_up(checkout), set_up(checkout)) == (["venv", "pip"], [])
    assert not (checkout / ".venv/stale").exists()


@pytest.mark.parametrize("linked", [False, True])
def test_a_venv_that_run_py_did_not_make_is_left_alone(checkout, linked, capsys):
    (theirs := checkout / ("other" if linked else ".venv")).mkdir()
    (file := theirs / ("installed-from" if linked else "notes")).write_text("mine")
    if linked:
        (checkout / ".venv").symlink_to(theirs)
    with pytest.raises(SystemExit):
        set_up(checkout)
    assert "was not made by run.py" in capsys.readouterr().err
    assert (list(theirs.iterdir()), file.read_text()) == ([file], "mine")


@pytest.mark.parametrize(
    ("output", "platform", "advice"),
    [
        ("ERROR: No matching distribution found for pygame>=2.6", "win-arm64", "Python for x64"),
        ("ERROR: Failed building wheel for pymunk", "linux-riscv64", "a wheel of pymunk for"),
        ("\nCollecting a\nCollecting b\nsubprocess-exited-with-error", "win32", "wheel of b for"),
        ("Retrying (Retry(total=0))\nNo matching distribution found for a", "win32", "network"),
        ("OSError: [Errno 28] No space left on device", "win32", "disk is full"),
        ("Something new", "win32", "See pip's message"),
    ],
)
def test_a_failed_install_is_blamed_on_its_cause(output, platform, advice):
    said = runpy.run_path(str(ROOT / "run.py"))["why_pip_failed"](output, "3.13.1", platform)
    assert advice in said
    assert ("network" in said) == (advice == "network")
