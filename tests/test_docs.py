"""The manual's examples run, and its references are complete."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from unittest.mock import ANY

import pytest

import pacman.bus
from pacman import load_game
from pacman.logbook.lines import line_for
from tests.support.files import QUICK_WIN, ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def saved_files(page):
    return re.findall(r"this as `(\S+)`:\n\n```\w+\n(.*?)```", text_of(page), re.DOTALL)


def test_the_python_examples_pass_as_another_projects_tests(pytester):
    examples = [code for page in PAGES for code in blocks(page, "python")]
    if sys.version_info >= (3, 15):  # where PettingZoo does not install
        examples = [code for code in examples if "parallel_env" not in code]
    pytester.makeini("[pytest]\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function")
    pytester.makepyfile(**{f"test_example_{index}": code for index, code in enumerate(examples)})
    pytester.makepyfile(my_bot=blocks("docs/bots.md", "python")[0])
    for name, code in saved_files("docs/extending.md"):
        (pytester.path / name).write_text(code)
    tests = sum(code.count("def test_") for code in examples)
    assert tests >= 5
    pytester.runpytest_subprocess().assert_outcomes(passed=tests)


@pytest.mark.parametrize(
    ("page", "least"),
    [
        ("docs/debugging.md", 10),
        ("docs/mods.md", 3),
        ("docs/bots.md", 1),
        ("docs/extending.md", 3),
        ("docs/patterns.md", 4),
    ],
)
@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
def test_a_pages_commands_print_what_it_shows(page, least, write, tmp_path):
    for each in PAGES:
        for name, code in saved_files(each):
            write(name, code)
    env = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }
    steps = ("\n" + "".join(blocks(page, "console"))).split("\n$ ")[1:]
    assert len(steps) >= least
    for step in steps:
        command, _, shown = step.partition("\n")
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert (done.returncode, done.stdout.strip()) == (0, shown.strip()), command


def test_the_readmes_config_loads(write):
    write("map.txt", QUICK_WIN)
    assert load_game(write("config.json", blocks("README.md", "json")[0])).warnings == ()


def test_the_two_example_maps_are_one_maze(write):
    rows = [line.split() for line in blocks("docs/files.md", "text")[0].splitlines()]
    course, layout = (
        load_game(map=write("m", "\n".join(side))) for side in zip(*rows, strict=True)
    )
    assert course.digest() == layout.digest()


def test_the_log_reference_lists_every_event_with_its_fields():
    rows = {
        line.split("`")[1]: line for line in text_of("docs/log.md").split("\n| ") if "`" in line
    }
    kinds = [getattr(pacman.bus, name) for name in pacman.bus.__all__]
    unlogged = {pacman.bus.EventBus, pacman.bus.Event, pacman.bus.Jumped, pacman.bus.Notice}
    for kind in set(kinds) - unlogged:
        values = {field.name: {} if field.name == "arguments" else ANY for field in fields(kind)}
        name, logged = line_for(kind(**values))
        assert all(f"`{key}`" in rows[name] for key in logged.keys() - {"frame"}), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
