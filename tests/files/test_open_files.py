"""Files that are open or read-only. Windows is stricter about them than POSIX is."""

import time
from contextlib import suppress

import pytest

from pacman.files import InputError
from pacman.files.output_file import ANY, check_writable, write_atomically
from pacman.logbook.locks import is_being_written, is_in_use, lock


def test_a_file_is_replaced_once_its_reader_has_closed_it(write, monkeypatch):
    path = write("settings.json", "old")
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
        with write_atomically(path, ANY) as file:
            file.write(b"new")
    assert path.read_text() == "new"


def test_writing_over_a_read_only_file_leaves_no_other_file(write, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    path = write("maze.txt", "old")
    path.chmod(0o444)
    check_writable(path, ANY)
    with suppress(InputError), write_atomically(path, ANY) as file:  # only Windows refuses
        file.write(b"new")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("mode", "writing"), [("ab", True), ("rb", False)])
def test_a_lock_keeps_writers_out_and_lets_anyone_read(write, mode, writing):
    path = write("log", "a line")
    with path.open(mode) as file, path.open("ab") as other:
        assert lock(file, exclusive=writing)
        assert not lock(other, exclusive=True)
        assert (is_in_use(path), is_being_written(path)) == (True, writing)
        assert path.read_text() == "a line"
    assert (is_in_use(path), is_being_written(path)) == (False, False)
