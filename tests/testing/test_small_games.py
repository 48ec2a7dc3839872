import asyncio

import pytest

from pacman import InputError, Mods
from pacman.bus import GameOver, ScoreChanged
from pacman.commands import Arrange, Move
from pacman.games.quickhit.commands import Answer, Type
from pacman.games.quickhit.events import AnsweredRight, StringShown
from pacman.games.snake.events import SnakeCrashed
from pacman.games.ufo.commands import Shoot
from pacman.games.ufo.events import ShotMissed
from pacman.testing import scenario
from tests.support.files import ROOT, read_log

GAMES = ["snake", "eatbean", "quickhit", "ufo"]


@pytest.mark.parametrize("name", GAMES)
def test_a_bots_game_is_the_command_lines_and_goes_on_from_its_log(cli, tmp_path, name):
    async def play():
        async with scenario(game=name, seed=2, bot="autopilot", write_log=tmp_path / "a") as game:
            await game.advance(400)
        assert game.events(ScoreChanged)
        assert str(game).startswith(f"{name}: ")
        async with scenario(from_log=tmp_path / "a", at_frame=200, recorded_keys=True) as again:
            await again.advance(200)
        assert again.picture() == game.picture()

    asyncio.run(play())
    cli("simulate", name, "--seed", 2, "--frames", 400, "--log", tmp_path / "b")
    assert read_log(tmp_path / "a") == read_log(tmp_path / "b")


@pytest.mark.parametrize("name", GAMES)
async def test_skip_ready_starts_play(name):
    async with scenario(game=name, config=ROOT / f"config/{name}.json", skip_ready=True) as game:
        await game.advance()
        assert (game.frame, game.picture().phase) == (2, "playing")


async def test_a_snake_on_a_board_of_the_tests_own():
    config = {"width": 8, "height": 4, "rocksAt": [[2, 1]]}  # the head starts at (2, 2)
    async with scenario(game="snake", config=config, keys="1:up") as game:
        crash = await game.until(SnakeCrashed)
        assert (crash.into, crash.tile) == ("rock", (2, 1))


async def test_commands_are_published_or_given_by_frame():
    async with scenario(game="quickhit") as game:
        game.bus.publish(Type((await game.until(StringShown)).string))
        game.bus.publish(Answer())
        await game.until(AnsweredRight, limit=1)
    async with scenario(game="ufo", skip_ready=True, commands=[(5, Shoot(900, 900))]) as game:
        assert (await game.until(ShotMissed)).frame == 5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lives": 1, "mode": "chase"}, "only Pac-Man takes lives, mode; set up snake with config"),
        ({"maze": "%P.%"}, "only Pac-Man takes maze"),
        ({"mods": Mods()}, "only Pac-Man takes mods"),
        ({"positions": {"pacman": (1, 1)}}, "only Pac-Man takes positions"),
        ({"bot": "random"}, "the bots of snake are autopilot and idle"),
        ({"rules": "arcade", "config": {}}, "unknown rules 'arcade'"),
        ({"config": {"width": 9, "hieght": 9}}, "hieght"),
        ({"commands": [(1, Answer())]}, "snake takes the commands Move, Start, and not Answer"),
        ({"commands": [(0, Move("up"))]}, "from frame 1"),
        ({"game": "ufo", "keys": "1:up"}, "and not Move"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"game": None, "maze": "snake"}, 'write game="snake"'),
    ],
)
async def test_what_does_not_fit_the_game_is_refused(arguments, message):
    with pytest.raises((TypeError, ValueError, InputError), match=message):
        await scenario(**{"game": "snake", **arguments}).__aenter__()


async def test_a_running_game_refuses_what_is_pacmans_and_says_that_it_waits(ambush_log):
    async with scenario(game="snake") as game:
        with pytest.raises(AttributeError, match="`ghosts` is for Pac-Man"):
            _ = game.ghosts
        with pytest.raises(AssertionError, match="play has not begun"):
            await game.until(GameOver, limit=3)
        game.bus.publish(Arrange(mode="chase"))
        with pytest.raises(TypeError, match="and not Arrange"):
            await game.advance()
    with pytest.raises(InputError, match="a log of pacman, and not of snake"):
        await scenario(game="snake", from_log=ambush_log).__aenter__()
