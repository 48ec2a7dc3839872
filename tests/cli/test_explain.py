"""Expected values are worked out in support/ambush.py."""

import gzip
import json

import pygame
import pytest

from pacman.bus import LifeLost
from pacman.commands import Arrange, SteerGhost
from pacman.testing import scenario
from pacman.ui.draw import palette
from tests.support.ambush import DEATHS, DECISIONS
from tests.support.files import lines_of, read_log, write_log
from tests.support.pixels import count

SENTENCE = (
    "Frame 117: ghost-1 came right to (3, 2) in chase mode, aiming at Pac-Man's tile, (5, 2). "
    "Squared distance by each way: up 5, down 5, right 1. Left is the way back. "
    "It went right, the closest."
)


def selected(result):
    assert result.status == 0
    return [json.loads(line) for line in result.out.splitlines()]


def test_the_account_has_levels_deaths_the_ending_and_how_to_look_closer(cli, ambush_log):
    status, out, err = cli("explain", ambush_log)
    assert (status, err) == (0, "")
    assert out.splitlines()[2:6] == [
        "frame      1  Level 1 starts.",
        "frame    122  Death 1: ghost-1, in chase mode, caught Pac-Man at (4.25, 2). 1 life left.",
        "frame    261  Death 2: ghost-1, in chase mode, caught Pac-Man at (6.38, 2). 0 lives left.",
        "frame    261  Game over. Score 100.",
    ]
    assert f"pacman-bus explain {ambush_log} --death 1\n" in out


async def test_the_account_lists_ten_mode_changes_in_a_row_and_counts_the_rest(cli, tmp_path):
    ten_frames = {"scatter": 0.34, "chase": 0.34}
    async with scenario(
        "%%%%\n%P.%\n%%%%", mode_lengths=ten_frames, write_log=tmp_path / "l"
    ) as game:
        await game.advance(100 + 135)
    lines = cli("explain", tmp_path / "l").out.splitlines()
    assert lines[3] == "frame    111  The ghosts change to chase."
    assert lines[13] == "frame    231  By now, 3 more changes of mode."


def test_the_account_lists_a_users_event_by_its_words_or_else_its_fields(cli, ambush_log):
    log = read_log(ambush_log)
    own = {
        5: [{"event": "combo", "count": 2, "words": "Two in a row!"}],
        6: [{"event": "warped", "to": [1, 2], "who": "pacman"}],
        7: [{"event": "dashed"}] * 13,
    }
    for frame_line in lines_of(log, "frame")[4:7]:
        at, frame = log.index(frame_line), frame_line["frame"]
        log[at:at] = [{**line, "frame": frame} for line in own[frame]]
    assert cli("explain", write_log(ambush_log, log)).out.splitlines()[3:16] == [
        "frame      5  Two in a row!",
        'frame      6  warped: to [1, 2], who "pacman"',
        *["frame      7  dashed"] * 10,
        "frame      7  By now, 3 more dashed lines.",
    ]


def test_a_decision_is_a_sentence_beside_a_map(cli, ambush_log):
    rows = cli("explain", ambush_log, "--ghost", "ghost-1", "--frame", 120).out.splitlines()[-5:]
    assert [row[2:15] for row in rows] == [
        "#############",
        "### #########",
        "#  G>@      #",
        "### #########",
        "#############",
    ]
    assert " ".join(row[19:] for row in rows).strip() == SENTENCE


def test_a_steered_ghost_is_explained_and_its_command_is_not_pacmans_key(cli, ambush_log):
    log = read_log(ambush_log)
    first = lines_of(log, "ghost_decided")[0]
    first.update(rule="steered", reason="steered", target=None, inputs={"direction": "right"})
    command = {"name": "steer_ghost", "ghost": "ghost-1", "direction": "right"}
    log.insert(log.index(first), {"event": "command", "frame": first["frame"], **command})
    status, out, _ = cli("explain", write_log(ambush_log, log), "--death", 1)
    assert status == 0
    assert "while being steered right" in " ".join(
        " ".join(r[19:].split()) for r in out.split("\n")
    )
    assert "last key was right" not in out


def test_json_is_the_logs_own_lines_with_a_sentence(cli, ambush_log):
    first = lines_of(read_log(ambush_log), "ghost_decided")[0]
    assert selected(cli("explain", ambush_log, "--death", 1, "--json")) == [
        {**first, "text": SENTENCE}
    ]


