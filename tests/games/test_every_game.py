"""What every small game must do. A new game is tested here just by being listed."""

import json
import os
import subprocess
import sys

import pytest

from pacman.app.screens.game import GameScreen
from pacman.app.screens.title import TitleScreen
from pacman.bus import EventBus, FrameAdvanced, GameOver, GameStarted
from pacman.commands import Pause
from pacman.files.locations import bundled
from pacman.loading.game_list import MORE_GAMES, game_class, loader_of, view_of
from pacman.loading.players import player_for
from pacman.logbook.lines import rule_lines
from pacman.logbook.reader import read_log as open_log
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.runtime.simulation import Simulation
from pacman.ui.renderer import Renderer
from pacman.ui.sound.sounds import EFFECTS
from pacman.ui.sound.speaker import Speaker
from tests.support.files import ROOT, lines_of, read_log, write_log

pytestmark = pytest.mark.parametrize("name", MORE_GAMES)

FRAMES = 700


@pytest.fixture
def log(name, cli, tmp_path):
    assert cli("simulate", name, "--frames", FRAMES, "--log", tmp_path / "game.jsonl").status == 0
    return tmp_path / "game.jsonl"


@pytest.fixture
def config(name, write):
    """The game's config in config/, or else a config that only names the game."""
    default = game_class(name).default_config
    return bundled(default) if default else write("config.json", json.dumps({"game": name}))


def test_its_log_verifies_whole_or_cut_down_and_a_changed_one_does_not(name, log, cli, tmp_path):
    assert cli("replay", log, "--extract", tmp_path / "short.jsonl").status == 0
    for path in (log, tmp_path / "short.jsonl"):
        assert "the final digest" in cli("replay", path, "--verify").out
    lines = read_log(log)
    lines_of(lines, "score_changed")[0]["delta"] += 1
    assert cli("replay", write_log(log, lines), "--verify").status == 1


def test_a_log_of_this_release_still_verifies(name, cli):
    status, out, _ = cli("replay", ROOT / f"tests/recordings/format-1-{name}.jsonl.gz", "--verify")
    assert status == 0
    assert "lines or the final digest" in out


def test_the_manual_has_every_line_and_field_of_its_log(name, log):
    page = (ROOT / f"docs/games/{name}.md").read_text(encoding="utf-8")
    own = rule_lines(game_class(name).own_events) - rule_lines(()) | {"frame"}
    fields = {key for line in read_log(log) if line["event"] in own for key in line}
    assert [word for word in own | fields - {"phase", "score"} if f"`{word}`" not in page] == []


def test_every_event_of_its_rules_is_one_that_a_replay_compares(name, log):
    others = {line["event"] for line in read_log(log)} - rule_lines(game_class(name).own_events)
    assert others == {"game_started", "command", "stopped"}


def test_damage_to_its_logs_first_line_is_one_message(name, log, cli):
    first, *rest = read_log(log)
    for damage in ({"config": 3}, {"rules": "arcade"}, {"config": {"format": 9}}, {"map": [1]}):
        status, _, err = cli("replay", write_log(log, [first | damage, *rest]), "--verify")
        assert (status, err.count("\n")) == (2, 1)
        assert "line 1" in err


def test_explain_tells_how_it_went(name, log, cli):
    status, out, err = cli("explain", log)
    assert (status, err) == (0, "")
    assert out.startswith(f"{name} by the")
    assert cli("explain", log, "--death", 9).status == 2


def test_a_batch_gives_the_results_of_its_single_games(name, cli):
    flags = ("simulate", name, "--frames", 200, "--json", "--no-log")
    singles = cli(*flags, "--seed", 1).out + cli(*flags, "--seed", 2).out
    assert cli(*flags, "--games", 2, "--jobs", 1).out == singles
    assert len({json.loads(line)["digest"] for line in singles.splitlines()}) == 2


def test_its_config_passes_check_and_pac_mans_is_refused(name, config, cli):
    status, out, err = cli("check", config, "--json")
    assert (status, json.loads(out)["game"], err) == (0, name, "")
    for flags in (("--config", bundled("config.json")), ("--rules", "arcade"), ("--bot", "random")):
        status, _, err = cli("simulate", name, *flags)
        assert (status, name in err) == (2, True)


def test_simulating_it_loads_no_pygame_and_the_hash_seed_changes_nothing(name):
    code = (
        "import sys; from pacman.cli import main;"
        f"main(['simulate', '{name}', '--frames', '400', '--no-log', '--json']);"
        "assert 'pygame' not in sys.modules"
    )
    results = {
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(results) == 1


async def test_a_jump_in_a_replay_shows_what_playing_there_shows(name, log):
    async def picture_after(*stops):
        bus = EventBus.private()
        with open_log(log) as reader:
            playback, screen = Playback(recording_of(reader), bus), Renderer(bus, view_of(name))
        bus.publish(playback.timeline)
        bus.publish(Pause())
        for frame in stops:
            playback.seek(frame)
            await playback.tick()
        return screen.shown(), playback._game.digest()

    assert await picture_after(FRAMES, 1, 560) == await picture_after(*range(1, 561))


@pytest.mark.parametrize("size", [(1, 1), (200, 900), (1400, 300)])
async def test_a_game_draws_in_a_window_of_any_size_from_before_its_first_frame(name, bus, size):
    screen = Renderer(bus, view_of(name))
    before = screen.png(size), screen.shown()
    player_for(name, "autopilot")(bus)
    await Simulation(loader_of(name).load(), bus).run(frames=300)
    assert (screen.png(size), screen.shown()) != before


def test_a_game_starts_from_the_menu_and_pauses(name, desk):
    title = next(iter(view_of(name).titles().values()))
    desk.start(TitleScreen()).click("MORE GAMES", title)
    assert desk.past(GameStarted)[-1].game == name
    desk.press("pause")
    frames = len(desk.past(FrameAdvanced))
    desk.wait(1)
    assert ("PAUSED" in desk.shown, len(desk.past(FrameAdvanced))) == (True, frames)


def test_a_players_game_is_heard_and_its_score_is_kept(name, desk, home, monkeypatch):
    monkeypatch.setattr(Speaker, "play", lambda speaker, sound: heard.append(sound))
    heard = []
    with EventBus().scope() as bus:
        player_for(name, "autopilot")(bus)  # standing in for a person: a `--bot` game is not scored
        desk.start(GameScreen(lambda seed: loader_of(name).load()))
        desk.wait(8)
        desk.press("escape")
    assert not desk.past(GameOver)
    assert heard
    assert set(heard) <= EFFECTS.keys()
    (table,) = (home / "scores").glob(f"{name}-*.json")
    assert json.loads(table.read_text())["scores"][0]["points"] > 0


def test_dropping_its_config_on_the_window_plays_it(name, config, desk):
    desk.start(TitleScreen()).drop(config)
    assert desk.past(GameStarted)[-1].game == name
