import asyncio
import json
import sys

import gymnasium
import pytest

import pacman
from pacman import InputError, load_game
from pacman.app.score_files import file_for
from pacman.batch import play_games
from pacman.bus import EventBus, FrameAdvanced, LevelCleared
from pacman.commands import Quit
from pacman.env import parallel_env
from pacman.files.locations import bundled
from pacman.loading.game_list import GameOptions
from pacman.logbook.lines import as_read_back
from pacman.testing import scenario
from tests.support.files import QUICK_WIN, read_log
from tests.support.shell import words_of

RULES = ["course", "extended", "arcade", "marathon"]


@pytest.mark.parametrize("rules", RULES)
def test_the_log_holds_the_lives_and_the_level_and_replays(cli, tmp_path, rules):
    log = tmp_path / "game.jsonl"
    flags = ["--rules", rules, "--lives", 1, "--levels", 2, "--level", 3, "--bot", "random"]
    result = json.loads(cli("simulate", *flags, "--log", log, "--json").out)
    assert (result["outcome"], len(result["deaths"]), result["level_no"]) == ("lost", 1, 3)
    assert cli("replay", log, "--verify").status == 0


@pytest.mark.parametrize("rules", RULES[:3])
@pytest.mark.parametrize("levels", [1, 7])
def test_the_game_is_won_after_that_many_levels(write, tmp_path, rules, levels):
    maze = write("map.txt", QUICK_WIN)
    (result,) = play_games([1], rules=rules, map=maze, levels=levels, log_dir=tmp_path)
    cleared = (tmp_path / "seed-1.jsonl").read_text().count('"level_cleared"')
    assert (result["outcome"], cleared) == ("won", levels)


@pytest.mark.parametrize("rules", RULES)
def test_every_entry_point_makes_the_same_game_of_the_same_options(
    cli, tmp_path, monkeypatch, rules
):
    options = {"rules": rules, "lives": 7, "levels": 3, "level": 2}
    flags = [word for key, value in options.items() for word in (f"--{key}", value)]
    logs = tmp_path / "logs"
    logs.mkdir()
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    async def in_a_scenario():
        async with scenario(**options, seed=5, write_log=logs / "scenario") as game:
            assert game.lives == 7

    asyncio.run(in_a_scenario())
    list(play_games([5], **options, frames=1, log_dir=logs))
    cli("simulate", *flags, "--seed", 5, "--frames", 1, "--log", logs / "simulate")
    envs = [gymnasium.make("PacmanBus/Course-v0", **options)]
    if sys.version_info < (3, 15):  # where PettingZoo installs
        envs.append(parallel_env(**options))
    for number, env in enumerate(envs):
        env.reset(seed=5, options={"log": logs / f"env-{number}"})
        env.close()
    EventBus().subscribe(FrameAdvanced, lambda _: EventBus().publish(Quit()))
    cli("play", *flags, "--seed", 5, "--log", logs / "command")
    pacman.play(**options, seed=5, log=logs / "play")
    asyncio.run(pacman.play_async(**options, seed=5, log=logs / "play_async"))

    game = load_game(**options, seed=5)
    assert (game.result()["level_no"], game.file_report()["levels"]) == (2, 3)
    header = as_read_back(game.header())
    assert [read_log(log)[0] for log in logs.iterdir()] == [header] * (6 + len(envs))


@pytest.mark.parametrize("rules", RULES[:3])
async def test_levels_count_on_from_the_first(rules):
    async with scenario(
        QUICK_WIN, config=bundled("config.json"), rules=rules, level=3, levels=3, bot="autopilot"
    ) as game:
        await game.advance(2000)
    assert [event.level_no for event in game.events(LevelCleared)] == [3, 4, 5]


@pytest.mark.parametrize("rules", RULES)
def test_only_a_game_from_the_first_level_enters_the_usual_table(rules):
    usual, first, later = (
        file_for(load_game(rules=rules, level=level), print).path for level in (None, 1, 2)
    )
    assert usual == first != later


