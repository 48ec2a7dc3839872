"""The real program, on pipes and on a pseudo-terminal. Short levels keep the tests quick."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from subprocess import DEVNULL, PIPE

import pytest

from pacman.app.score_files import usual_file
from tests.support.files import ROOT, read_log

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX's signals or pseudo-terminals")

LEVEL = {"length": 3, "strings": 2, "points": 5, "seconds": 30}
WITHOUT_PYGAME = (
    "import sys; sys.modules['pygame'] = None; from pacman.cli import main; sys.exit(main())"
)


@pytest.fixture
def play(tmp_path, write):
    def start(*flags, levels=(LEVEL,), stdin=PIPE, stdout=PIPE, **variables):
        command = [sys.executable, "-c", WITHOUT_PYGAME, "play", "quickhit", "--terminal", *flags]
        command += ["--seed", "1", "--log", tmp_path / "log"]
        command += ["--config", write("c", json.dumps({"levels": levels}))] if levels else []
        env = os.environ | {"PYTHONIOENCODING": "utf-8"} | variables
        program = subprocess.Popen(
            command, cwd=ROOT, env=env, stdin=stdin, stdout=stdout, stderr=PIPE, encoding="utf-8"
        )
        programs.enter_context(program)
        programs.callback(program.kill)
        return program

    with ExitStack() as programs:
        yield start


@pytest.fixture
def stop_reason(cli, tmp_path):
    def verify_and_read():
        assert "the final digest" in cli("replay", tmp_path / "log", "--verify").out
        return read_log(tmp_path / "log")[-1]["reason"]

    return verify_and_read


@pytest.fixture
def terminal():
    """A pseudo-terminal's two ends: the person's and the program's."""
    ours, theirs = os.openpty()
    with os.fdopen(ours, encoding="utf-8") as screen, os.fdopen(theirs) as line:
        yield screen, line


def next_string(lines):
    return next(line for line in map(str.strip, lines) if line and not line.strip("<>*&#$%"))


def answer(program):
    print(next_string(program.stdout), file=program.stdin, flush=True)


def scores(home):
    tables = (json.loads(path.read_text()) for path in (home / "scores").glob("*.json"))
    return [(score["initials"], score["points"]) for table in tables for score in table["scores"]]


def test_a_program_that_answers_each_string_wins(play, stop_reason, home):
    program = play(levels=[LEVEL, LEVEL])
    for _ in range(4):
        answer(program)
    out = program.stdout.read()  # with our end of its input still open
    assert (program.wait(), program.stderr.read()) == (0, "")
    assert "Right! Level 2, score 10, time 0." in out
    assert "You win! Total 20" in out
    assert (stop_reason(), scores(home)) == ("game_over", [("---", 20)])


def test_answers_may_come_all_at_once_and_as_windows_writes_them(play, home):
    strings = [line for line in play("--bot", "autopilot").stdout if line[0] in "<>*"]
    assert scores(home) == []
    out, err = play().communicate("\ufeff" + "\r\n\r\n".join(f"{s.strip()} " for s in strings))
    assert ("You win!" in out, err) == (True, "")


def test_a_wrong_answer_says_so_whatever_its_bytes(play, write, stop_reason):
    with write("answers", b"\xff\x1b[2J\x00" * 9999).open() as answers:
        out, err = play(stdin=answers).communicate()
    assert ("Wrong answer: " in out, "\x1b" in out, err) == (True, False, "")
    assert stop_reason() == "game_over"


def test_no_answer_runs_out_of_time(play, stop_reason):
    program = play(levels=[LEVEL | {"seconds": 0.1}])
    assert "Out of time: the limit was 0.1 s." in program.stdout.read()
    assert (program.wait(), stop_reason()) == (0, "game_over")


def test_the_end_of_input_stops_the_game_and_the_windows_table_gets_the_score(play, stop_reason):
    program = play(levels=None)
    out, err = program.communicate(">>\n")
    assert ("The input has ended." in out, err, program.returncode) == (True, "", 0)
    assert (stop_reason(), usual_file("quickhit", "standard", print).read().best) == ("quit", 1)


def test_a_closed_output_stops_the_game_quietly(play, stop_reason, home):
    program = play()
    string = next_string(program.stdout)
    program.stdout.close()
    print(string, file=program.stdin, flush=True)
    assert (program.wait(), program.stderr.read()) == (0, "")
    assert (stop_reason(), scores(home)) == ("quit", [("---", 5)])


@posix
@pytest.mark.parametrize("reader_gone", [False, True])
def test_ctrl_c_stops_the_game_with_status_130(play, stop_reason, reader_gone):
    program = play()
    next_string(program.stdout)
    if reader_gone:
        program.stdout.close()
    program.send_signal(signal.SIGINT)
    assert (program.wait(), program.stderr.read()) == (130, "Interrupted.\n")
    assert stop_reason() == "interrupted"


@pytest.mark.parametrize(
    ("flags", "stored", "encoding", "words"),
    [
        (["--lang", "zh"], "en", "utf-8", "输入已结束"),
        ([], "zh_CN", "utf-8", "输入已结束"),
        (["--lang", "en"], "zh_CN", "utf-8", "The input has ended"),
        ([], "zh_CN", "ascii", "The input has ended"),
    ],
)
def test_the_language_comes_from_the_flag_or_else_the_settings(
    play, write, flags, stored, encoding, words
):
    write("home/settings.json", json.dumps({"language": stored}))
    out, err = play(*flags, stdin=DEVNULL, PYTHONIOENCODING=encoding).communicate()
    assert (words in out, "cannot spell zh_CN" in err) == (True, encoding == "ascii")


@pytest.mark.parametrize("game", ["pacman", "snake"])
def test_another_game_is_one_error(cli, game):
    error = f"pacman-bus: error: {game} needs a window; --terminal is for quickhit\n"
    assert cli("play", game, "--terminal") == (2, "", error)


@posix
def test_at_a_terminal_enter_starts_the_game_and_a_high_score_asks_for_initials(
    play, terminal, home, stop_reason
):
    screen, line = terminal
    program = play(stdin=line, stdout=line)
    next(words for words in screen if "when you press Enter" in words)
    os.write(screen.fileno(), b"\r")
    for _ in range(2):
        os.write(screen.fileno(), f"x\x7f{next_string(screen)}\r".encode())
        next(words for words in screen if "Right!" in words)
    next(words for words in screen if "Your initials" in words)
    os.write(screen.fileno(), b"al\r")
    assert (program.wait(), program.stderr.read(), stop_reason()) == (0, "", "game_over")
    assert scores(home) == [("AL-", 10)]
    assert json.loads((home / "settings.json").read_text())["initials"] == "AL-"


@posix
def test_half_an_answer_is_not_left_for_the_shell(play, terminal):
    screen, line = terminal
    program = play(stdin=line, stdout=line)
    os.write(screen.fileno(), b"\r")
    next_string(screen)
    os.write(screen.fileno(), b">*")
    assert screen.read(2) == ">*"
    program.send_signal(signal.SIGINT)
    assert program.wait() == 130
    os.write(screen.fileno(), b"ls\r")
    assert line.readline() == "ls\n"
