import os

import pytest
from pacman.logbook.housekeeping import drop_oldest_logs

from pacman import InputError
from pacman.logbook.log_file import open_log, open_new_log
from pacman.logbook.reader import read_log

HEADER = '{"event": "game_started", "frame": 0, "format": 1}\n'


@pytest.fixture
def add(write):
    """Adds a file of 100 bytes, newer than the last."""
    added = []

    def add_file(name, start=HEADER, size=100):
        added.append(write(name, start.ljust(size)))
        os.utime(added[-1], (len(added), len(added)))
        return added[-1]

    return add_file


def log_name(number):
    return f"pacman-20260101-00000{number}.jsonl"


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_the_oldest_logs_are_deleted_until_the_folder_is_under_the_limit(add, tmp_path):
    *_, newest = (add(log_name(number)) for number in (3, 1, 2, 4))
    drop_oldest_logs(tmp_path, keep=newest, limit=300)
    assert names_in(tmp_path) == {log_name(2), log_name(4)}


def test_other_files_count_but_are_never_deleted(add, tmp_path):
    others = [
        add("notes.txt", "mine"),
        add("renamed.jsonl"),
        add(log_name(1), "mine"),
        add(log_name(2)),
    ]
    (tmp_path / log_name(3)).mkdir()
    add(log_name(4))
    drop_oldest_logs(tmp_path, keep=others[-1], limit=450)
    assert names_in(tmp_path) == {path.name for path in others} | {log_name(3)}


def test_no_log_is_deleted_if_other_files_alone_pass_the_limit(add, tmp_path):
    add("film.mp4", "mine", size=5000)
    add(log_name(1))
    drop_oldest_logs(tmp_path, keep=add(log_name(2)), limit=300)
    assert names_in(tmp_path) == {"film.mp4", log_name(1), log_name(2)}


def test_a_log_that_is_being_written_or_read_stays(add, tmp_path):
    with open_new_log(tmp_path, "pacman") as playing, read_log(add(log_name(1))):
        playing.write(HEADER)
        playing.flush()
        drop_oldest_logs(tmp_path, keep=tmp_path / "none", limit=1)
        assert len(names_in(tmp_path)) == 2
    drop_oldest_logs(tmp_path, keep=tmp_path / "none", limit=1)
    assert not names_in(tmp_path)


def test_two_games_never_share_a_named_log(tmp_path):
    with open_log(tmp_path / "log") as first:
        first.write(HEADER)
        first.flush()
        with pytest.raises(InputError, match="in use"):
            open_log(tmp_path / "log")
    assert (tmp_path / "log").read_text() == HEADER


@pytest.mark.parametrize("text", ["{", '{"event": "game_started", "by": "another program"}\n'])
def test_a_file_that_only_resembles_a_log_is_not_replaced(write, text):
    with pytest.raises(InputError, match="not a pacman-bus log"):
        open_log(write("file", text))
