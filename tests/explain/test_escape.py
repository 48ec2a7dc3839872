"""The search for an escape, and `explain --escape`."""

import gzip
import json
import math
import random

import pytest

from pacman import load_game
from pacman.bus import LevelCleared, LifeLost
from pacman.cli.entry import main
from pacman.commands import Move, SteerGhost
from pacman.core import Direction
from pacman.explain import escape
from pacman.explain.escape import EscapeSearch, escape_as_json, escape_text
from pacman.runtime.recording import Recording
from tests.support.mazes import with_power_pellets
from tests.support.shell import words_of

DEAD_END = ["%%%%%%%%%%%%%", "%P       G .%", "%%%%%%%%%%%%%"]
LAST_PELLET = ["%%%%%%%%%%%%%", "%P.        G%", "%%%%%%%%%%%%%"]


@pytest.fixture
def play(write):
    """Plays a maze up to its first death. `commands` gives each frame's."""

    def until_caught(rows, rules="course", commands=lambda frame: [], seed=1):
        path = write("maze.lay", "\n".join(rows) + "\n")
        played = Recording(game := load_game(map=path, rules=rules, seed=seed))
        while not played.deaths and game.outcome == "running" and game.frame < 900:
            given = commands(game.frame + 1)
            played.add_frame(given)
        return played

    return until_caught


def searched(played, **options):
    search = EscapeSearch(played, 1, **options)
    list(search.run())
    return search


def is_clear(game):
    """Whether every ghost that could catch him is more than two tiles off."""
    picture = game.picture()
    dangerous = (ghost for ghost in picture.ghosts if ghost.mode not in ("frightened", "eyes"))
    return all(math.dist(ghost.pos, picture.pacman.pos) > 2 for ghost in dangerous)


def fewest_keys(game, beat, last_frame):
    """Try every key on every beat. Return how few of them escape, or None."""
    reached, escapes = {game.snapshot(): 0}, []
    for first in range(game.frame, last_frame, beat):
        before, reached = reached, {}
        for snapshot, pressed in before.items():
            for key in (None, *Direction):
                game.restore(snapshot)
                events = list(game.step([Move(key)] if key else []))
                while game.frame < min(first + beat, last_frame) and not any(
                    isinstance(event, LevelCleared | LifeLost) for event in events
                ):
                    events += game.step()
                keys = pressed + bool(key)
                if any(isinstance(event, LevelCleared) for event in events):
                    escapes += [keys] * is_clear(game)
                elif not any(isinstance(event, LifeLost) for event in events):
                    after = game.snapshot()
                    reached[after] = min(keys, reached.get(after, keys))
    for snapshot, keys in reached.items():
        game.restore(snapshot)
        escapes += [keys] * is_clear(game)
    return min(escapes, default=None)


@pytest.mark.parametrize("rules", ["course", "extended", "arcade"])
def test_the_search_agrees_with_trying_every_key_on_every_beat(play, monkeypatch, rules):
    monkeypatch.setattr(escape, "SAFE_SECONDS", 0.7)
    monkeypatch.setattr(escape, "MOST_SECONDS_BACK", 0.85)
    answers = set()
    for seed in range(20):
        chance = random.Random(seed)

        def wander(frame, chance=chance):
            return [Move(chance.choice(list(Direction)))] if chance.random() < 0.05 else []

        played = play(with_power_pellets(seed), rules, wander, seed)
        if not played.deaths:
            continue
        frames, caught = played.game.setup.rule_set.frames, played.deaths[0].frame
        beat, expected = frames(0.2), None
        starts = [caught - k * beat for k in (1, 2, 3, 4)]
        for start in (frame for frame in starts if frame >= 100):  # READY! takes 100 frames
            keys = fewest_keys(played.branch(start).game, beat, caught + frames(0.7))
            if keys is not None:
                expected = start, keys
                break
        found = searched(played).escape
        assert (found and (found.way.from_frame, len(found.way.keys))) == expected, seed
        answers.add(expected and caught - expected[0])
    assert len(answers) > 1


def test_a_dead_end_has_no_escape_back_to_the_start_of_play(play):
    played = play(DEAD_END)
    search = searched(played)
    beat = played.game.setup.rule_set.frames(0.2)
    beats = (played.deaths[0].frame - 100) // beat
    assert (search.escape, search.budget_met) == (None, False)
    assert search.seconds_ruled_out == pytest.approx(beats * beat * played.game.frame_seconds, 0.01)
    assert "There was no escape" in " ".join(escape_text(search))