@pytest.mark.parametrize(
    ("flags", "frames"),
    [
        ("", DECISIONS),
        ("--ghost ghost-1", DECISIONS),
        ("--ghost ghost-1 --frame 116", []),
        ("--ghost ghost-1 --frame 117", [117]),
        ("--ghost ghost-1 --frame 250", [117, 239]),
        ("--ghost ghost-1 --frame 250 --last 1", [239]),
        ("--frame 250", [239]),
        ("--death 2", [239]),  # not the decision of the life before
    ],
)
def test_which_decisions_are_selected(cli, ambush_log, flags, frames):
    lines = selected(cli("explain", ambush_log, "--json", *flags.split()))
    assert [line["frame"] for line in lines] == frames


async def test_a_death_follows_the_ghost_that_caught_him(cli, tmp_path):
    maze = "%%%%%%%%%%%%\n% G % G  P.%\n%%%%%%%%%%%%"
    async with scenario(maze, mode="chase", write_log=tmp_path / "log") as game:
        await game.advance(130)
    for flags, ghost in (((), "ghost-2"), (("--ghost", "ghost-1"), "ghost-1")):
        lines = selected(cli("explain", tmp_path / "log", "--death", 1, "--json", *flags))
        assert {line["ghost"] for line in lines} == {ghost}


