import json
import re
import sys
from collections import Counter

import pytest

from pacman import InputError, Mods
from pacman.batch import play_games, workers
from pacman.batch.summary import Summary
from tests.support.shell import words_of

MODS = "from pacman import Mods\nmods = Mods()\nmods.ghost('stuck', 'k', lambda sight: (3, 6))\n"


def test_the_figures_agree_with_the_log_and_with_explain(cli, tmp_path):
    mods = Mods()
    mods.ghost("stuck", "k", lambda sight: (3, 6))
    mods = mods.replacing({"pinky": "stuck"})
    [result] = play_games([2], rules="arcade", mods=mods, frames=5000, log_dir=tmp_path / "new")
    log = tmp_path / "new/seed-2.jsonl"
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    events = Counter((line["event"], line.get("ghost")) for line in lines)
    ties = Counter(line["ghost"] for line in lines if line.get("reason") == "tie")
    loops = re.findall(r"(\w+) circled .* frame (\d+) to (\d+)", cli("explain", log).out)
    for ghost, figures in result["ghosts"].items():
        frames = sum(int(last) - int(first) for name, first, last in loops if name == ghost)
        assert figures == {
            "catches": events["life_lost", ghost],
            "eaten": events["ghost_eaten", ghost],
            "decisions": events["ghost_decided", ghost],
            "ties": ties[ghost],
            "circling_seconds": pytest.approx(frames * lines[0]["frame_seconds"], abs=0.01),
        }
    for key in result["ghosts"]["pinky"]:
        assert any(figures[key] for figures in result["ghosts"].values()), key
    assert (lines[-1]["event"], lines[-1]["digest"]) == ("stopped", result["digest"])


def test_the_summary_adds_up_each_ghosts_figures():
    summary = Summary()
    sue = {"catches": 1, "eaten": 0, "decisions": 60, "ties": 4, "circling_seconds": 5.2}
    game = {"outcome": "lost", "score": 0, "frames": 9, "deaths": [], "ghosts": {"sue": sue}}
    for seed in (1, 2):
        summary.add({**game, "seed": seed})
    assert list(summary.lines())[3:5] == [
        "  ghost  catches  eaten  decisions  ties  circling",
        "  sue          2      0        120     8      10 s",
    ]


def test_no_log_goes_over_a_file_of_another_kind(write, tmp_path):
    notes = write("logs/seed-2.jsonl", "my notes")
    with pytest.raises(InputError, match=r"seed-2\.jsonl: this file is not a pacman-bus log"):
        list(play_games([1, 2], frames=1, log_dir=notes.parent))
    with pytest.raises(InputError, match="this is a file; name a folder"):
        play_games([1], log_dir=notes)
    assert notes.read_text() == "my notes"


def test_a_failing_bots_log_ends_with_the_failure(tmp_path):
    class Broken:
        def choose(self, view):
            raise KeyError("oops")

    with pytest.raises(InputError, match=r"\(seed 1\)"):
        list(play_games([1], bot=Broken, log_dir=tmp_path))
    last = json.loads((tmp_path / "seed-1.jsonl").read_text().splitlines()[-1])
    assert (last["event"], last["reason"]) == ("stopped", "error")


def test_the_printed_commands_repeat_the_mods_and_the_ghosts(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["--mods", write("my mods.py", MODS), "--ghost", "ghost-1=stuck", "--frames", 500]
    flags += ["--games", 1]
    simulate, replay = (words_of(x)[1:] for x in cli("simulate", *flags).out.splitlines()[-2:])
    digest = json.loads(cli("simulate", *flags, "--json").out)["digest"]
    assert json.loads(cli(*simulate, "--json").out)["digest"] == digest
    assert cli(*replay, "--verify").status == 0


@pytest.mark.parametrize(("jobs", "bot"), [(1, "{}.py:Bot"), (2, "{}.py:Bot"), (2, "{}:Bot")])
def test_a_batch_plays_the_code_as_it_was_when_it_began(
    cli, write, tmp_path, monkeypatch, jobs, bot
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    name = f"saved_{jobs}_{len(bot)}"
    files = [
        write(f"{name}_part.py", "TARGET = (3, 6)"),
        write("m.py", f"from {name}_part import TARGET\n" + MODS.replace("(3, 6)", "TARGET")),
        write(f"{name}.py", "class Bot:\n    def choose(self, view):\n        return 'left'"),
    ]

    def half_type(*_):
        for file in files:
            file.write_text("def half(")

    flags = ["--mods", "m.py", "--ghost", "ghost-1=stuck", "--bot", bot.format(name)]
    flags += ["--games", 2, "--frames", 450, "--json"]
    before = cli("simulate", *flags, "--jobs", 1)
    if jobs > 1:  # before the workers start
        pool = workers.ProcessPoolExecutor
        monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *a: half_type() or pool(*a))
    else:  # after the first game
        monkeypatch.setattr(Summary, "add", half_type)
    assert cli("simulate", *flags, "--jobs", jobs) == before
    assert (before.status, files[1].read_text()) == (0, "def half(")


def test_log_dir_keeps_the_logs_that_single_games_would_write(cli, tmp_path):
    flags, folder, alone = ["--frames", 200], tmp_path / "a b", tmp_path / "alone.jsonl"
    for _ in range(2):  # the second batch replaces the first one's logs
        out = cli("simulate", *flags, "--games", 2, "--jobs", 1, "--log-dir", folder).out
    assert sorted(path.name for path in folder.iterdir()) == ["seed-1.jsonl", "seed-2.jsonl"]
    assert cli(*words_of(out.splitlines()[-1])[1:], "--verify").status == 0
    cli("simulate", *flags, "--seed", 2, "--log", alone)
    assert (folder / "seed-2.jsonl").read_text() == alone.read_text()


def test_a_file_in_the_way_refuses_the_batch_before_it_plays(cli, write):
    folder = write("logs/seed-2.jsonl", "my notes").parent
    assert cli("simulate", "--games", 2, "--frames", 1, "--log-dir", folder).status == 2
    assert not (folder / "seed-1.jsonl").exists()
    assert cli("simulate", "--games", 1, "--frames", 1, "--log-dir", folder).status == 0


@pytest.mark.parametrize("flags", [[], ["--games", 1, "--no-log"]])
def test_log_dir_is_only_for_a_batch_that_logs(cli, tmp_path, flags):
    assert "--log-dir goes with --games" in cli("simulate", "--log-dir", tmp_path, *flags).err
