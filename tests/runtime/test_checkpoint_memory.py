import tracemalloc

import pytest

from pacman.runtime import recording
from pacman.runtime.recording import Recording
from pacman.testing.options import ScenarioOptions


def played_for(frames, rows):
    played = Recording(ScenarioOptions(rows, rules="course").load(1))
    tracemalloc.start()
    for _ in range(frames):
        played.add_frame()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return played, size


@pytest.fixture(autouse=True)
def a_checkpoint_on_each_frame(monkeypatch):
    monkeypatch.setattr(recording, "CHECKPOINT_FRAMES", 1)


def test_a_checkpoint_takes_far_less_than_a_byte_for_each_pellet():
    played, size = played_for(200, ["." * 99 + "P", *["." * 100] * 99])
    assert size < 200 * 10_000 / 3
    digest = played.game.digest()
    played.go_to(50)
    assert sum(played.game.state.pellets) == 9999
    played.go_to(200)
    assert played.game.digest() == digest


def test_many_ghosts_do_not_make_memory_grow_with_the_frames(monkeypatch):
    monkeypatch.setattr(recording, "MOST_LASTING", 400)
    rows = ["%" * 22, "%P ." + "%" * 18, "%" * 22, *["%" + "G" * 20 + "%"] * 2, "%" * 22]
    assert played_for(400, rows)[1] < 1_000_000  # 400 checkpoints of 40 ghosts take 4 MB
