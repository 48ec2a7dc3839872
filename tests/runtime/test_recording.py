from pacman import load_game
from pacman.commands import Move
from pacman.runtime import recording
from pacman.runtime.recording import Recording


def test_few_snapshots_are_kept_and_every_frame_can_still_be_reached(monkeypatch):
    monkeypatch.setattr(recording, "CHECKPOINT_FRAMES", 5)
    monkeypatch.setattr(recording, "MOST_CHECKPOINTS", 8)
    played, digests = Recording(game := load_game(rules="arcade")), {}
    for frame in range(1, 601):
        commands = [Move(("up", "left", "down", "right")[frame // 30 % 4])] * (frame % 30 == 0)
        played.add_frame(commands)
        digests[frame] = game.digest()
        assert len(played._checkpoints) <= 8
    for frame in range(599, 0, -7):
        played.cut_back_to(frame)
        assert game.digest() == digests[frame]
    assert played.commands == {}
