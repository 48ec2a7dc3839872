"""The examples of the released manual still run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.released.support import HERE

MANUAL = HERE / "manual"


def example(name):
    return (MANUAL / name).read_text(encoding="utf-8")


def test_the_released_python_examples_pass_as_another_projects_tests(pytester):
    examples = [example(path.name) for path in sorted(MANUAL.glob("*.py.txt"))]
    pytester.makeini("[pytest]\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function")
    pytester.makepyfile(**{f"test_example_{index}": code for index, code in enumerate(examples)})
    pytester.makepyfile(my_bot=example("bots-1.py.txt"))
    pytester.runpytest_subprocess().assert_outcomes(passed=8)


@pytest.mark.parametrize(("page", "count"), [("debugging", 12), ("mods", 3), ("bots", 1)])
@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
def test_a_released_pages_commands_succeed_and_give_the_same_data(page, count, write, tmp_path):
    write("my_mods.py", example("mods-1.py.txt"))
    write("my_bot.py", example("bots-1.py.txt"))
    write("my_map.txt", example("mods.map.txt"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = {**os.environ, "PATH": path}
    steps = ("\n" + example(f"{page}.console.txt")).split("\n$ ")[1:]
    assert len(steps) == count
    for step in steps:
        command, _, shown = step.partition("\n")
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.returncode == 0, (command, done.stderr)
        if command.startswith("jq "):
            assert done.stdout.strip() == shown.strip(), command
        else:  # prose, which may be reworded
            assert bool(done.stdout.strip()) == bool(shown.strip()), command
