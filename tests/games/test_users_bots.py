"""Users' bots in the small games."""

import json
import sys

import pytest

from pacman import InputError
from pacman.batch import play_games
from pacman.bus import GameOver
from pacman.loading.game_list import MORE_GAMES
from pacman.testing import scenario
from tests.test_docs import blocks


def answering(answer):
    class Own:
        def choose(self, view):
            return answer(view)

    return Own


@pytest.fixture
def pages_bot(write, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    return lambda game: f"{write('bot.py', blocks(f'docs/games/{game}.md', 'python')[0])}:MyBot"


@pytest.mark.parametrize(
    ("game", "key", "least"),
    [
        ("snake", "score", 10),
        ("eatbean", "score", 200),
        ("quickhit", "total", 259),
        ("ufo", "hits", 143),
    ],
)
def test_each_pages_bot_plays_well_and_its_log_replays(cli, pages_bot, tmp_path, game, key, least):
    log, flags = tmp_path / "game.jsonl", ["simulate", game, "--bot", pages_bot(game), "--json"]
    result = json.loads(cli(*flags, "--frames", 4000, "--log", log).out)
    assert result[key] >= least
    assert cli("replay", log, "--verify").status == 0
    in_a_batch = cli(*flags, "--frames", 4000, "--games", 1)
    assert json.loads(in_a_batch.out) == result


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_bot_goes_on_from_a_log(cli, pages_bot, tmp_path, game):
    log = tmp_path / "game.jsonl"
    before = json.loads(cli("simulate", game, "--frames", 20, "--log", log, "--json").out)
    flags = ["--from-log", log, "--bot", pages_bot(game), "--frames", 400, "--json"]
    assert json.loads(cli("simulate", *flags).out)["score"] > before["score"]


@pytest.mark.parametrize("speed", [8, 50])
async def test_snakes_bot_is_asked_once_before_each_move(speed):
    asked = []
    bot = answering(lambda view: asked.append((view.head, set(view.legal_moves()))) or "up")
    async with scenario(
        game="snake", config={"width": 4, "height": 4, "speed": speed}, bot=bot
    ) as game:
        await game.until(GameOver)
    assert asked == [
        ((2, 2), {"up", "down", "right"}),
        ((2, 1), {"up", "left", "right"}),
        ((2, 0), {"left", "right"}),
    ]


def test_quick_hits_bot_can_erase_and_is_not_asked_between_levels():
    seen = []
    bot = answering(lambda view: seen.append(view) or f"x\b{view.string}\n")
    (result,) = play_games([1], game="quickhit", bot=bot, levels=2)
    assert result["outcome"] == "won"
    assert [view.strings_left for view in seen] == [*range(10, 0, -1), *range(9, 0, -1)]
    assert [view.seconds_left for view in seen[:2]] == [30, 29.98]


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_bots_chance_follows_the_seed(game):
    drawn = []
    bot = answering(lambda view: drawn.append(view.random.random()))
    list(play_games([1, 2, 1], game=game, bot=bot, frames=1))
    assert drawn[0] == drawn[2] != drawn[1]


@pytest.mark.parametrize(
    ("game", "answer", "wanted"),
    [
        ("snake", "north", "choose returns a Direction or None, and not 'north'"),
        ("eatbean", 3, "choose returns a Direction or None, and not 3"),
        ("quickhit", ["<"], "choose returns the text to type or None"),
        ("ufo", "12", "choose returns a place .x, y. or None, and not '12'"),
        ("ufo", (1, 2, 3), "choose returns a place"),
        ("ufo", (float("nan"), 0), "x is a number from -1000 to 1000"),
    ],
)
def test_a_bad_answer_gets_one_message(game, answer, wanted):
    with pytest.raises(InputError, match=f"on frame 1, the bot Own failed: ValueError: {wanted}"):
        list(play_games([1], game=game, bot=answering(lambda view: answer)))
