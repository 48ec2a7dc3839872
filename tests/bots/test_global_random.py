"""The game's seed decides what a bot draws from `random` and from `numpy.random`."""

import json
import random

import numpy
import pytest

from pacman.batch import play_games
from pacman.bots import connect, connect_ghost
from pacman.testing import scenario
from tests.support.own_code import EXECUTORS

BOT = """
import random, numpy
WAYS = random.sample(["up", "left", "down", "right"], 4)
class Bot:
    def __init__(self):
        self.turn = random.randrange(4)
    def choose(self, view, ghost=None):
        import late
        return WAYS[(self.turn + late.TURN + random.randrange(2) + numpy.random.randint(2)) % 4]
"""


class Drawer:
    def __init__(self):
        self.draws = []

    def choose(self, view, ghost=None):
        self.draws += [random.random(), numpy.random.normal()]


@pytest.fixture
def bot(write):
    write("late.py", "import random\nTURN = random.randrange(4)")
    return f"{write('bot.py', BOT)}:Bot"


@pytest.mark.parametrize("game", ["pacman", "snake"])
def test_a_seed_gives_one_game_alone_and_in_a_batch_with_any_jobs(cli, bot, game):
    ghosts = ["--ghost-bot", f"all={bot}"] * (game == "pacman")
    flags = "simulate", game, "--bot", bot, *ghosts, "--frames", 300, "--json"
    alone = "".join(cli(*flags, "--seed", seed, "--no-log").out for seed in (1, 2, 3))
    assert len({json.loads(line)["digest"] for line in alone.splitlines()}) == 3
    for jobs in (1, 2):
        assert cli(*flags, "--games", 3, "--jobs", jobs).out == alone


def test_games_on_threads_do_not_draw_each_others_numbers(bot):
    with EXECUTORS["threads"]() as threads:
        found = list(play_games(range(4), bot=bot, frames=400, executor=threads))
    assert found == list(play_games(range(4), bot=bot, frames=400))


def test_another_thread_draws_the_programs_numbers_and_not_the_bots():
    def numbers(on_other_thread):
        class Bot:
            def choose(self, view):
                others.append(threads.submit(on_other_thread).result())
                own.append(random.random())

        own, others = [], []
        random.seed(5)
        with EXECUTORS["threads"]() as threads:
            list(play_games([1], bot=Bot, frames=101))
        return own, [*others, on_other_thread()]

    own, others = numbers(lambda: (random.random(), random.randrange(99)))
    programs = random.Random(5)
    assert others == [(programs.random(), programs.randrange(99)) for _ in range(3)]
    assert own == numbers(int)[0]


@pytest.mark.parametrize("join", [None, connect, connect_ghost])
async def test_a_bots_numbers_in_a_scenario_follow_the_seed_and_do_not_repeat(join):
    async def draws(seed):
        drawer = Drawer()
        async with scenario(seed=seed, bot=None if join else lambda: drawer) as game:
            if join:
                join(drawer, game.bus)
            await game.advance(150)
        return drawer.draws

    first = await draws(1)
    assert first == await draws(1)
    assert len({*first, *await draws(2)}) > len(first) == len(set(first))


def test_the_calling_programs_generators_go_on_as_if_no_bot_had_played(write):
    def draws_around(work):
        random.seed(5)
        numpy.random.seed(5)
        numpy.random.normal()  # which makes two numbers, and keeps one for later
        work()
        return random.random(), numpy.random.normal(), numpy.random.normal()

    write("late.py", "import random, numpy\nrandom.seed(0)\nnumpy.random.seed(0)\nTURN = 0")
    bot = f"{write('bot.py', BOT)}:Bot"
    assert draws_around(lambda: list(play_games([1], bot=bot, frames=110))) == draws_around(int)
