import json

import pytest

from pacman import InputError
from pacman.app.chosen_game import chosen_game
from pacman.app.score_files import file_for
from pacman.batch import play_games
from pacman.files.locations import bundled
from tests.support.files import QUICK_WIN
from tests.support.shell import words_of

RULES = ["course", "extended", "arcade", "marathon"]


@pytest.mark.parametrize("rules", RULES)
def test_the_log_holds_the_lives_and_replays(cli, tmp_path, rules):
    log = tmp_path / "game.jsonl"
    flags = ["--rules", rules, "--lives", 1, "--levels", 2, "--bot", "random", "--log", log]
    result = json.loads(cli("simulate", *flags, "--json").out)
    assert (result["outcome"], len(result["deaths"])) == ("lost", 1)
    assert cli("replay", log, "--verify").status == 0


@pytest.mark.parametrize("rules", RULES[:3])
@pytest.mark.parametrize("levels", [1, 7])
def test_the_game_is_won_after_that_many_levels(write, tmp_path, rules, levels):
    maze = write("map.txt", QUICK_WIN)
    (result,) = play_games([1], rules=rules, map=maze, levels=levels, log_dir=tmp_path)
    cleared = (tmp_path / "seed-1.jsonl").read_text().count('"level_cleared"')
    assert (result["outcome"], cleared) == ("won", levels)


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
    longer = chosen_game("ufo", None, None, None, levels=12)
    assert longer.header().config["rounds"][8:] == [34, 55, 55, 55]


def test_scores_go_to_the_table_of_such_a_config(write):
    def table(config=None, **counts):
        game = chosen_game("pacman", config, None, "arcade", **counts)
        return file_for(game, print).path

    config = json.loads(bundled("arcade.json").read_text())
    usual_lives = config["numLives"]
    config |= {"numLives": 1, "map": str(bundled(config["map"]))}
    config["arcade"]["lastLevel"] = 2
    assert table(lives=1, levels=2) == table(write("own.json", json.dumps(config))) != table()
    assert table(lives=usual_lives) == table()


def test_a_batchs_command_repeats_the_flags(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["simulate", "--lives", 1, "--levels", 1, "--bot", "idle", "--games", 1]
    again = words_of(cli(*flags).out.splitlines()[-2])[1:]
    assert cli(*again, "--json").out == cli(*flags, "--json").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lives 0", "lives: expected a whole number, from 1 to 99, found 0"),
        ("--levels 1001", "levels: expected a whole number, from 1 to 1000, found 1001"),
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
