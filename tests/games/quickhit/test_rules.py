import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pacman import InputError
from pacman.batch import play_games
from pacman.bus import GameOver, LevelCleared, ScoreChanged
from pacman.commands.start import Start
from pacman.games.quickhit.commands import Answer, Erase, Type, typing_of
from pacman.games.quickhit.events import (
    AnsweredRight,
    AnsweredWrong,
    CountedDown,
    StringShown,
    TimeRanOut,
)
from pacman.games.quickhit.game import QuickHitGame
from tests.support.files import config_data, lines_of, read_log, write_log

LEVEL = {"length": 2, "strings": 2, "points": 3, "seconds": 1}


@pytest.fixture
def started(write):
    """Start a game with one level for each change to `LEVEL`, or with the default levels."""

    def start(*levels):
        config = json.dumps({"levels": [LEVEL | level for level in levels]} if levels else {})
        game = QuickHitGame.load(write("quickhit.json", config))
        game.step([Start()])
        return game

    return start


def wait(game, frames):
    return [event for _ in range(frames) for event in game.step()]


def hit(game):
    while not game.picture().string:
        game.step()
    return game.step([Type(game.picture().string), Answer()])


def test_the_default_levels_are_the_table_and_clearing_the_sixth_wins(started):
    game, strings, scores = started(), {}, {}
    assert game.header() == QuickHitGame.load().header()
    while game.outcome == "running":
        if string := game.picture().string:
            strings.setdefault(game.picture().level_no, []).append(string)
            hit(game)
            scores[game.picture().level_no] = game.picture().score
        game.step()
    assert [len(level) for level in strings.values()] == [10, 9, 8, 7, 6, 5]
    assert [{*map(len, level)} for level in strings.values()] == [{n} for n in range(2, 8)]
    assert list(scores.values()) == [10, 18, 40, 56, 60, 75]
    assert {level.seconds for level in game.setup.config.levels} == {30}
    assert (game.outcome, game.high_score(), game.result()["total"]) == ("won", (259, 6), 259)


@pytest.mark.parametrize("length", range(1, 8))
def test_strings_of_length_n_use_the_first_n_characters(started, length):
    game = started({"length": length, "strings": 99, "seconds": 9})
    shown = [e.string for _ in range(60) for e in hit(game) if isinstance(e, StringShown)]
    assert set("".join(shown)) == set("<>*&#$%"[:length])
    assert {len(string) for string in shown} == {length}


def test_no_string_comes_twice_in_a_row(started):
    game = started({"strings": 99, "seconds": 9})
    for _ in range(60):
        assert StringShown(game.picture().string) not in hit(game)


def test_a_right_answer_tells_level_score_and_time_used(started):
    game = started({})
    wait(game, 24)
    assert hit(game)[:2] == [ScoreChanged(3, 3), AnsweredRight(1, 3, 0.5)]


@pytest.mark.parametrize("spoil", [lambda s: s[0], lambda s: s + "<", lambda s: "ab"])
def test_a_wrong_answer_ends_the_game_and_says_so(started, spoil):
    game = started({})
    string = game.picture().string
    events = game.step([Type(spoil(string)), Answer()])
    assert (events[0], events[-1]) == (AnsweredWrong(string, spoil(string)), GameOver("lost", 0))
    assert game.result()["cause"] == "wrong"


def test_an_answer_on_the_limit_counts(started):
    game = started({"strings": 1})
    wait(game, 49)
    assert AnsweredRight(1, 3, 1.0) in hit(game)
    assert game.outcome == "won"


def test_time_running_out_ends_the_game_by_itself_and_says_so(started):
    game = started({})
    hit(game)  # a right answer does not restart the clock
    assert wait(game, 48) == []
    assert game.step()[::2] == [TimeRanOut(1), GameOver("lost", 3)]
    assert (hit(game), game.result()["cause"]) == ([], "time")


def test_an_idle_game_starts_after_six_seconds_and_ends_thirty_later():
    game = QuickHitGame.load()
    counts = [(e.frame, e.seconds) for e in wait(game, 5000) if isinstance(e, CountedDown)]
    assert counts == [(zero - 50 * n, n) for zero in (300, 1800) for n in (5, 4, 3, 2, 1)]
    assert (game.frame, game.outcome) == (1800, "lost")


