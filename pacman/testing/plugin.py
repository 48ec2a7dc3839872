"""The test kit as pytest fixtures. pytest loads this wherever pacman-bus is installed."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any

import pytest

from pacman.bus import EventBus
from pacman.testing import Scenario, scenario, screen
from pacman.testing.screenshots import UPDATE_FLAG, UPDATE_VARIABLE

if TYPE_CHECKING:
    from pacman.ui.renderer import Renderer

try:
    from pytest_asyncio import fixture as async_fixture
except ImportError:  # another plugin, such as AnyIO's, may run the project's async tests
    from pytest import fixture as async_fixture  # type: ignore[no-redef]  # noqa: PT013


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "make assert_screenshot save the screen, in place of failing"
    parser.getgroup("pacman-bus").addoption(UPDATE_FLAG, action="store_true", help=purpose)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(UPDATE_FLAG):
        environment = pytest.MonkeyPatch()
        environment.setenv(UPDATE_VARIABLE, "1")
        config.add_cleanup(environment.undo)


@pytest.fixture(autouse=True)
def _pacman_singleton_scope() -> Iterator[None]:
    """What a test subscribes to `EventBus()`, or leaves pending there, ends with the test."""
    with EventBus().scope():
        yield


@pytest.fixture
def pacman_bus() -> Iterator[EventBus]:
    """A private bus. A handler's failure that the test did not drain is an error at its end."""
    with EventBus.private().scope() as bus:
        yield bus


@pytest.fixture
def pacman_screen(pacman_bus: EventBus) -> "Renderer":
    """The game's views, subscribed to `pacman_bus`."""
    return screen(pacman_bus)


@async_fixture
async def pacman_scenario() -> AsyncIterator[Callable[..., Awaitable[Scenario]]]:
    """`await pacman_scenario(...)` is `pacman.testing.scenario(...)`, ended with the test."""
    async with AsyncExitStack() as games:

        async def start(*arguments: Any, **options: Any) -> Scenario:
            return await games.enter_async_context(scenario(*arguments, **options))

        yield start
