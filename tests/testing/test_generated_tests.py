"""`explain --test`, and the assertion that its tests are made of."""

import ast
import asyncio
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman.testing import scenario
from pacman.testing.source_code import in_ascii, item
from tests.support.ambush import MAZE, SET_UP
from tests.support.files import ROOT, lines_of, read_log

MODS = """
from pacman import Mods
mods = Mods()
mods.ghost("sue", "u", lambda sight: sight.pacman_tile, words='"him" \\\\ \\n 他 \N{GHOST}')
"""


async def run(source, file="test.py"):
    names = {"__file__": str(file)}
    exec(source, names)
    await next(value for name, value in names.items() if name.startswith("test_"))()


async def test_a_decision_as_expected_is_returned():
    async with scenario(MAZE, **SET_UP) as game:
        turn = await game.expect_decision("ghost-1", tile=(3, 2), target=(5, 2), chosen="right")
        assert (turn.frame, game.frame) == (117, 117)


async def test_another_decision_fails_with_both_drawn_and_the_maze():
    async with scenario(MAZE, **SET_UP) as game:
        with pytest.raises(AssertionError) as failure:
            await game.expect_decision("ghost-1", target=(3, 1), chosen="up")
    headline, expected, actual, _, maze = str(failure.value).split("\n\n")
    assert headline.endswith("target is (5, 2), and not (3, 1); chosen is right, and not up")
    assert "ghost-1, aiming at (3, 1), goes up." in expected
    assert all(row in expected for row in ("###T#########", "#  G P      #"))
    assert "Frame 117: ghost-1 came right to (3, 2)" in actual
    assert "#  G>@      #" in actual
    assert maze == str(game)


async def test_a_decision_that_never_comes_and_a_ghost_that_is_not_there():
    async with scenario(MAZE, **SET_UP) as game:
        with pytest.raises(AssertionError, match="no decision within 5 frames\nExpected: it must"):
            await game.expect_decision("ghost-1", chosen="up", because="it must", limit=5)
        with pytest.raises(ValueError, match="no ghost 'sue'; this game has: ghost-1"):
            await game.expect_decision("sue", chosen="up")


@pytest.mark.parametrize("flags", ["--frame 240", "--ghost ghost-1 --frame 239", "--ghost ghost-1"])
async def test_a_test_of_a_decision_asserts_no_death(cli, ambush_log, flags):
    source = cli("explain", "--test", ambush_log, *flags.split()).out
    assert "tile=(3, 2)" in source
    assert "LifeLost" not in source
    await run(source)
    with pytest.raises(AssertionError, match="chosen is right, and not up"):
        await run(source.replace('chosen="right"', 'chosen="up"'))


@pytest.mark.parametrize("from_a_position", [True, False])
@pytest.mark.parametrize("rules", ["course", "extended", "arcade", "marathon"])
def test_it_asserts_the_decisions_that_explain_shows(
    cli, tmp_path, monkeypatch, rules, from_a_position
):
    if not from_a_position:
        monkeypatch.setattr("pacman.testing.reproduction._from_positions", lambda *_: [])
    cli("simulate", "--rules", rules, "--frames", 400, "--log", tmp_path / "log")
    turns = lines_of(read_log(tmp_path / "log"), "ghost_decided")
    ghost = turns[-1]["ghost"]
    # A reversal and a turn may share a frame, and a test has both or neither.
    last_frames = {turn["ghost"]: turn["frame"] for turn in turns}
    own_frames = [turn["frame"] for turn in turns if turn["ghost"] == ghost]
    for flags, count in [
        (("--frame", 400), sum(turn["frame"] == last_frames[turn["ghost"]] for turn in turns)),
        (("--ghost", ghost, "--last", 2), sum(frame >= own_frames[-2] for frame in own_frames)),
    ]:
        source = cli("explain", tmp_path / "log", *flags, "--test").out
        assert source.count("expect_decision") == count
        asyncio.run(run(source))


async def test_a_test_drops_what_its_decision_does_not_need(cli, tmp_path):
    """In scatter mode, a ghost's choice depends on nobody else, and on no pellet."""
    maze = ["%%%%%%%%%%%", "%G   %G ..%", "%% %%% %%.%", "%%     .P.%", "%%%%%%%%%%%"]
    set_up = {"keys": "101:right, 104:up", "corners": {"ghost-1": "bottom-left"}}
    async with scenario(maze, write_log=tmp_path / "log", **set_up) as game:
        await game.advance(120)
    source = cli("explain", tmp_path / "log", "--ghost", "ghost-1", "--last", 1, "--test").out
    exec(source, names := {})
    drawn = "".join(names["MAZE"])
    assert [drawn.count(mark) for mark in "%G."] == ["".join(maze).count("%"), 1, 1]
    assert not any(word in source for word in ("keys=", "ghost-2", '"pacman"', "lives="))
    await run(source)


@pytest.fixture
def project(cli, tmp_path, monkeypatch):
    """A folder with a mod, and a log in which its ghost catches Pac-Man."""
    folder = tmp_path / "my 'game' \N{GHOST}"
    folder.mkdir()
    monkeypatch.chdir(folder)
    (folder / "mods.py").write_text(MODS, encoding="utf-8")
    (folder / "map.txt").write_text("%%%%%%%%%\n%%% %%%%%\n%u   P .%\n%%% %%%%%\n%%%%%%%%%\n")
    flags = "--mods mods.py --map map.txt --bot idle --frames 900 --log log --config"
    (folder / "config.json").write_text(
        '{"map": "map.txt", "numLives": 1, "levels": [{"ghostSpeed": {"scatter": 1, "chase": 1},'
        '"pacmanSpeed": 0.5, "modeLengths": {"scatter": 0, "chase": 99}}]}'
    )
    assert cli("simulate", *flags.split(), "config.json").status == 0
    return folder


