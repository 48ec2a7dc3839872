"""The manual's examples run, and its references are complete."""

import inspect
import re
from dataclasses import fields

import pytest

import pacman.bus
from pacman import load_game
from pacman.games.maze import events as maze_events
from pacman.logbook.lines import line_for
from tests.support.files import QUICK_WIN, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


@pytest.mark.parametrize(
    "code",
    [pytest.param(code, id=page.name) for page in PAGES for code in blocks(page, "python")],
)
async def test_a_python_example_passes_its_own_assertions(code):
    assert "assert" in code
    names = {}
    exec(code, names)
    for example in filter(inspect.iscoroutinefunction, names.values()):
        await example()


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
    kinds = [getattr(m, name) for m in (pacman.bus, maze_events) for name in m.__all__]
    for kind in set(kinds) - {pacman.bus.EventBus, pacman.bus.Event}:
        name, logged = line_for(kind(**{field.name: {} for field in fields(kind)}))
        assert all(f"`{key}`" in rows[name] for key in logged.keys() - {"frame"})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []
