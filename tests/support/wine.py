"""A pytest plugin for `.ci/windows`: the tests that cannot run under Wine, and why."""

from concurrent.futures import ProcessPoolExecutor

import pytest

NO_POOLS = "Wine: the queues of a pool of processes hang"

# For each reason: markers, or the starts of tests' names, from under tests/.
SKIPS = {
    NO_POOLS: ("batch/test_dask.py",),
    "Wine: Python cannot drive Linux's Xvfb; see wine_checks.py": ("window",),
    "Wine: there is no browser for Windows here": ("browser",),
    "for POSIX: /dev/full": ("released/test_command_line.py::test_output_that_cannot_be",),
}


def pytest_collection_modifyitems(items):
    for item in items:
        name = item.nodeid.removeprefix("tests/")
        for reason, tests in SKIPS.items():
            if name.startswith(tests) or any(map(item.get_closest_marker, tests)):
                item.add_marker(pytest.mark.skip(reason=reason))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Skip a test that starts a pool, even if the program catches the first attempt to skip."""
    tried = []

    def refuse(*arguments, **keywords):
        tried.append(True)
        pytest.skip(NO_POOLS)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ProcessPoolExecutor, "__init__", refuse)
        try:
            return (yield)
        finally:
            if tried:
                pytest.skip(NO_POOLS)