def test_clearing_the_level_is_an_escape(play):
    search = searched(play(LAST_PELLET))
    assert [key for _, key in search.escape.way.keys] == ["right"]
    assert "he clears the level" in " ".join(escape_text(search))


@pytest.mark.parametrize(("row", "is_escape"), [("%%G%%%%%%%", False), ("%%%G%%%%%%", True)])
def test_an_escape_ends_more_than_two_tiles_from_every_ghost(play, row, is_escape):
    """He takes the last pellet from (1, 1.6), 1.7 or 2.4 tiles from the walled-in ghost."""
    maze = ["%%%%%%%%%%", "%P      G%", "%.%%%%%%%%", row, "%%%%%%%%%%"]
    assert bool(searched(play(maze)).escape) == is_escape


def test_the_legend_names_no_mark_that_another_hides(play):
    text = " ".join(escape_text(searched(play(LAST_PELLET))))
    assert text.endswith("The way ends at E. He was caught at (1, 1), under P.")
    assert "X" not in text


def test_an_answer_says_that_the_budget_was_met(play):
    search = searched(play(DEAD_END), budget=200)
    answer = escape_as_json(search)
    assert (answer["escape"], answer["budget_met"]) == (None, True)
    assert "met its budget" in " ".join(escape_text(search))


def test_an_answer_names_a_steered_ghost(play):
    steer = [SteerGhost("ghost-1", "left")]
    search = searched(play(LAST_PELLET, commands=lambda frame: steer * (frame == 1)))
    assert "ghost-1 was steered" in " ".join(escape_text(search))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command line beside `game.jsonl`, a whole arcade game with three deaths."""

    def command(line):
        status = main(words_of(line))
        return status, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    command("simulate --rules arcade --keys 101:left --log game.jsonl")
    return command


@pytest.mark.parametrize("death", [1, 3])
def test_the_escaped_game_verifies_and_has_the_keys_and_no_catch(run, tmp_path, death):
    answer = json.loads(run(f"explain game.jsonl --death {death} --escape --json --log out")[1])
    lines = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    start = answer["escape"]["from_frame"]
    moves = [line for line in lines if line["event"] == "command" and line["frame"] > start]
    assert ",".join(f"{m['frame']}:{m['direction']}" for m in moves) == answer["escape"]["keys"]
    assert {(move["frame"] - start) % 12 for move in moves} == {1}
    assert sum(line["event"] == "life_lost" for line in lines) == death - 1
    assert (lines[-1]["event"], lines[-1]["frame"]) == ("stopped", answer["frame"] + 180)
    assert "no difference" in run("replay out --verify")[1]


def test_an_extract_and_a_gzipped_or_cut_off_log_give_the_same_answer(run, tmp_path):
    text = (tmp_path / "game.jsonl").read_bytes()
    (tmp_path / "zipped").write_bytes(gzip.compress(text))
    (tmp_path / "cut").write_bytes(text[: text.index(b"\n", text.index(b"life_lost")) + 9])
    run("replay game.jsonl --extract extract")
    logs = ("game.jsonl", "zipped", "cut", "extract")
    (answer,) = {run(f"explain {log} --death 1 --escape --json")[1] for log in logs}
    assert json.loads(answer)["escape"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--escape", "--escape goes with --death"),
        ("--escape --death 1 --last 0", "--escape does not go with --last"),
        ("--escape --death 1 --test", "--escape does not go with --test"),
        ("--death 1 --log out", "--log goes with --escape"),
        ("--escape --death 0", "there is no death 0"),
        ("--escape --death 4", "its deaths are 1 to 3"),
        ("--escape --death 1 --log game.jsonl", "name another file"),
        ("--escape --death 1 --log out.gz", "gzip it afterwards"),
    ],
)
def test_flags_that_make_no_sense_are_refused(run, flags, message):
    status, printed, errors = run(f"explain game.jsonl {flags}")
    assert (status, printed) == (2, "")
    assert message in errors


def test_a_small_game_has_no_escape_to_look_for(run):
    run("simulate snake --frames 50 --log snake.jsonl")
    assert "--escape is for Pac-Man" in run("explain snake.jsonl --death 1 --escape")[2]
