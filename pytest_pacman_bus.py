"""The test kit as pytest fixtures. pytest loads this wherever pacman-bus is installed.

So it lies outside `pacman`, and imports that only once a test has asked for it: a project may
have a `pacman.py` of its own, and no project should wait for an import that it does not use.
"""

import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Iterator
from contextlib import AsyncExitStack, ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pacman.bus import EventBus
    from pacman.testing import Scenario
    from pacman.ui.renderer import Renderer

try:
    from pytest_asyncio import fixture as async_fixture
except ImportError:  # another plugin, such as AnyIO's, may run the project's async tests
    from pytest import fixture as async_fixture  # type: ignore[no-redef]  # noqa: PT013

UPDATE_FLAG = "--pacman-update-screenshots"


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "make assert_screenshot save the screen, in place of failing"
    parser.getgroup("pacman-bus").addoption(UPDATE_FLAG, action="store_true", help=purpose)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(UPDATE_FLAG):
        environment = pytest.MonkeyPatch()
        environment.setenv("PACMAN_BUS_UPDATE_SCREENSHOTS", "1")
        config.add_cleanup(environment.undo)


@pytest.hookimpl(hookwrapper=True)  # the project's pytest may be too old for `wrapper`
def pytest_runtest_call(item: pytest.Item) -> Generator[None, Any, None]:
    private: list[EventBus] = []
    with ExitStack() as stack:
        if _singleton():
            from pacman.testing.ending import private_buses

            private = stack.enter_context(private_buses())
        outcome = yield
    if _singleton():
        from pacman.testing.ending import finish_calls

        error = outcome.excinfo and outcome.excinfo[1]
        # The last finalizer runs first, while the test's event loop and fixtures are still there.
        item.addfinalizer(lambda: finish_calls(error, private))


def _singleton() -> "EventBus | None":
    """`EventBus()`, if the project has imported it."""
    module = sys.modules.get("pacman.bus.event_bus")
    return module.EventBus() if module else None


@pytest.fixture(autouse=True)
def _pacman_singleton_scope() -> Iterator[None]:
    """What a test subscribes to `EventBus()`, or leaves pending there, ends with the test."""
    if bus := _singleton():
        with bus.scope():
            yield
    else:
        yield
        if bus := _singleton():  # this test was the first to import it
            bus.clear()


@pytest.fixture
def pacman_bus() -> Iterator["EventBus"]:
    """A private bus. A handler's failure that the test did not drain is an error at its end."""
    from pacman.bus import EventBus
    from pacman.testing.ending import open_buses

    with EventBus.private().scope() as bus:
        open_buses.append(bus)
        yield bus
        open_buses.remove(bus)


@pytest.fixture
def pacman_screen(pacman_bus: "EventBus") -> "Renderer":
    """The game's views, subscribed to `pacman_bus`."""
    from pacman.testing import screen

    return screen(pacman_bus)


@async_fixture
async def pacman_scenario() -> AsyncIterator[Callable[..., Awaitable["Scenario"]]]:
    """`await pacman_scenario(...)` is `pacman.testing.scenario(...)`, ended with the test."""
    from pacman.testing import scenario

    async with AsyncExitStack() as games:

        async def start(*arguments: Any, **options: Any) -> "Scenario":
            return await games.enter_async_context(scenario(*arguments, **options))

        yield start
