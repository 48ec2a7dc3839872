"""`play_games` plays the files that it is given by name as they were when it began."""

import pytest

from pacman import InputError
from pacman.batch import play_games
from tests.support.own_code import EXECUTORS

MAZE = "%%%%%%%\n%.P..k%\n%.%.%.%\n%.....%\n%%%%%%%"
MODS = "from pacman import Mods\nmods = Mods()\nmods.ghost('stuck', 'k', lambda sight: {})\n"
BOT = "class Bot:\n    def choose(self, view):\n        return {}\n"


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("kind", EXECUTORS)
def test_a_save_changes_the_next_batch_and_not_this_one(write, kind):
    part = write(f"part_for_{kind}.py", "WAY = 'left'")
    bot = write("bot.py", f"from {part.stem} import WAY\n" + BOT.format("WAY"))
    mods, maze = write("mods.py", MODS.format((1, 1))), write("map.txt", MAZE)

    def batch(executor=None):
        files = {"bot": "bot.py:Bot", "mods": mods, "map": maze}
        return play_games([1, 2], frames=200, executor=executor, **files)

    first = list(batch())
    with EXECUTORS[kind]() as executor:
        begun = batch(executor)
        for file in (part, bot, mods):
            file.write_text("def half(")
        assert list(begun) == first
        with pytest.raises(InputError, match=r"mods\.py: line 1"):
            batch(executor)

        mods.write_text(MODS.format((1, 1)))
        bot.write_text(BOT.format("'right'"))
        with_new_bot = list(batch(executor))
        assert first != with_new_bot == list(batch())

        bot.write_text(BOT.format("1 / 0"))
        with pytest.raises(InputError, match=r"^bot\.py: line 3: .* failed: ZeroDivisionError"):
            list(batch(executor))
