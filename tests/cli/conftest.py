from typing import NamedTuple

import pytest

from pacman.cli import game_run, main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs the command line in this process, with its default log folder in `tmp_path`."""
    monkeypatch.setattr(game_run, "log_folder", lambda: tmp_path / "logs")

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as ending:
            status = ending.code
        return Result(status, *capsys.readouterr())

    return run
