"""`diff`, of two logs and of two batches."""

import gzip
import json
import tracemalloc
from pathlib import Path

import pytest

MAP = """\
%%%%%%%%%%%
%P........%
%%%.%%%%%.%
%%%...{}...%
%%%%%%%%%%%
"""
MODS = """from pacman import Mods
mods = Mods()
mods.ghost("sue", "u", lambda sight: {target}, corner="{corner}")
"""
FIRSTS = "first_command", "first_decision", "first_position"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def diff(cli, *words):
    result = cli("diff", *words, "--json")
    found = json.loads(result.out)
    assert result.status == cli("diff", *words).status == (0 if found.get("same", True) else 1)
    return found


def frames(found):
    return [found[key] and found[key]["frame"] for key in FIRSTS]


def read(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def save(name, lines):
    Path(name).write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def play_sue(cli, write, log, target="(0, 0)", corner="top-left"):
    write("map", MAP.format("u"))
    mods = write(f"{log}.py", MODS.format(target=target, corner=corner))
    flags = "--map", "map", "--mods", mods, "--keys", "", "--frames", 600, "--log", log
    assert cli("simulate", *flags).err == ""


@pytest.mark.parametrize("game", ["pacman", "snake", "eatbean", "quickhit", "ufo"])
def test_a_game_is_the_same_in_any_form_and_differs_with_other_keys(cli, write, game):
    cli("simulate", game, "--frames", 300, "--log", "a")
    cli("replay", "a", "--extract", "extract.gz")
    write("a.gz", gzip.compress(Path("a").read_bytes()))
    assert diff(cli, "a.gz", "extract.gz")["same"]
    cli("simulate", "--from-log", "a", "--at", 1, "--keys", "", "--frames", 300, "--log", "b")
    key = next(x["frame"] for x in read("a") if x["event"] == "command" and x["frame"] > 1)
    found = diff(cli, "a", "b")
    assert (found["same"], found["header"], frames(found)[0]) == (False, [], key)


def test_pauses_the_version_and_new_fields_make_no_difference(cli):
    cli("simulate", "--frames", 120, "--log", "a")
    header, *lines, stopped = read("a")
    lines = [line | {"new": 1, "newer": [1, 2]} for line in lines]
    pause = {"event": "command", "frame": 0, "name": "toggle_pause"}
    save("b", [header | {"version": "9"}, pause, *lines, stopped | {"reason": "quit"}])
    found = diff(cli, "a", "b")
    assert (found["same"], found["header"]) == (True, ["version"])


def test_a_cut_off_log_agrees_as_far_as_it_goes(cli, write):
    cli("simulate", "--frames", 200, "--log", "a")
    text = Path("a").read_text()
    write("b", text[: text.index('{"event":"frame","frame":101,') + 40])
    found = diff(cli, "a", "b")
    assert (found["same"], frames(found)) == (False, [None] * 3)
    assert found["outcomes"]["b"] == {"outcome": "running", "score": 0, "frames": 100}
    result = cli("diff", "a", "b")
    assert "alike up to frame 100, where B ends" in result.out
    assert "cut off" in result.err


def test_another_target_is_not_another_decision(cli, write):
    play_sue(cli, write, "a", "(20, 9)", "bottom-right")
    play_sue(cli, write, "b", "(21, 9)", "bottom-right")
    found = diff(cli, "a", "b")
    chase = next(line["frame"] for line in read("a") if line.get("rule") == "sue")
    assert (found["same"], found["first_target"]["frame"]) == (True, chase)


def test_the_two_decisions_are_side_by_side(cli, write):
    play_sue(cli, write, "a", corner="top-left")
    play_sue(cli, write, "b", corner="top-right")
    found = diff(cli, "a", "b")
    assert (found["header"], frames(found)) == (["mods"], [None, 101, 101])
    out = cli("diff", "a", "b").out
    assert "sue goes left in A, and right in B." in out
    assert any("<G" in line[:40] and "G>" in line[40:] for line in out.splitlines())


def test_a_ghost_is_paired_with_the_one_that_starts_in_its_place(cli):
    cli("simulate", "--frames", 300, "--log", "a")
    text = Path("a").read_text().replace("ghost-1", "sue")
    for number in 2, 3, 4:
        text = text.replace(f"ghost-{number}", f"ghost-{number - 1}")
    Path("b").write_text(text)
    assert frames(diff(cli, "a", "b")) == [None] * 3
    assert "B's sue is compared with A's ghost-1." in cli("diff", "a", "b").out


def test_a_later_decision_is_not_another_way(cli):
    cli("simulate", "--frames", 110, "--log", "a")
    later = [x | {"frame": x["frame"] + (x["event"] == "ghost_decided")} for x in read("a")]
    save("b", sorted(later, key=lambda line: line["frame"]))
    assert diff(cli, "a", "b")["first_decision"] is None


def test_turning_back_in_one_game_only_is_another_way(cli):
    cli("simulate", "--frames", 103, "--log", "a")
    *lines, last, stopped = read("a")
    first = next(line for line in lines if line["event"] == "ghost_decided")
    save("b", [*lines, first | {"frame": 103, "reason": "reversal"}, last, stopped])
    found = diff(cli, "a", "b")["first_decision"]
    assert (found["frame"], found["a"]) == (103, None)


def test_two_kinds_of_game_differ(cli):
    cli("simulate", "--frames", 5, "--log", "a")
    cli("simulate", "snake", "--frames", 5, "--log", "b")
    assert "game" in diff(cli, "a", "b")["header"]


@pytest.mark.parametrize("value", [None, 7, "x", [], [[]], {}, [{"id": []}]])
def test_a_damaged_line_never_crashes(cli, write, value):
    play_sue(cli, write, "a", corner="top-left")
    play_sue(cli, write, "good", corner="top-right")
    lines = [line for line in read("good") if line["frame"] <= 101]
    save("a", [line for line in read("a") if line["frame"] <= 101])
    for line in lines[-2:]:
        for key in line:
            save("b", [each | {key: value} if each is line else each for each in lines])
            assert cli("diff", "a", "b").status in (1, 2), key


def test_memory_does_not_grow_with_the_logs(cli):
    cli("simulate", "--frames", 101, "--log", "start")
    header, *_, decision, frame, _ = read("start")
    peaks = []
    for length in 1, 550, 1650:
        numbers = range(1, length)
        save("a", [header, *(x | {"frame": n} for n in numbers for x in (decision, frame))])
        save("b", [header, *(frame | {"frame": n} for n in numbers)])
        tracemalloc.start()
        cli("diff", "a", "b")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.3 * peaks[1]


def batch(scores, first_seed=1):
    return [
        {"seed": seed, "outcome": "lost", "score": score, "frames": 9, "deaths": []}
        for seed, score in enumerate(scores, first_seed)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_batches_are_paired_by_seed_however_they_were_saved(cli, write, encoding):
    save("a", batch([100, 200, 300, 999]))
    lines = batch([110, 230, 320])[::-1]
    write("b", "".join(f"\r\n{json.dumps(x)}\r\n" for x in lines + lines[:1]).encode(encoding))
    found = diff(cli, "a", "b")
    assert (found["pairs"], found["most_changed"]) == (3, [2, 3, 1])
    score = found["measures"]["score"]
    assert score == {"a": 200, "b": 220, "interval": None, "more_than_noise": False}


@pytest.mark.parametrize(
    ("wins", "pairs", "words"),
    [
        (4, 5, "too few games to tell"),
        (5, 5, "to +100.0%  too few games to tell"),
        (5, 6, "may be noise"),
        (6, 6, "higher, by more than noise"),
    ],
)
def test_it_takes_six_new_wins_to_be_more_than_noise(cli, wins, pairs, words):
    lost = [game | {"outcome": "lost"} for game in batch([0] * pairs)]
    save("a", lost)
    save("b", [game | {"outcome": "won"} for game in lost[:wins]] + lost[wins:])
    [row] = [line for line in cli("diff", "a", "b").out.splitlines() if line.startswith("won")]
    assert words in row


def test_gains_and_losses_that_cancel_out_are_still_a_change(cli):
    save("a", batch([0, 10] * 4))
    save("b", batch([10, 0] * 4))
    rows = {line.partition(" ")[0]: line for line in cli("diff", "a", "b").out.splitlines()}
    assert rows["score"].endswith("may be noise")
    assert rows["frames"].endswith("no change")


def test_real_batches(cli, write):
    flags = "quickhit", "--games", 2, "--jobs", 1, "--frames", 100, "--json"
    write("a", gzip.compress(cli("simulate", *flags).out.encode()))
    write("b", cli("simulate", *flags, "--bot", "idle").out + '{"game": "qui')
    assert list(diff(cli, "a", "b")["measures"]) == ["score", "total", "frames", "won"]
    assert "none ended differently" in cli("diff", "a", "a").out


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([], "b: the file is empty"),
        ([[1]], "b: line 1: expected a pacman-bus log, or"),
        (batch([1], 5), "no seed is in both"),
        (batch([1]) + batch([2]), "b: line 2: seed 1 has another result"),
        (batch([None]), "b: line 1: score: expected a whole number, found null"),
        (batch([1.5]), "b: line 1: score"),
        ([batch([1])[0] | {"game": "snake"}], "different games"),
        ([{"event": "game_started"}], "b is a log, and a holds a batch's results"),
    ],
)
def test_batches_that_cannot_be_compared(cli, lines, words):
    save("a", batch([1]))
    save("b", lines)
    result = cli("diff", "a", "b")
    assert result.status == 2
    assert words in result.err
