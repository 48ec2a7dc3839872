from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from multiprocessing import get_context
from operator import attrgetter

import pytest

from pacman import InputError, Mods
from pacman.batch import play_games
from pacman.batch.summary import Summary

# Pac-Man and the ghost start 32 pixels apart, and close at 3.2 + 1.5 pixels a frame. On the fifth
# frame of play they are under 12 apart, and Pac-Man has gone 16 pixels.
AMBUSH = "%%%%%%\n%G P.%\n%%%%%%"


def test_a_result_lists_each_death_with_its_place(write):
    (result,) = play_games([7], bot="idle", map=write("map.txt", AMBUSH))
    assert (result["seed"], result["outcome"], result["frames"]) == (7, "lost", 315)
    assert result["deaths"] == [
        {"frame": frame, "level_no": 1, "tile": (2, 1), "ghost": "ghost-1"}
        for frame in (105, 210, 315)
    ]


def test_results_are_the_same_on_any_executor_even_with_mods_and_without_the_files(write):
    mods, maze = Mods(), write("map.txt", "%%%%%%%\n%.P..k%\n%.%.%.%\n%....G%\n%%%%%%%")
    mods.ghost("tail", "k", attrgetter("pacman_tile"))
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as pool:
        runs = [
            play_games([5, 1, 3, 2], bot="random", map=maze, mods=mods, executor=executor)
            for executor in (None, threads, pool)
        ]
        maze.unlink()
        alone, *others = map(list, runs)
    assert others == [alone, alone]
    assert [result["seed"] for result in alone] == [5, 1, 3, 2]
    assert len({result["digest"] for result in alone}) == 4


def test_seeds_may_be_endless():
    assert [r["seed"] for r in islice(play_games(count(4), frames=1), 2)] == [4, 5]


async def test_play_games_works_inside_a_running_event_loop_as_in_a_notebook():
    assert [result["frames"] for result in play_games([1], frames=5)] == [5]


def test_ctrl_c_yields_what_finished_out_of_order_and_cancels_the_rest():
    class Awaited(Future):
        def result(self, timeout=None):
            raise KeyboardInterrupt

    class EvenSeedsOnly(Executor):
        def submit(self, play, seed):
            futures.append(Awaited() if seed % 2 else Future())
            if not seed % 2:
                futures[-1].set_result(play(seed))
            return futures[-1]

    futures, kept = [], []
    with pytest.raises(KeyboardInterrupt):
        kept.extend(play_games(range(6), frames=1, executor=EvenSeedsOnly()))
    assert [result["seed"] for result in kept] == [0, 2, 4]
    assert [future.cancelled() for future in futures] == [False, True] * 3


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"bot": "clever"}, "unknown bot 'clever'"),
        ({"bot": object()}, "a bot is a name or a class"),
        ({"bot": dict}, r"needs a method choose\(self, view\)"),
        ({"frames": -1}, "0 or more"),
        ({"map": "nowhere.txt"}, "nowhere.txt"),
    ],
)
def test_a_bad_argument_fails_at_the_call(given, words):
    with pytest.raises(InputError, match=words):
        play_games([1], **given)


def test_the_summary_ranks_a_loss_below_any_win():
    summary = Summary()
    games = [("won", 100), ("lost", 500), ("running", 200), ("lost", 400), ("won", 300)]
    for seed, (outcome, score) in enumerate(games, 1):
        summary.add({"seed": seed, "outcome": outcome, "score": score, "frames": 9, "deaths": []})
    won, scores, _, *worst = summary.lines()
    assert won == "Won 2 of 5 games (40.0%); 1 reached the frame limit."
    assert scores == (
        "Scores: least 100, quartiles 200, 300 and 400, most 500; mean 300, standard deviation 158."
    )
    assert [line.split()[1] for line in worst] == ["4:", "2:", "3:", "1:", "5:"]