async def test_a_bug_in_a_mod_fails_at_the_decision(cli, project):
    source = cli("explain", "log", "--death", 1, "--test", "--mods", "mods.py").out
    assert source.isascii()
    await run(source)
    (project / "mods.py").write_text(MODS.replace("sight.pacman_tile", "(3, 0)"), encoding="utf-8")
    with pytest.raises(AssertionError, match=r"(?s)Expected:.*他.*Actual:.*went up") as failure:
        await run(source)
    assert "chosen is up, and not right" in str(failure.value)


def test_a_mod_in_another_ghosts_place_is_there_in_the_test(cli, project):
    flags = ("--mods", "mods.py", "--ghost", "pinky=sue", "--frames", 700, "--log", "arcade")
    cli("simulate", "--rules", "arcade", "--bot", "idle", *flags)
    source = cli("explain", "arcade", "--ghost", "pinky", "--test", "--mods", "mods.py").out
    assert '.replacing({"pinky": "sue"})' in source
    asyncio.run(run(source))
    with pytest.raises(AssertionError, match="pinky decided otherwise"):
        asyncio.run(run(source.replace('{"pinky": "sue"}', "{}")))


async def test_a_written_test_moves_with_its_project(cli, project, tmp_path, monkeypatch):
    flags = ("--death", 1, "--test", "--mods", "mods.py", "--output", "tests/test_sue.py")
    for _ in range(2):  # it may replace a test that it wrote
        assert cli("explain", "log", *flags) == (0, "", f"Wrote tests{os.sep}test_sue.py.\n")
    monkeypatch.chdir(ROOT)
    file = shutil.move(project, tmp_path / "moved") / "tests/test_sue.py"
    assert "他" in file.read_text(encoding="utf-8")
    await run(file.read_bytes(), file)


@pytest.mark.parametrize("output", [(), ("--output", "test_sue.py")])
@pytest.mark.parametrize("from_outside_home", [False, True])
def test_a_test_names_none_of_the_users_folders(
    cli, project, tmp_path, monkeypatch, output, from_outside_home
):
    monkeypatch.setattr(Path, "home", lambda: project)
    monkeypatch.chdir(tmp_path if from_outside_home else project)
    flags = "--death", 1, "--test", "--mods", project / "mods.py", *output
    source = cli("explain", project / "log", *flags).out or Path(output[1]).read_text("utf-8")
    assert '"mods.py")' in source


OUTPUTS = ["explain --death 1 --test --output", "replay --html"]
EDITS = {
    "inside": lambda content: content.replace(b"\n\n", b"\n\n\n", 1),
    "at the end": lambda content: content + b"# mine\n",
    "without its last line": lambda content: b"".join(content.splitlines(keepends=True)[:-1]),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("command", OUTPUTS)
def test_an_output_that_was_edited_is_not_replaced(cli, ambush_log, tmp_path, command, edit):
    (name, *flags), file = command.split(), tmp_path / "output"
    cli(name, ambush_log, *flags, file)
    file.write_bytes(edited := EDITS[edit](file.read_bytes()))
    status, _, err = cli(name, ambush_log, *flags, file)
    assert (status, file.read_bytes()) == (2, edited)
    assert "output: this file may hold your changes" in err


def test_a_test_that_was_printed_and_saved_with_crlf_counts_as_unchanged(cli, ambush_log, write):
    explain = "explain", ambush_log, "--test"
    file = write("test_it.py", cli(*explain, "--frame", 260).out.replace("\n", "\r\n"))
    assert cli(*explain, "--death", 1, "--output", file).status == 0
    assert "catches_pacman" in file.read_text()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--death 1 --output x.py", "--output goes with --test"),
        ("--death 1 --test --png x.png", "--test does not go with --png"),
        ("--death 1 --test --output LOG", "is not a test that explain or hunt wrote"),
        ("--frame 110 --test", "no ghost made a decision in this life up to frame 110"),
        ("--frame 262 --test", "its frames are 1 to 261"),
        ("--frame 0 --test", "its frames are 1 to 261"),
        ("--ghost sue --frame 120 --test", "there is no ghost 'sue'"),
    ],
)
def test_what_cannot_become_a_test_gets_one_message(cli, ambush_log, flags, message):
    words = [ambush_log if word == "LOG" else word for word in flags.split()]
    status, out, err = cli("explain", ambush_log, *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


texts = st.text(
    st.characters() | st.sampled_from("\"'\\\n\r\0  \N{GHOST}\ud83d\udc7b"), max_size=150
)
values = st.recursive(
    texts | st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(texts, inner),
    max_leaves=6,
)


@given(texts | texts.map(lambda text: text * 9) | values)
def test_any_value_comes_back_from_the_source_as_it_went_in(value):
    source = "\n".join(["[", *item("", value, " " * 8), "]"])
    assert ast.literal_eval(source.encode().decode()) == [value]
    assert ast.literal_eval(in_ascii(source)) == [value]
