"""run.py's care of .venv. Only pip is left out."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.files import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses a POSIX .venv")


def set_up(folder, *arguments, pip_works=True):
    """Set up for a command, and return the steps: "venv", and what pip is asked to install."""
    script, steps = runpy.run_path(str(folder / "run.py"))["set_up"].__globals__, []

    def run_step(*command):
        if command[2] == "pip":
            steps.append(command[-1])
            return pip_works
        steps.append("venv")
        return subprocess.run([*command, "--without-pip"]).returncode == 0

    script["run_step"] = run_step
    script["set_up"](script["extras_for"](list(arguments)))
    return steps


@pytest.fixture
def checkout(tmp_path):
    (folder := tmp_path / "checkout").mkdir()
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


def test_a_sound_venv_is_kept(checkout):
    assert (set_up(checkout), set_up(checkout)) == (["venv", "."], [])
    (checkout / "constraints.txt").write_text("")
    assert set_up(checkout) == ["."]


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
    assert (set_up(checkout), set_up(checkout)) == (["venv", "."], [])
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
    ("command", "extra"),
    [
        ("test -k play", "test"),
        ("benchmark speed", "benchmark"),
        ("replay last --gif out.gif", "gif"),
        ("replay --gif=out.gif last", "gif"),
    ],
)
def test_an_extra_is_installed_when_a_command_first_needs_it(checkout, command, extra):
    assert set_up(checkout, "play", "--config", "test") == ["venv", "."]
    assert set_up(checkout, *command.split()) == [f".[{extra}]"]
    assert (set_up(checkout, *command.split()), set_up(checkout)) == ([], [])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert extra in project["optional-dependencies"]


def test_extras_add_up_until_the_dependencies_change(checkout):
    assert set_up(checkout, "test") == ["venv", ".[test]"]
    assert set_up(checkout, "benchmark") == [".[benchmark]"]
    assert (set_up(checkout, "test"), set_up(checkout)) == ([], [])
    (checkout / "constraints.txt").write_text("")
    assert (set_up(checkout), set_up(checkout, "test")) == (["."], [".[test]"])


def test_an_extra_that_failed_to_install_is_tried_again_and_play_goes_on(checkout, capsys):
    set_up(checkout)
    with pytest.raises(SystemExit):
        set_up(checkout, "test", pip_works=False)
    assert "See pip's message" in capsys.readouterr().err
    assert (set_up(checkout), set_up(checkout, "test")) == ([], [".[test]"])
