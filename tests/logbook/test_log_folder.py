import asyncio
import gzip
import json
import os
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pacman import InputError
from pacman.files.locations import stored_game
from pacman.logbook.log_file import open_log, open_new_log
from pacman.logbook.log_folder import drop_oldest_logs, store_logged_games
from pacman.logbook.reader import read_log
from pacman.logbook.store import stored_names, summary_of
from pacman.testing import scenario

HEADER = '{"event": "game_started", "frame": 0, "format": 1}\n'


@pytest.fixture
def folder(home):
    return home / "logs"


@pytest.fixture
def add(write):
    """Adds a file of 100 bytes, newer than the last."""
    added = []

    def add_file(name, start=HEADER, size=100):
        added.append(write(f"home/logs/{name}", start.ljust(size)))
        os.utime(added[-1], (len(added), len(added)))
        return added[-1]

    return add_file


def log_name(number):
    return f"pacman-20260101-00000{number}.jsonl"


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_the_oldest_logs_are_deleted_until_the_folder_is_under_the_limit(add, folder):
    *_, newest = (add(log_name(number)) for number in (3, 1, 2, 4))
    drop_oldest_logs(keep=newest, limit=300)
    assert names_in(folder) == {log_name(2), log_name(4)}


def test_other_files_count_but_are_never_deleted(add, folder):
    others = [
        add("notes.txt", "mine"),
        add("renamed.jsonl"),
        add(log_name(1), "mine"),
        add(log_name(2)),
    ]
    (folder / log_name(3)).mkdir()
    add(log_name(4))
    drop_oldest_logs(keep=others[-1], limit=450)
    assert names_in(folder) == {path.name for path in others} | {log_name(3)}


@pytest.mark.parametrize("large", ["film.mp4", f"kept-{log_name(0)}"])
def test_no_log_goes_for_a_kept_log_or_for_files_that_alone_pass_the_limit(add, folder, large):
    add(large, size=5000)
    add(log_name(1))
    drop_oldest_logs(keep=add(log_name(2)), limit=300)
    assert names_in(folder) == {large, log_name(1), log_name(2)}


def test_a_log_that_is_being_written_or_read_stays(add, folder):
    with open_new_log(folder, "pacman") as playing, read_log(add(log_name(1))):
        playing.write(HEADER)
        playing.flush()
        drop_oldest_logs(keep=folder / "none", limit=1)
        assert len(names_in(folder)) == 2
    drop_oldest_logs(keep=folder / "none", limit=1)
    assert not names_in(folder)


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


@pytest.mark.parametrize(
    "command",
    [
        ["explain", "--ghost", "blinky", "--frame", 300],
        ["explain", "--ghost", "blinky", "--why-not", "up"],
        ["explain", "--ghost", "blinky", "--test"],
        ["explain", "--follow"],
        ["simulate", "--frames", 500, "--no-log", "--json", "--from-log"],
    ],
    ids=str,
)
def test_a_command_gives_the_same_answer_once_the_log_has_gone(cli, folder, command):
    cli("simulate", "--rules", "arcade", "--frames", 400)
    (log,) = folder.iterdir()
    before = cli(*command, log)
    drop_oldest_logs(keep=folder / "none", limit=1)
    assert (before.status, names_in(folder)) == (0, set())
    assert cli(*command, log) == cli(*command, "last") == cli(*command, log.name) == before


async def test_a_scenario_takes_a_game_whose_log_has_gone(cli, folder):
    result = json.loads((await asyncio.to_thread(cli, "simulate", "--frames", 300, "--json")).out)
    (log,) = folder.iterdir()
    log.unlink()
    async with scenario(from_log=log, at_frame=300) as game:
        assert game.score == result["score"] > 0


def test_a_missing_log_of_another_folder_is_not_taken_for_a_stored_game(cli, folder, tmp_path):
    cli("simulate", "--frames", 5)
    (log,) = folder.iterdir()
    assert cli("explain", tmp_path / "other" / log.name).status == 2


def test_a_bots_game_with_a_named_log_or_none_is_not_stored(cli, home, tmp_path):
    cli("simulate", "--frames", 5, "--no-log")
    cli("simulate", "--frames", 5, "--log", tmp_path / "mine.jsonl")
    assert not home.exists()


def test_four_minutes_are_stored_in_a_few_kilobytes(cli):
    cli("simulate", "--rules", "arcade", "--frames", 4 * 60 * 60)
    (name,) = stored_names()
    assert stored_game(name).stat().st_size < 6000


def test_a_log_stays_while_its_game_cannot_be_stored(folder, home, ambush_log):
    folder.mkdir(parents=True)
    shutil.copy(ambush_log, folder / log_name(1))
    (home / "games").write_text("a file where the folder should be")
    drop_oldest_logs(keep=folder / "none", limit=1)
    assert names_in(folder) == {log_name(1)}


def test_a_log_that_goes_further_than_its_stored_game_is_stored_again(folder, ambush_log):
    folder.mkdir(parents=True)
    log, whole = folder / log_name(1), ambush_log.read_bytes()
    log.write_bytes(whole[: whole.index(b'{"event":"frame","frame":51,')])
    store_logged_games()
    assert summary_of(log.stem).frames == 50
    log.write_bytes(whole)
    drop_oldest_logs(keep=folder / "none", limit=1)
    assert (summary_of(log.stem).frames, names_in(folder)) == (261, set())


def test_another_games_log_under_a_stored_name_replaces_nothing(cli, folder):
    cli("simulate", "--frames", 5)
    cli("simulate", "--frames", 9, "--seed", 2, "--log", *folder.iterdir())
    drop_oldest_logs(keep=folder / "none", limit=1)
    assert sorted(summary_of(name).seed for name in stored_names()) == [1, 2]


def test_a_renamed_log_is_stored_once(cli, folder, ambush_log):
    folder.mkdir(parents=True)
    (folder.parent / "games").mkdir()  # by a copy of the program with another log folder
    shutil.copy(ambush_log, folder / "old.jsonl")
    cli("simulate", "--frames", 5)
    next(folder.glob("pacman-*")).rename(folder / "new.jsonl")
    for _ in range(2):
        store_logged_games()
    assert sorted(summary_of(name).frames for name in stored_names()) == [5, 261]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(share=st.floats(0.1, 1))
def test_a_log_that_is_cut_anywhere_is_stored_to_its_last_whole_frame(cli, home, ambush_log, share):
    shutil.rmtree(home, ignore_errors=True)
    (home / "logs").mkdir(parents=True)
    whole, log = ambush_log.read_bytes(), home / "logs" / log_name(1)
    log.write_bytes(text := whole[: whole.rfind(b"\n", 0, int(len(whole) * share)) + 20])
    frames = sum(line.startswith(b'{"event":"frame"') for line in text.split(b"\n")[:-1])
    drop_oldest_logs(keep=home / "none", limit=1)
    assert not log.exists()
    assert f"replayed {frames} frames; no difference" in cli("replay", log, "--verify").out


@pytest.mark.parametrize(
    "command", [["explain"], ["replay", "--verify"], ["diff", "last"]], ids=str
)
def test_an_extract_that_claims_too_many_frames_is_refused(cli, tmp_path, command):
    cli("simulate", "--frames", 5, "--bot", "idle")
    text = gzip.decompress(stored_game(*stored_names()).read_bytes())
    (extract := tmp_path / "x.jsonl").write_bytes(text.replace(b'e": 5,', b'e": 1000000000,'))
    status, _, err = cli(*command, extract)
    assert status == 2
    assert "line 2: frame 1,000,000,000 is past an extract's limit of 10,000,000" in err
