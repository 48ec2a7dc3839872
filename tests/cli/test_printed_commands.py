"""A command that we print does, when it is pasted, what it says."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pacman.core import shell
from tests.support.files import ROOT

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
AWKWARD = "-- a'\"\\$`%!&;*?~#=,(){}<>|^\t\n\r\x1b\x7f\x9b\u3000\xa0\u202e\u200d迷é"


def pasted(line, folder, **variables):
    env = {**os.environ, "PYTHONPATH": str(ROOT), **variables}
    done = subprocess.run(line, shell=True, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, (line, done.stderr)
    return done.stdout


@posix_only
def test_sh_opens_the_same_file_whatever_its_name(tmp_path, monkeypatch):
    chance = random.Random(15)
    letters = AWKWARD + "\udcff" * (sys.platform == "linux")  # a byte that is not UTF-8
    names = sorted({"".join(chance.choices(letters, k=chance.randint(1, 6))) for _ in range(300)})
    for number, name in enumerate(names):
        (tmp_path / name).write_text(str(number))
    reader = (
        "import argparse, pathlib; parser = argparse.ArgumentParser(); "
        "parser.add_argument('files', nargs='*', type=pathlib.Path); "
        "print(*(file.read_text() for file in parser.parse_args().files))"
    )
    monkeypatch.setattr(shell, "_program", lambda: [sys.executable, "-c", reader])
    line = shell.command(*map(Path, names))
    assert pasted(line, tmp_path).split() == list(map(str, range(len(names))))


def joined_on_windows(words, variable, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "environ", {variable: "x"})
        return shell.join(words)


@pytest.mark.parametrize(
    ("word", "cmd", "powershell"),
    [
        (r"C:\logs\a-1.jsonl", r"C:\logs\a-1.jsonl", r"C:\logs\a-1.jsonl"),
        (r"C:\My logs\a.jsonl", r'"C:\My logs\a.jsonl"', r"'C:\My logs\a.jsonl'"),
        ("101:up,140:left", "101:up,140:left", "'101:up,140:left'"),  # or it would be a list
        ("a&b", "a^&b", "'a&b'"),
        ("%OS%", "^%OS^%", "'%OS%'"),
        ("$a's", "$a's", "'$a''s'"),
        ("a\u3000b", '"a\u3000b"', "'a\u3000b'"),
        ("", '""', "''"),
    ],
)
def test_each_windows_shell_has_its_own_quotes(word, cmd, powershell, monkeypatch):
    assert joined_on_windows(["x", word], "PROMPT", monkeypatch) == f"x {cmd}"
    assert joined_on_windows(["x", word], "NEITHER", monkeypatch) == f"x {powershell}"


@pytest.mark.parametrize(
    ("variable", "line"),
    [("PROMPT", '"a b" c'), ("MSYSTEM", "'a b' c"), ("NEITHER", "& 'a b' c")],
)
def test_on_windows_the_environment_tells_which_shell_it_is(variable, line, monkeypatch):
    assert joined_on_windows(["a b", "c"], variable, monkeypatch) == line


def test_a_value_is_never_taken_for_a_flag():
    line = shell.command("simulate", ("--seed", -5), ("--ghost", "-x"), ("--mods", None))
    assert line == "pacman-bus simulate --seed=-5 --ghost=-x"


@posix_only
@pytest.mark.parametrize("name", ["-a.txt", "a\u3000b", "it's $a"])
def test_a_suggestion_runs_with_nothing_on_the_path(name, ambush_log, tmp_path):
    shutil.copy(ambush_log, tmp_path / name)
    first = shell.join([sys.executable, "-m", "pacman", "explain", f"./{name}/"])
    out = pasted(first, tmp_path, PATH="")
    pasted(next(line for line in out.split("\n") if "--test" in line), tmp_path, PATH="")
    assert "def test_" in (tmp_path / "test_death.py").read_text(encoding="utf-8")


@posix_only
def test_a_suggestion_shows_a_names_control_codes_as_text(cli, ambush_log, tmp_path):
    out = cli("explain", shutil.copy(ambush_log, tmp_path / "\x1b[2J")).out
    assert "\x1b" not in out
    assert "\\x1b[2J' --death 1" in out


def test_after_run_py_a_suggestion_names_run_py(ambush_log, tmp_path):
    env = {**os.environ, shell.LAUNCHER_VARIABLE: json.dumps(["python3", "run.py"])}
    command = [sys.executable, "-m", "pacman", "explain", ambush_log]
    out = subprocess.run(command, env=env, capture_output=True, text=True).stdout
    assert "\n  python3 run.py explain " in out
