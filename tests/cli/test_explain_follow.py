"""A scripted writer acts each time that `explain --follow` would sleep."""

import gzip
import json
import random

import pytest

from pacman.cli import explain
from pacman.logbook import growing_log
from pacman.logbook.locks import lock
from pacman.logbook.reader import CUT_BACK


class Writer:
    def __init__(self, path):
        self.path, self.file = path, path.open("ab", buffering=0)
        lock(self.file, exclusive=True)
        self.script = iter(())

    def wait(self, seconds):
        assert next(self.script, "ended") != "ended" or self.file.closed, "it waits for ever"


@pytest.fixture
def writer(tmp_path, monkeypatch):
    writer = Writer(tmp_path / "live.jsonl")
    monkeypatch.setattr(explain, "sleep", writer.wait)
    yield writer
    writer.file.close()


@pytest.fixture
def whole(ambush_log):
    return ambush_log.read_bytes()


def up_to(log, frame):
    return log[: log.index(b"\n", log.index(b'{"event":"frame","frame":%d,' % frame)) + 1]


def starts(text):
    return [line[:19] for line in text.splitlines()]


def test_each_line_is_printed_before_the_next_wait_and_none_in_halves(cli, writer, whole, capsys):
    half = whole.index(b'"chosen"')

    def script():
        yield writer.file.write(whole[:half])
        assert capsys.readouterr().out == ""
        yield writer.file.write(up_to(whole, 122)[half:])
        assert starts(capsys.readouterr().out) == ["Frame 117: ghost-1 ", "Frame 122: Death 1:"]
        yield from range(100)  # a long pause
        yield writer.file.write(whole[len(up_to(whole, 122)) :])

    writer.script = script()
    status, out, err = cli("explain", writer.path, "--follow")
    assert (status, err) == (0, "")
    assert starts(out) == ["Frame 239: ghost-1 ", "Frame 261: Death 2:", "Frame 261: Game ove"]


def test_a_rewind_is_announced_once_and_its_deaths_are_counted_again(cli, writer, whole):
    def script():
        yield writer.file.write(up_to(whole, 130))
        yield writer.file.truncate(len(up_to(whole, 125)))
        yield writer.file.truncate(len(up_to(whole, 120)))
        yield writer.file.write(whole[len(up_to(whole, 120)) :])

    writer.script = script()
    lines = cli("explain", writer.path, "--follow").out.splitlines()
    assert lines[2] == "The game went back, and goes on after frame 120."
    assert lines[1] == lines[3]
    assert len(lines) == 7


@pytest.mark.parametrize("seed", range(10))
def test_the_lines_that_were_not_cut_back_are_the_final_log(writer, whole, seed, monkeypatch):
    """Between two polls, the log may be cut back and grow past its old length."""
    monkeypatch.setattr(growing_log, "MOST_MARKS", 16)
    chance, header, frames = random.Random(seed), whole[: whole.index(b"\n") + 1], []

    def script():
        for attempt in range(30):
            if attempt and chance.random() < 0.4:
                del frames[chance.randrange(len(frames) + 1) :]
            for _ in range(chance.randrange(1, 30)):
                frames.append({"event": "frame", "frame": len(frames) + 1, "attempt": attempt})
            text = header + b"".join(json.dumps(line).encode() + b"\n" for line in frames)
            writer.file.truncate(0)
            writer.file.write(text[: len(text) - chance.randrange(9) * (attempt < 29)])
            yield
        writer.file.close()

    writer.script, kept = script(), []
    for line in growing_log.follow_log(writer.path, writer.wait):
        kept = kept[: line["frame"]] if line["event"] == CUT_BACK else [*kept, line]
    assert kept == frames


def test_a_killed_writer_ends_it_with_a_message(cli, writer, whole):
    def script():
        yield writer.file.write(up_to(whole, 120) + b'{"event":"fra')
        yield writer.file.close()

    writer.script = script()
    status, out, err = cli("explain", writer.path, "--follow")
    assert (status, starts(out)) == (0, ["Frame 117: ghost-1 "])
    assert "has no `stopped` line, and no game is writing it" in err


def test_another_game_in_the_same_file_ends_it(cli, writer, whole):
    def script():
        yield writer.file.write(up_to(whole, 120))
        writer.file.truncate(0)
        yield writer.file.write(up_to(whole, 120).replace(b'"seed": ', b'"seed": 9'))

    writer.script = script()
    assert "another game has replaced this log" in cli("explain", writer.path, "--follow").err


def test_ctrl_c_ends_it_with_one_line(cli, writer, whole):
    def script():
        yield writer.file.write(up_to(whole, 100))
        raise KeyboardInterrupt

    writer.script = script()
    assert cli("explain", writer.path, "--follow") == (130, "", "Interrupted.\n")


@pytest.mark.parametrize(
    ("flags", "frames"),
    [
        ("", [117, 122, 239, 261]),
        ("--ghost ghost-1 --from 123", [239, 261]),
        ("--to 122", [117, 122]),
        ("--mode scatter", [122, 261]),
    ],
)
def test_json_has_decisions_and_deaths_from_any_kind_of_log(cli, ambush_log, write, flags, frames):
    extract = ambush_log.with_name("extract.jsonl")
    cli("replay", ambush_log, "--extract", extract)
    for log in (ambush_log, extract, write("z.gz", gzip.compress(ambush_log.read_bytes()))):
        out = cli("explain", log, "--follow", "--json", *flags.split()).out
        lines = [json.loads(line) for line in out.splitlines()]
        assert [line["frame"] for line in lines] == frames
        assert all(line["text"].startswith(f"Frame {line['frame']}: ") for line in lines)


@pytest.mark.parametrize(
    ("flags", "message"),
    [("--ghost sue", "its ghosts are ghost-1"), ("--death 1", "--follow does not go with --death")],
)
def test_what_cannot_be_followed_is_refused(cli, ambush_log, flags, message):
    status, _, err = cli("explain", ambush_log, "--follow", *flags.split())
    assert status == 2
    assert message in err
