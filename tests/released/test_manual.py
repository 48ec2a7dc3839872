"""The examples of the released manuals still run."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pacman.batch import play_games
from pacman.bus import EventBus
from tests.released.support import HERE, SECOND
from tests.support.files import ROOT
from tests.test_docs import blocks

FIRST, LATER = HERE / "manual", SECOND / "manual"
SAVED_AS = {
    "my_bot.py": FIRST / "bots-1.py.txt",
    "my_mods.py": FIRST / "mods-1.py.txt",
    "my_map.txt": FIRST / "mods.map.txt",
    "my_ghosts.py": LATER / "bots-4.py.txt",
    "hunter.py": LATER / "mods-3.py.txt",
}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Works in a folder with the files that the manuals ask the reader to save."""
    monkeypatch.chdir(tmp_path)
    for name, example in SAVED_AS.items():
        shutil.copy(example, name)


def test_the_released_python_examples_pass_as_another_projects_tests(pytester):
    examples = [*sorted(FIRST.glob("*.py.txt")), *sorted(LATER.glob("*.py.txt"))]
    if sys.version_info >= (3, 15):  # where PettingZoo does not install
        examples.remove(LATER / "pettingzoo-1.py.txt")
    pytester.makeini("[pytest]\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function")
    for index, example in enumerate(examples):
        shutil.copy(example, f"test_example_{index}.py")
    shutil.copy(SAVED_AS["my_bot.py"], "my_bot.py")
    pytester.runpytest_subprocess().assert_outcomes(passed=8 + 5)


def test_the_released_window_example_plays_until_the_first_death(no_waiting, capsys):
    with EventBus().scope():  # or its subscribers would end other tests' games
        runpy.run_path(str(LATER / "api-1.py.txt"), run_name="__main__")
    *turns, death = (x for x in capsys.readouterr().out.splitlines() if " at " in x or " by " in x)
    assert (" goes " in turns[0], death.startswith("Caught by ")) == (True, True)


def test_the_released_dask_example_plays_its_four_seeds(saved):
    shutil.copy(LATER / "dask-1.py.txt", "example.py")
    done = subprocess.run([sys.executable, "example.py"], capture_output=True, text=True)
    assert [line.split()[0] for line in done.stdout.splitlines()] == list("1234"), done.stderr


@pytest.mark.parametrize("game", ["snake", "eatbean", "quickhit", "ufo"])
def test_a_small_games_released_bot_scores(game):
    bot = runpy.run_path(str(LATER / f"{game}-1.py.txt"))["MyBot"]
    [result] = play_games([1], game=game, bot=bot, frames=400)
    assert result["score"] > 0


def steps_of(page):
    """Each command, with what the page shows below it."""
    steps = ("\n" + page.read_text(encoding="utf-8")).split("\n$ ")[1:]
    return [step.partition("\n")[::2] for step in steps]


def is_in_todays_manual(page):
    """If so, tests/test_docs.py runs the same commands on the same files, and checks more."""
    today = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    console = "".join(blocks(f"docs/{page.name.split('.')[0]}.md", "console"))
    return all(file.read_text(encoding="utf-8") in today for file in SAVED_AS.values()) and all(
        f"$ {command}\n{shown if command.startswith('jq ') else ''}" in console
        for command, shown in steps_of(page)
    )


@pytest.mark.parametrize(
    "page",
    [page for page in sorted(HERE.rglob("*.console.txt")) if not is_in_todays_manual(page)],
    ids=lambda page: page.relative_to(HERE).as_posix(),
)
@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
def test_a_released_pages_commands_succeed_and_give_the_same_data(page, saved):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = {**os.environ, "PATH": path}
    steps = steps_of(page)
    assert steps
    for command, shown in steps:
        done = subprocess.run(command, shell=True, env=env, capture_output=True, text=True)
        assert done.returncode == 0, (command, done.stderr)
        if command.startswith("jq "):
            assert done.stdout.strip() == shown.strip(), command
        else:  # prose, which may be reworded
            assert bool(done.stdout.strip()) == bool(shown.strip()), command
