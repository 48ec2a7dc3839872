import os

import pytest

from pacman import InputError
from pacman.logbook.housekeeping import drop_oldest_logs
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


def ours(number):
    return f"pacman-20260101-00000{number}.jsonl"


def left(folder):
    return {path.name for path in folder.iterdir()}


def test_the_oldest_logs_go_until_the_folder_is_under_the_limit(add, tmp_path):
    *_, newest = (add(ours(number)) for number in (3, 1, 2, 4))
    drop_oldest_logs(tmp_path, keep=newest, limit=300)
    assert left(tmp_path) == {ours(2), ours(4)}


def test_other_files_count_but_never_go(add, tmp_path):
    others = [add("notes.txt", "mine"), add("renamed.jsonl"), add(ours(1), "mine"), add(ours(2))]
    (tmp_path / ours(3)).mkdir()
    add(ours(4))
    drop_oldest_logs(tmp_path, keep=others[-1], limit=450)
    assert left(tmp_path) == {path.name for path in others} | {ours(3)}


def test_logs_are_not_dropped_in_vain_for_one_huge_file(add, tmp_path):
    add("film.mp4", "mine", size=5000)
    add(ours(1))
    drop_oldest_logs(tmp_path, keep=add(ours(2)), limit=300)
    assert left(tmp_path) == {"film.mp4", ours(1), ours(2)}


def test_a_log_that_is_being_written_or_read_stays(add, tmp_path):
    with open_new_log(tmp_path, "pacman") as playing, read_log(add(ours(1))):
        playing.write(HEADER)
        playing.flush()
        drop_oldest_logs(tmp_path, keep=tmp_path / "none", limit=1)
        assert len(left(tmp_path)) == 2
    drop_oldest_logs(tmp_path, keep=tmp_path / "none", limit=1)
    assert not left(tmp_path)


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