def test_score_and_clock_restart_with_each_level_and_the_total_does_not(started):
    game = started({"strings": 1}, {"points": 5})
    wait(game, 40)
    assert LevelCleared(1) in hit(game)
    assert wait(game, 74) == []
    assert ScoreChanged(0, -3) in game.step()
    wait(game, 39)
    assert AnsweredRight(2, 5, 0.8) in hit(game)
    assert (game.high_score(), game.result()["score"], game.result()["total"]) == ((8, 2), 5, 8)


def test_a_typo_can_be_erased(started):
    game = started({})
    first, second = game.picture().string
    events = game.step([Erase(), Type(first), Type("x"), Erase(), Type(second), Answer()])
    assert ScoreChanged(3, 3) in events


def test_an_empty_answer_and_keys_between_levels_are_ignored(started):
    game = started({"strings": 1}, {})
    assert game.step([Answer()]) == []
    hit(game)
    assert game.step([Type("x"), Answer(), Start()]) == []
    assert game.picture().typed == ""


@given(st.integers(), st.lists(st.sampled_from("<>*bea."), max_size=60))
def test_any_keys_play_the_same_after_a_restore(seed, keys):
    def play():
        others = {"b": [Start()], "e": [Erase()], "a": [Answer()], ".": []}
        return [game.step(others.get(key, [Type(key)])) for key in keys], game.digest()

    game = QuickHitGame.load(seed=seed)
    saved, first = game.snapshot(), play()
    game.restore(saved)
    assert play() == first
    assert len(game.picture().typed) <= 9


@given(st.text(st.characters()))
def test_any_text_is_a_valid_command_or_none(text):
    typing = typing_of(text)
    assert typing is None or typing.text.isprintable()


def test_spaces_are_dropped_and_a_chinese_input_methods_characters_count():
    assert typing_of("\ufeff < >\r\n") == Type("<>")
    assert typing_of("《》\uff0a\uff06\uff03\uffe5\uff05") == Type("<>*&#$%")


@pytest.mark.parametrize("text", [3, None, "", "<" * 10, "\x00", "\ud800", ["<"]])
def test_a_damaged_command_in_a_log_is_one_message(cli, tmp_path, text):
    cli("simulate", "quickhit", "--frames", 60, "--log", log := tmp_path / "log")
    lines = read_log(log)
    lines_of(lines, "command")[1]["text"] = text
    status, _, err = cli("replay", write_log(log, lines), "--verify")
    assert (status, err.count("\n"), "a damaged command line" in err) == (2, 1, True)


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ({"levels": []}, "levels: the list needs at least 1"),
        ({"levels": [LEVEL] * 1001}, "the limit is 1000"),
        ({"levels": [LEVEL, LEVEL | {"length": 8}]}, r"levels\[1\].length: 8 is too large"),
        ({"levels": [LEVEL | {"strings": 0}]}, r"levels\[0\].strings: 0 is too small"),
        ({"levels": [LEVEL | {"seconds": 0}]}, r"levels\[0\].seconds: 0 is too small"),
        ({"levels": [LEVEL | {"points": 1.5}]}, r"levels\[0\].points: expected a whole number"),
        ({"levels": [{"length": 2}]}, r"levels\[0\].strings: this key is missing"),
        (config_data(), "expected a config for quickhit"),
    ],
)
def test_a_bad_config_is_named_with_its_place_and_cause(write, config, words):
    with pytest.raises(InputError, match=f"bad: .*{words}"):
        QuickHitGame.load(write("bad", json.dumps(config)))


@pytest.mark.parametrize("seconds", [30, 3, 0.5])
def test_the_bot_wins_and_hurries_if_it_must(write, seconds):
    level = LEVEL | {"length": 7, "strings": 10, "seconds": seconds}
    config = write("c", json.dumps({"levels": [level, level]}))
    assert {game["total"] for game in play_games(range(2), game="quickhit", config=config)} == {60}


def test_a_batch_and_explain_give_the_total_of_all_levels(cli, tmp_path):
    total = 10 * 1 + 9 * 2 + 8 * 5 + 7 * 8 + 6 * 10 + 5 * 15
    assert f"won, with {total} after" in cli("simulate", "quickhit", "--games", 1).out
    cli("simulate", "quickhit", "--log", tmp_path / "log")
    assert cli("explain", tmp_path / "log").out.endswith(f"Points in all: {total}.\n")
