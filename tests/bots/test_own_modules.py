"""Each folder's code gets its own modules."""

import pickle
import subprocess
import sys

import pytest

from pacman import load_game
from pacman.batch import play_games
from pacman.bus import GhostDecided
from pacman.env import parallel_env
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
    sys.modules.pop("util", None)  # an earlier test's bot may have left one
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


def test_bots_in_two_packages_each_have_their_own(cli, write):
    code = """
import os, sys
sys.path.insert(0, os.path.dirname(__file__))
import util
class Bot:
    def choose(self, *_):
        assert util.NAME == __package__
"""
    for name in "ab":
        write(f"{name}/bot.py", code)
        write(f"{name}/util.py", f"NAME = {name!r}")
    words = "simulate --bot a.bot:Bot --ghost-bot all=b.bot:Bot --frames 300 --no-log"
    status, _, err = cli(*words.split())
    assert (status, err) == (0, "")


AIMS = "def aim(sight): return 1, 1\nclass Aim:\n    def __call__(self, sight): return 1, 1\n"


@pytest.mark.parametrize("aim", ["aims.aim", "aim", "Aim()"])
def test_mods_and_what_holds_them_pickle_whatever_has_been_loaded_since(write, aim):
    code = f"import pacman, aims\n{AIMS}mods = pacman.Mods()\nmods.ghost('odd', 'x', {aim})"
    for folder in "ab":
        write(f"{folder}/aims.py", AIMS)
        write(f"{folder}/mods.py", code)
    mods, *_ = [load_mods(f"{folder}/mods.py") for folder in "aab"]
    game = load_game(map=write("x.txt", "%P. x   %"), mods=mods)
    copies = pickle.loads(pickle.dumps([mods, game, parallel_env(map="x.txt", mods=mods)]))
    assert load_game(map="x.txt", mods=copies[0]).digest() == copies[1].digest() == game.digest()
    elsewhere = "import pickle, sys; print(pickle.load(sys.stdin.buffer).digest())"
    out = subprocess.check_output([sys.executable, "-c", elsewhere], input=pickle.dumps(game))
    assert out.decode().strip() == game.digest()


def test_a_subscriber_and_an_exit_handler_can_pickle_a_neighbours_object(write):
    save = "lambda *_: print(type(pickle.loads(pickle.dumps({0}.Aim()))).__module__)"
    for file in ("a/aims.py", "b/table.py"):
        write(file, AIMS)
    mods = "import pacman.bus, pickle, aims\nmods = pacman.Mods()\n"
    write(
        "a/m.py",
        f"{mods}pacman.bus.EventBus().subscribe(pacman.bus.Stopped, {save.format('aims')})",
    )
    hook = f"import atexit, pickle, table\natexit.register({save.format('table')})\n"
    write("b/bot.py", hook + BOT.format(None))
    words = "-m pacman simulate --mods a/m.py --bot b/bot.py:Bot --frames 5 --no-log"
    done = subprocess.run([sys.executable, *words.split()], capture_output=True, text=True)
    assert {"aims", "table"} <= set(done.stdout.splitlines()), done.stderr


def test_a_bots_module_keeps_its_state_between_batches_if_the_program_imported_it(
    write, monkeypatch
):
    code = "games = []\n" + BOT.format(None) + "    def __init__(self): games.append(1)"
    monkeypatch.syspath_prepend(write("learner.py", code).parent)
    sys.modules.pop("learner", None)
    learner = __import__("learner")
    for _ in range(2):
        list(batch("learner:Bot"))
    assert (sys.modules.pop("learner"), len(learner.games)) == (learner, 4)


async def test_a_files_subscribers_hear_only_batches_and_scenarios_of_load_mods(write, capsys):
    code = "from pacman import Mods, bus\nmods = Mods()\n"
    code += "bus.EventBus().subscribe(bus.GameStarted, lambda game: print(game.seed))"
    exec(code, imported := {})
    for mods, heard in [(imported["mods"], []), (load_mods(write("hear.py", code)), ["1", "2"])]:
        list(play_games([1], mods=mods, frames=1))
        async with scenario("%P..%", mods=mods, seed=2):
            parallel_env(mods=mods).reset(seed=3)
        assert capsys.readouterr().out.split() == heard
