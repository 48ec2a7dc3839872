"""The kit from another project's suite, which has no conftest and no settings of ours."""

import subprocess
import sys

import pytest

THEIR_TESTS = """
import pytest

from pacman.bus import EventBus, LevelCleared, ScoreChanged

heard = []


@pytest.mark.asyncio
async def test_a_scenario(pacman_scenario):
    game = await pacman_scenario("%%%%\\n%.P%\\n%%%%")
    assert (await game.until(ScoreChanged)).score == 100


def test_the_screen(pacman_bus, pacman_screen):
    pacman_bus.publish(ScoreChanged(score=42, delta=42))
    assert "42" in pacman_screen.shown()


def test_leaves_a_subscriber_and_an_unfinished_call_on_the_singleton():
    async def later(event):
        heard.append(event)

    EventBus().subscribe(LevelCleared, later)
    EventBus().publish(LevelCleared(1))


def test_leaves_a_failure_on_the_singleton():
    EventBus().subscribe(LevelCleared, lambda event: 1 / 0)
    EventBus().publish(LevelCleared(2))


@pytest.mark.asyncio
async def test_finds_none_of_that():
    EventBus().publish(LevelCleared(3))
    await EventBus().drain()
    assert heard == [LevelCleared(1)]  # at the end of its own test
"""


def test_the_fixtures_work_and_the_singleton_never_leaks(pytester):
    pytester.makepyfile(THEIR_TESTS)
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=5, errors=1)
    result.stdout.fnmatch_lines(["ERROR *test_leaves_a_failure_on_the_singleton*"])


def test_a_project_that_does_not_use_the_kit_imports_nothing_of_ours(pytester):
    pytester.makepyfile("""
        import sys

        import pytest


        @pytest.mark.parametrize("turn", [1, 2])
        def test_it(turn):
            assert "pacman" not in sys.modules
    """)
    pytester.runpytest_subprocess("--pacman-update-screenshots").assert_outcomes(passed=2)


@pytest.mark.parametrize("safe_path", [[], ["-P"]], ids=["python -m pytest", "pytest"])
@pytest.mark.parametrize("folder", [".", "tests"])
def test_a_project_keeps_its_own_pacman_module(pytester, safe_path, folder):
    test = "import pacman\ndef test_it(): assert pacman.OWNER == 'them'"
    pytester.makepyfile(pacman="OWNER = 'them'", conftest="", **{f"{folder}/test_it": test})
    command = [sys.executable, *safe_path, "-m", "pytest"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stderr


def test_the_singleton_does_not_leak_from_the_test_that_first_imports_it(pytester):
    pytester.makepyfile("""
        def test_first():
            from pacman.bus import EventBus

            EventBus().subscribe(int, lambda number: 1 / number)
            EventBus().publish(0)


        def test_second():
            from pacman.bus import EventBus

            EventBus().publish(0)
    """)
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(["*ERROR at teardown of test_first*", "E * ZeroDivisionError*"])


NEVER_DRAINED = """
import asyncio

import pytest

from pacman.bus import EventBus
from pacman.testing import scenario


async def divide(number):
    for _ in range(50):
        await asyncio.sleep(0)
    1 / number


def leave_a_call(bus, number):
    bus.subscribe(int, divide)
    bus.publish(number)


@pytest.fixture(params=[0, 1])
def number(request):
    return request.param


@pytest.fixture
async def own_game():
    async with scenario("%. P%") as game:
        yield game


@pytest.fixture
async def busy_game(own_game, number):
    leave_a_call(own_game.bus, number)


async def test_singleton(number):
    leave_a_call(EventBus(), number)


async def test_private_bus(pacman_bus, number):
    leave_a_call(pacman_bus, number)


def test_no_loop(pacman_bus, number):
    leave_a_call(pacman_bus, number)


async def test_scenario(pacman_scenario, number):
    leave_a_call((await pacman_scenario("%. P%")).bus, number)


async def test_own_fixture(own_game, number):
    leave_a_call(own_game.bus, number)


async def test_left_by_a_fixture(busy_game):
    pass
"""


def choose_loops(pytester, for_fixtures, for_tests):
    pytester.makeini(f"""
        [pytest]
        asyncio_mode = auto
        asyncio_default_fixture_loop_scope = {for_fixtures}
        asyncio_default_test_loop_scope = {for_tests}
        filterwarnings = error
    """)


@pytest.mark.parametrize(
    "loops", [("function", "function"), ("session", "function"), ("function", "session")]
)
def test_an_async_handlers_failure_fails_its_own_test_though_nobody_drains(pytester, loops):
    choose_loops(pytester, *loops)
    pytester.makepyfile(NEVER_DRAINED)
    result = pytester.runpytest_subprocess("-vv")
    result.assert_outcomes(passed=12, errors=6)
    errors = [line for line in result.outlines if line.startswith("ERROR ")]
    assert ["[0] - ZeroDivisionError" in line for line in errors] == [True] * 6


def test_a_call_that_is_left_behind_on_its_loop_fails_the_test(pytester):
    choose_loops(pytester, "session", "function")
    pytester.makepyfile(
        test_it=NEVER_DRAINED
        + """

def test_left_behind_by_a_closed_loop(pacman_bus, number):
    async def main():
        leave_a_call(pacman_bus, number)

    asyncio.run(main())


async def test_left_behind_for_another_loop(own_game, busy_game):
    await own_game.advance()
"""
    )
    result = pytester.runpytest_subprocess("-vv", "-k", "left_behind")
    result.assert_outcomes(passed=4, errors=4)
    result.stdout.fnmatch_lines(["ERROR *subscriber divide was left unfinished*"] * 4)


def test_an_async_handlers_failure_on_the_tests_own_bus_or_scope_fails_it(pytester):
    choose_loops(pytester, "function", "function")
    pytester.makepyfile(
        test_it=NEVER_DRAINED
        + """

@pytest.mark.parametrize("turns", [1, 100])
async def test_made_here(number, turns):
    leave_a_call(EventBus.private(), number)
    for _ in range(turns):
        await asyncio.sleep(0)


@pytest.mark.parametrize("private", [False, True])
async def test_made_here_in_a_scope(number, private):
    with (EventBus.private() if private else EventBus()).scope() as bus:
        leave_a_call(bus, number)
        await asyncio.sleep(0)
"""
    )
    result = pytester.runpytest_subprocess("-vv", "-k", "made_here")
    result.assert_outcomes(passed=8, errors=4)
    result.stdout.fnmatch_lines(["ERROR *[[]0-*] - ZeroDivisionError*"] * 4)
