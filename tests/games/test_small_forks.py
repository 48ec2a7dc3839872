"""Looking ahead in the small games."""

import pytest

from pacman.batch import play_games
from pacman.games.quickhit.commands import Answer, Type
from pacman.loading.game_list import MORE_GAMES


def members(view):
    return {name: value for name, value in vars(view).items() if name not in ("random", "_moment")}


def play(game, choose, frames):
    bot = type("Own", (), {"choose": staticmethod(choose)})
    [result] = play_games([1], game=game, bot=bot, frames=frames)
    return result


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_forks_view_is_the_bots_own_and_playing_it_changes_nothing(game):
    views = []

    def look_ahead(view):
        fork = view.fork()
        assert members(fork.view()) == members(view)
        fork.step()
        assert fork.view().fork().frame == view.frame + 1
        views.append(view)

    assert play(game, look_ahead, 100) == play(game, lambda view: None, 100)
    with pytest.raises(RuntimeError, match="its game has moved on"):
        views[0].fork()


def test_forks_cannot_foresee_quick_hits_next_string():
    strings = set()

    def answer_on_forks(view):
        for _ in range(30):
            fork = view.fork()
            fork.step([Type(view.string), Answer()])
            strings.add(fork.view().string)

    play("quickhit", answer_on_forks, 1)
    assert len(strings) == 3  # every string of two symbols, but the one that is shown
