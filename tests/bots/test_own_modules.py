"""Each folder's code gets its own modules."""

import sys

import pytest

from pacman.batch import play_games
from pacman.bus import GhostDecided
from pacman.testing import load_mods, scenario
from tests.support.files import read_log
from tests.support.own_code import EXECUTORS, FORK, LAZY_BOT

BOT = "class Bot:\n    def choose(self, view):\n        return {}\n"
# The bot's file, and where its helper is
STYLES = [
    ("import util\n" + BOT.format("util.WAY"), "util.py"),
    (LAZY_BOT, "util.py"),
    ("import importlib\n" + BOT.format("importlib.import_module('util').WAY"), "util.py"),
    ("import pickle\n" + BOT.format("pickle.loads(b'cutil\\nWAY\\n.')"), "util.py"),
    ("from util import WAY\n" + BOT.format("WAY"), "util/__init__.py"),
    (LAZY_BOT.replace("import util", "from util import keys as util"), "util/keys.py"),
    ("import sys\nsys.path.insert(0, __file__[:-6] + 'lib')\n" + LAZY_BOT, "lib/util.py"),
]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write("map.txt", FORK)


@pytest.fixture
def programs_util(write, monkeypatch):
    """The calling program has imported a `util` of its own."""
    monkeypatch.syspath_prepend(write("program/util.py", "WAY = 'up'").parent)
    yield __import__("util")
    del sys.modules["util"]


def batch(bot, executor=None):
    return play_games([1, 2], bot=bot, map="map.txt", frames=150, executor=executor)


def scores(results):
    return [result["score"] for result in results]


@pytest.mark.parametrize("kind", EXECUTORS)
def test_two_bots_play_with_their_own_helpers_however_they_import_them(write, kind):
    with EXECUTORS[kind]() as executor:
        for style, (code, helper) in enumerate(STYLES):
            for way in ("left", "right"):
                write(f"{way}{style}/bot.py", code)
                write(f"{way}{style}/{helper}", f"WAY = {way!r}")
            both = [batch(f"{way}{style}/bot.py:Bot", executor) for way in ("left", "right")]
            assert list(map(scores, zip(*both, strict=True))) == [[100, 200]] * 2, code


@pytest.mark.parametrize(("code", "helper"), STYLES[:5])
def test_the_calling_program_and_a_bot_each_keep_their_own(write, programs_util, code, helper):
    write("a/bot.py", code)
    write(f"a/{helper}", "WAY = 'right'")
    path = [*sys.path]
    assert scores(batch("a/bot.py:Bot")) == [200, 200]
    assert (sys.modules["util"], sys.path) == (programs_util, path)


def test_a_bot_shares_a_module_that_the_program_imported_from_the_same_file(write, programs_util):
    write("program/bot.py", LAZY_BOT)
    programs_util.WAY = "right"
    assert scores(batch("program/bot.py:Bot")) == [200, 200]


def test_a_file_beside_a_bot_does_not_replace_a_library(write):
    for name in ("pacman", "colorsys", "tqdm"):
        write(f"a/{name}.py", "1 / 0")
    write("a/bot.py", "import pacman, colorsys, tqdm\n" + BOT.format("pacman.Direction.RIGHT"))
    assert scores(batch("a/bot.py:Bot")) == [200, 200]


def test_a_module_by_name_is_that_of_the_present_working_directory(write, monkeypatch, tmp_path):
    for way, score in (("left", 100), ("right", 200)):
        for name, text in {
            "bot.py": LAZY_BOT,
            "util.py": f"WAY = {way!r}",
            "map.txt": FORK,
        }.items():
            write(f"{way}/{name}", text)
        monkeypatch.chdir(tmp_path / way)
        assert scores(batch("bot:Bot")) == [score, score]


@pytest.mark.parametrize("flags", [["--no-log"], ["--games", 2, "--jobs", 2]])
def test_a_bot_a_ghost_bot_and_mods_each_have_their_own_in_one_game(cli, write, flags):
    code = """
import importlib, pathlib, pacman
def check(*_):
    util = importlib.import_module("util")
    assert util.NAME == pathlib.Path(__file__).parent.name
    pathlib.Path(util.NAME, "ran").touch()
class Bot:
    choose = check
mods = pacman.Mods()
mods.ghost("odd", "x", lambda sight: check() or (1, 1))
"""
    for name in "abc":
        write(f"{name}/own.py", code)
    ran = [write(f"{name}/util.py", f"NAME = {name!r}").with_name("ran") for name in "abc"]
    words = "--bot a/own.py:Bot --ghost-bot ghost-1=b/own.py:Bot --mods c/own.py --frames 500"
    status, _, err = cli("simulate", *words.split(), "--ghost", "ghost-2=odd", *flags)
    assert (status, err, [file.exists() for file in ran]) == (0, "", [True] * 3)


def test_a_small_games_bots_have_their_own(cli, write):
    for way in ("up", "down"):
        write(f"{way}/bot.py", LAZY_BOT)
        write(f"{way}/util.py", f"WAY = {way!r}")
        cli("simulate", "snake", "--bot", f"{way}/bot.py:Bot", "--frames", 60, "--log", "log")
        assert way in [line.get("direction") for line in read_log("log")]


async def test_mods_get_their_own_helper_as_it_is_now(write):
    code = "import pacman, util\nmods = pacman.Mods()\nmods.ghost('odd', 'x', lambda _: util.AIM)"
    for folder, aim in [("a", (1, 1)), ("b", (2, 2)), ("b", (3, 3))]:
        write(f"{folder}/util.py", f"AIM = {aim}")
        mods = load_mods(write(f"{folder}/mods.py", code))
        async with scenario("%P. x   %", mods=mods, mode="chase") as game:
            assert (await game.until(GhostDecided)).target == aim
