import pytest

from pacman.core import Direction, shell

BOTS = """
class Wanderer:
    def choose(self, view, ghost):
        return view.random.choice(list(view.ways))

class Broken:
    def choose(self, view, ghost):
        return 1 / 0

class Vague:
    def choose(self, view, ghost):
        return "north"

class Mute:
    pass
"""
SPOILER = """
from pathlib import Path
import multiprocessing

if multiprocessing.parent_process():  # as if it were saved just as the workers start
    Path(__file__).write_text("half typed (")
"""


@pytest.fixture
def bots(write):
    return write("ghosts.py", BOTS)


def test_the_log_verifies_without_the_bot(cli, bots, tmp_path):
    log, flag = tmp_path / "game.jsonl", f"blinky={bots}:Wanderer"
    cli("simulate", "--rules", "arcade", "--ghost-bot", flag, "--frames", 600, "--log", log)
    assert '"steer_ghost"' in log.read_text()
    assert "no difference" in cli("replay", log, "--verify").out


def test_a_bot_takes_a_ghost_over_in_a_logged_game(cli, bots, tmp_path):
    first, second = tmp_path / "first.jsonl", tmp_path / "second.jsonl"
    flag = ("--ghost-bot", f"all={bots}:Wanderer")
    cli("simulate", *flag, "--frames", 300, "--log", first)
    result = cli("simulate", "--from-log", first, *flag, "--frames", 600, "--log", second)
    assert (result.status, result.err) == (0, "")
    assert second.read_text().count('"steer_ghost"') > first.read_text().count('"steer_ghost"')
    assert "no difference" in cli("replay", second, "--verify").out


def test_a_batch_suggests_the_flag_again(cli, bots):
    flag = ("--ghost-bot", f"all={bots}:Wanderer")
    result = cli("simulate", *flag, "--games", 2, "--jobs", 1, "--frames", 200)
    assert shell.join(flag) in result.out


def test_workers_play_the_bot_as_it_was_when_the_batch_began(cli, write):
    path = write("spoilt_ghosts.py", BOTS + SPOILER)
    batch = ("simulate", "--ghost-bot", f"all={path}:Wanderer", "--games", 4, "--frames", 300)
    alone = cli(*batch, "--json", "--jobs", 1)
    shared = cli(*batch, "--json", "--jobs", 2)
    assert (shared.status, shared.out) == (0, alone.out)
    assert path.read_text() == "half typed ("


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sue={}:Wanderer", "no ghost 'sue' for a bot to steer; choose from: ghost-1, ghost-2"),
        ("all={}:Broken", "line 8: on frame 100, for ghost-1, the ghost bot Broken failed: Zero"),
        ("all={}:Vague", "choose returns a Direction or None, and not 'north'"),
        ("all={}:Mute", "needs a method choose(self, view, ghost)"),
        ("all={}:Nobody", "there is no class Nobody"),
        ("all=random", "unknown ghost bot 'random'"),
        ("all", "expected ID=BOT"),
        ("all={0}:Wanderer --ghost-bot all={0}:Vague", "'all' has two bots"),
        ("all={}:Wanderer snake", "ghost bots are for Pac-Man"),
    ],
)
def test_a_mistake_gets_one_message(cli, bots, words, message):
    result = cli("simulate", "--no-log", "--ghost-bot", *words.format(bots).split())
    assert result.status == 2
    assert message in result.err
    assert "Traceback" not in result.err


def test_explain_does_not_say_that_a_player_steered_a_bots_ghost(cli, bots, tmp_path):
    log = tmp_path / "game.jsonl"
    cli("simulate", "--ghost-bot", f"ghost-1={bots}:Wanderer", "--frames", 300, "--log", log)
    asked = "explain", log, "--ghost", "ghost-1", "--frame", 300
    answers = [cli(*asked).out, *(cli(*asked, "--why-not", way).out for way in Direction)]
    assert all("steered" in answer and "player" not in answer for answer in answers)