def test_a_log_replays_when_a_mod_was_only_on_a_dropped_level(cli, write, tmp_path):
    mods = write("m.py", "import pacman\nmods = pacman.Mods()\nmods.pellet('key', 'k', 5)")
    level = json.loads(bundled("config.json").read_text())["levels"][0]
    maps = write("a.txt", "%%%%\n%P.%\n%%%%"), write("b.txt", "%%%%%\n%P.k%\n%%%%%")
    levels = [{**level, "map": path.name} for path in maps]
    config = write("c.json", json.dumps({"numLives": 3, "levels": levels}))
    log = tmp_path / "game.jsonl"
    cli("simulate", "--config", config, "--mods", mods, "--levels", 1, "--log", log)
    assert cli("replay", log, "--verify").status == 0


def test_a_marathon_of_one_level_ends():
    (result,) = play_games([1], rules="marathon", levels=1, lives=99)
    assert result["outcome"] == "won"


def test_a_small_games_levels_are_its_levels_or_its_rounds():
    (typed,) = play_games([1], game="quickhit", levels=2)
    assert (typed["outcome"], typed["total"]) == ("won", 10 * 1 + 9 * 2)
    (shot,) = play_games([1], game="ufo", levels=4)
    assert (shot["round"], shot["discs"]) == (4, 1 + 1 + 2 + 3)
    longer = GameOptions(game="ufo", levels=12).load()
    assert longer.header().config["rounds"][8:] == [34, 55, 55, 55]


@pytest.mark.parametrize("config", [None, {"rounds": [1, 1, 2]}])
async def test_a_scenario_of_a_small_game_takes_levels(tmp_path, config):
    async with scenario(game="ufo", config=config, levels=2, write_log=tmp_path / "log"):
        pass
    assert read_log(tmp_path / "log")[0]["config"]["rounds"] == [1, 1]


def test_scores_go_to_the_table_of_such_a_config(write):
    def table(config=None, **counts):
        game = load_game(config, rules="arcade", **counts)
        return file_for(game, print).path

    config = json.loads(bundled("arcade.json").read_text())
    usual_lives = config["numLives"]
    config |= {"numLives": 1, "map": str(bundled(config["map"]))}
    config["arcade"]["lastLevel"] = 2
    assert table(lives=1, levels=2) == table(write("own.json", json.dumps(config))) != table()
    assert table(lives=usual_lives) == table()


def test_a_batchs_command_repeats_the_flags(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["simulate", "--lives", 1, "--levels", 1, "--level", 2, "--bot", "idle", "--games", 1]
    again = words_of(cli(*flags).out.splitlines()[-2])[1:]
    assert cli(*again, "--json").out == cli(*flags, "--json").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lives 0", "lives: expected a whole number, from 1 to 99, found 0"),
        ("--levels 1001", "levels: expected a whole number, from 1 to 1000, found 1001"),
        ("--level 0", "level: expected a whole number, from 1 to 999999, found 0"),
        ("--level 4", "there is no level 4; there are 3"),
        ("ufo --level 2", "only Pac-Man has a first level to set, and not ufo"),
        ("--from-log a.jsonl --level 2", "takes no --level"),
        ("quickhit --lives 2", "only Pac-Man has a number of lives to set, and not quickhit"),
        ("snake --levels 2", "snake has no levels"),
        ("ufo --rules infinite --levels 2", "the infinite mode never ends"),
        ("--from-log a.jsonl --lives 2", "takes no --lives"),
        ("--from-log a.jsonl --levels 2", "takes no --levels"),
    ],
)
def test_what_makes_no_sense_is_refused(cli, flags, message):
    status, _, err = cli("simulate", *flags.split())
    assert (status, message in err) == (2, True), err


def test_a_count_from_python_is_a_whole_number():
    with pytest.raises(InputError, match="found '2'"):
        play_games([1], levels="2")
