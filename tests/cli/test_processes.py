"""Tests that need to run the program in a separate process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.files import ROOT, read_log


def python(*words, stdout=subprocess.PIPE, **env):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | env, stdout=stdout, stderr=subprocess.PIPE, text=True
    )


def test_simulate_check_and_scenario_do_not_import_pygame():
    done = python(
        "-c",
        "import sys, pacman.testing; from pacman.cli import main;"
        "assert main(['simulate', '--frames', '200', '--no-log']) == 0;"
        "assert main(['check', 'config/config.json']) == 0;"
        "assert 'pygame' not in sys.modules",
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_importing_pygame_prints_no_warning(write):
    """pygame imports pkg_resources, and some versions of that warn."""
    noisy = write("pkg_resources.py", "import warnings; warnings.warn('old'); raise ImportError")
    done = python(
        "-W", "always", "-c", "import pacman.app.screens.title", PYTHONPATH=str(noisy.parent)
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_log_does_not_depend_on_the_hash_seed(tmp_path):
    for seed in "12":
        flags = ("--frames", 700, "--log", tmp_path / seed)
        python("-m", "pacman", "simulate", *flags, PYTHONHASHSEED=seed)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_process_that_is_killed_has_logged_every_finished_frame(tmp_path):
    python(
        "-c",
        "import os, sys; from pacman.bus import *; from pacman.cli import main;"
        "EventBus().subscribe(FrameAdvanced, lambda f: f.frame == 9 and os._exit(9));"
        "main(['simulate', '--log', sys.argv[1]])",
        tmp_path / "log",
    )
    assert read_log(tmp_path / "log")[-1]["frame"] == 9


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_is_one_message():
    with Path("/dev/full").open("w") as full:
        done = python("-m", "pacman", "check", "config/map.txt", stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (70, 1)
    assert "cannot write to standard output" in done.stderr
