import os
import shutil


def test_last_is_the_log_written_most_recently(cli, home, ambush_log):
    folder = home / "logs"
    folder.mkdir(parents=True)
    for age, name in enumerate(["notes.jsonl", "a.jsonl", "z.jsonl"]):
        shutil.copy(ambush_log, folder / name)
        if name == "notes.jsonl":
            (folder / name).write_text("{}\n")
        os.utime(folder / name, (1000 - age, 1000 - age))
    assert cli("replay", "last", "--verify").out.startswith(f"{folder / 'a.jsonl'}: replayed")
    assert cli("explain", "last").out == cli("explain", folder / "a.jsonl").out


def test_last_names_the_folder_if_it_has_no_log(cli, home):
    status, _, err = cli("explain", "last")
    assert status == 2
    assert f"there is no log in {home / 'logs'} yet" in err


def test_a_file_called_last_is_still_read(cli, ambush_log, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ambush_log, "last")
    assert cli("replay", "last", "--verify").out.startswith("last: replayed 261 frames")