def test_a_death_says_where_both_were_and_the_players_last_key(cli, ambush_log):
    out = cli("explain", ambush_log, "--death", 2).out
    assert "Pac-Man is at (6.38, 2) heading left; his last key was left, on frame 258." in out
    assert "ghost-1 is at (5.88, 2) heading right, in chase mode." in out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--ghost blinky", "there is no ghost 'blinky' in this log; its ghosts are ghost-1"),
        ("--frame 999", "there is no frame 999 in this log; its frames are 1 to 261"),
        ("--frame 0", "its frames are 1 to 261"),
        ("--death 3", "there is no death 3 in this log; its deaths are 1 to 2"),
        ("--death 0 --test", "its deaths are 1 to 2"),
        ("--test", "--test goes with --death"),
        ("--last 0", "--last takes a number from 1"),
    ],
)
def test_a_missing_ghost_frame_or_death_gets_a_message_with_the_valid_ones(
    cli, ambush_log, flags, message
):
    status, out, err = cli("explain", ambush_log, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("flags", [(), ("--death", 2), ("--json",)])
def test_gzipped_logs_extracts_and_other_encodings_read_the_same(cli, ambush_log, flags):
    expected = cli("explain", ambush_log, *flags)
    whole, lines = ambush_log.read_bytes(), read_log(ambush_log)
    cli("replay", ambush_log, "--extract", ambush_log.with_name("extract"))
    with_unknown_fields = [
        lines[0],
        *[{"event": "news", "frame": 1}] * bool(flags),  # the account would list it
        *({**x, "new": 1} for x in lines[1:]),
    ]
    forms = [
        gzip.compress(whole),
        ambush_log.with_name("extract").read_bytes(),
        whole.decode().replace("\n", " \r\n\r\n").encode("utf-16"),
        whole.replace(b", ", b",").replace(b": ", b":"),
        *(
            [write_log(ambush_log, with_unknown_fields).read_bytes()]
            if flags != ("--json",)
            else []
        ),
    ]
    for form in forms:
        ambush_log.write_bytes(form)
        assert cli("explain", ambush_log, *flags) == expected


@pytest.mark.parametrize("gzipped", [False, True])
def test_a_log_cut_off_mid_line_is_read_as_far_as_it_goes(cli, ambush_log, gzipped):
    whole = ambush_log.read_bytes()
    cut = whole.index(b'"frame":200')
    # With no compression, a gzip file is a header of 15 bytes and then the text itself.
    ambush_log.write_bytes(gzip.compress(whole, 0)[: 15 + cut] if gzipped else whole[:cut])
    status, out, err = cli("explain", ambush_log)
    assert status == 0
    assert "Death 1" in out
    assert "The log breaks off after frame 199." in out
    assert "the log is cut off here" in err


def test_a_death_in_the_frame_where_the_log_breaks_off_can_be_explained(cli, ambush_log):
    log = read_log(ambush_log)
    write_log(ambush_log, log[: log.index(lines_of(log, "life_lost")[0]) + 1])
    assert "Death 1" in cli("explain", ambush_log).out
    assert len(selected(cli("explain", ambush_log, "--death", 1, "--json"))) == 1


def test_png_draws_the_frame_with_trails_and_targets(cli, ambush_log, tmp_path):
    assert cli("explain", ambush_log, "--frame", 120, "--png", tmp_path / "a.png").status == 0
    picture = pygame.image.load(tmp_path / "a.png")
    assert picture.get_size() == (896, 1152)

    def red_in(x, y):
        """13 tiles across make tiles of 68 pixels, from (6, 422)."""
        tile = picture.subsurface(6 + 68 * x, 422 + 68 * y, 68, 68)
        return pygame.mask.from_threshold(tile, (160, 25, 25), (110, 20, 20, 255)).count() > 0

    assert red_in(1, 2)  # the trail, from the ghost's start
    assert red_in(6, 2)  # the ring around its target, (5, 2)
    assert not red_in(8, 2)
    assert not count(picture, palette.PELLET, (6 + 68 * 6, 422 + 68 * 2, 68, 68))
    assert count(picture, palette.PELLET, (6 + 68 * 11, 422 + 68 * 2, 68, 68))


@pytest.mark.parametrize("frames_before", [0, 3])
async def test_png_leaves_out_the_pellets_that_a_test_removed(cli, tmp_path, frames_before):
    maze = ["%%%%%%%%%%%%%", "%P       . .%", "%%%%%%%%%%%%%"]
    async with scenario(maze, write_log=tmp_path / "log") as game:
        await game.advance(frames_before)
        game.bus.publish(Arrange(eaten=[(9, 1)]))
        await game.advance(2)
    assert cli("explain", tmp_path / "log", "--png", tmp_path / "a.png").status == 0
    picture = pygame.image.load(tmp_path / "a.png")
    # 13 by 3 tiles of 68 pixels, from (6, 490).
    removed, left = (count(picture, palette.PELLET, (6 + 68 * x, 558, 68, 68)) for x in (9, 11))
    assert left > removed == 0


def test_png_shows_the_score_and_the_lives_of_its_own_frame(cli, ambush_log, tmp_path):
    def rows_around_the_maze(frame):
        cli("explain", ambush_log, "--frame", frame, "--png", tmp_path / "a.png")
        picture = pygame.image.load(tmp_path / "a.png")
        score, lives = (picture.subsurface(0, top, 224, 96) for top in (326, 762))
        return pygame.image.tobytes(score, "RGB"), pygame.image.tobytes(lives, "RGB")

    before, after = rows_around_the_maze(50), rows_around_the_maze(260)
    assert before[0] != after[0]
    assert before[1] != after[1]


def test_png_replaces_no_other_kind_of_file(cli, ambush_log):
    before = ambush_log.read_bytes()
    status, _, err = cli("explain", ambush_log, "--png", ambush_log)
    assert (status, ambush_log.read_bytes()) == (2, before)
    assert "not a PNG picture" in err


@pytest.mark.parametrize("death", [1, 2])
def test_the_printed_test_passes_with_no_log_and_fails_if_the_game_differs(
    cli, ambush_log, pytester, death
):
    source = cli("explain", ambush_log, "--death", death, "--test").out
    ambush_log.unlink()
    start = DECISIONS[death - 1] - 1
    assert f'== ("ghost-1", {100 + DEATHS[death - 1] - start})' in source
    pytester.makeini("[pytest]\nasyncio_default_fixture_loop_scope = function")
    pytester.makepyfile(
        test_same=source, test_slower=source.replace("pacman_speed=2", "pacman_speed=1")
    )
    pytester.runpytest().assert_outcomes(passed=1, failed=1)


@pytest.mark.parametrize("rules", ["course", "arcade"])
async def test_the_printed_test_steers_a_ghost_as_the_game_did(cli, pytester, tmp_path, rules):
    """Left to itself, the ghost makes other decisions, so the second test must fail."""
    maze = ["%%%%%%%%%", "%G      %", "%%%% %%%%", "%%%%P%%%%", "%%%%.%%%%", "%%%%%%%%%"]
    async with scenario(maze, rules=rules, write_log=tmp_path / "log") as game:
        game.bus.publish(SteerGhost("ghost-1" if rules == "course" else "blinky", "down"))
        await game.until(LifeLost)
    source = cli("explain", tmp_path / "log", "--death", 1, "--test").out
    pytester.makeini("[pytest]\nasyncio_default_fixture_loop_scope = function")
    free = source.replace('", "down"))', '", None))')
    pytester.makepyfile(test_steered=source, test_free=free)
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["FAILED test_free.py*"])


def test_ghosts_circle_in_the_first_releases_open_house(cli, samples, tmp_path):
    config = samples / "course-first-release/config.json"
    cli("simulate", "--config", config, "--bot", "idle", "--frames", 688, "--log", tmp_path / "l")
    assert "circled a loop of 4 tiles" in cli("explain", tmp_path / "l").out
