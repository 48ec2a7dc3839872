"""What holds under the extended and the arcade rules, on any maze and for any keys."""

import json
import random
import tempfile
from itertools import groupby, pairwise
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from pacman import Direction, load_game
from pacman.bus import GhostEaten, PelletEaten
from pacman.commands import Move
from tests.support.files import config_data
from tests.support.mazes import gaps, powered_mazes, tiles_under

set_ups = st.fixed_dictionaries(
    {
        "rows": powered_mazes,
        "rules": st.sampled_from(["arcade", "arcade", "extended"]),
        "seed": st.integers(0, 1000),
        "level": st.sampled_from([1, 2, 6]),
        "shifted": st.booleans(),
    }
)

# The mazes have at most 165 tiles. Eyes do a tile in 4 frames, and a ghost in the house in 16.
LONGEST_ERRAND = {"eyes": 165 * 4 + 60, "leaving": 165 * 16, "waiting": 4 * 240 + 165 * 8}


def new_game(rows, rules, seed, level, shifted):
    config = config_data(numLives=9, arcade={"firstLevel": level, "shiftStarts": shifted})
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "map.txt").write_text("\n".join(rows))
        Path(folder, "config.json").write_text(json.dumps(config))
        return load_game(Path(folder, "config.json"), rules=rules, seed=seed)


def play(game, frames, seed):
    """Each frame's events and picture."""
    keys, story = random.Random(seed), []
    while len(story) < frames and game.outcome == "running":
        pressed = [Move(keys.choice(list(Direction)))] if keys.random() < 0.15 else []
        story.append((game.step(pressed), game.picture()))
    return story


@given(set_ups)
def test_nobody_enters_a_wall_or_jumps_and_only_pacman_cuts_corners(set_up):
    rows, story = set_up["rows"], play(new_game(**set_up), 1200, set_up["seed"])
    for (_, before), (events, now) in pairwise(story):
        x, y = now.pacman.pos
        if x % 1 and y % 1:
            assert set_up["rules"] == "arcade"
            nearest = [
                (round(x + nudge), round(y + n)) for nudge in (-1e-5, 1e-5) for n in (-1e-5, 1e-5)
            ]
            assert any(tiles_under(rows, tile).isdisjoint("%-") for tile in nearest)
        else:
            assert tiles_under(rows, (x, y)).isdisjoint("%-")
        eaten = [event.ghost for event in events if isinstance(event, GhostEaten)]
        for was, ghost in zip(before.ghosts, now.ghosts, strict=True):
            assert "%" not in tiles_under(rows, ghost.pos)
            assert ghost.pos[0] % 1 == 0 or ghost.pos[1] % 1 == 0 or set_up["shifted"]
            reappears = set_up["rules"] == "extended" and ghost.id in eaten
            if now.phase != "ready" and not reappears:
                assert sum(gaps(rows, was.pos, ghost.pos)) <= 0.2502


@given(set_ups)
def test_eyes_get_home_and_no_ghost_waits_for_ever(set_up):
    """He runs about, and then stands still, so that lost lives do not hide a stuck ghost."""
    game = new_game(**set_up)
    frames = [picture for _, picture in play(game, 500, set_up["seed"])]
    while game.outcome == "running" and len(frames) < 4000:
        game.step()
        frames.append(game.picture())
    for index in range(len(frames[0].ghosts)):
        modes = [frame.ghosts[index].mode for frame in frames if frame.phase != "ready"]
        in_play = [frame.phase == "playing" for frame in frames if frame.phase != "ready"]
        for mode, run in groupby(zip(modes, in_play, strict=True), key=lambda pair: pair[0]):
            played = [playing for _, playing in run]
            if all(played) or mode == "eyes":
                assert sum(played) <= LONGEST_ERRAND.get(mode, len(frames))


@given(set_ups, st.integers(0, 700))
def test_a_restored_snapshot_plays_on_identically(set_up, frames):
    game, twin = new_game(**set_up), new_game(**{**set_up, "seed": -1})
    play(game, frames, set_up["seed"])
    twin.restore(game.snapshot())
    assert play(twin, 500, seed=0) == play(game, 500, seed=0)
    assert twin.digest() == game.digest()


@given(set_ups)
def test_the_score_is_the_sum_of_what_was_eaten(set_up):
    rows, story = set_up["rows"], play(new_game(**set_up), 1000, set_up["seed"])
    events = [event for events, _ in story for event in events]
    pellets = [rows[e.tile.y][e.tile.x] for e in events if isinstance(e, PelletEaten)]
    prizes = sum(getattr(event, "points", 0) for event in events)
    assert story[-1][1].score == 10 * pellets.count(".") + 50 * pellets.count("o") + prizes
