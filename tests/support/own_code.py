"""For tests of users' bots and mods."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from multiprocessing import get_context

EXECUTORS = {
    "none": nullcontext,
    "threads": lambda: ThreadPoolExecutor(2),
    "processes": lambda: ProcessPoolExecutor(1, get_context("spawn")),
}
FORK = "%%%%%%%%\n%. P ..%\n%%%%%%%%"  # holding left scores 100, and holding right 200
LAZY_BOT = "class Bot:\n    def choose(self, view):\n        import util\n        return util.WAY\n"
