"""Levels that name their own maps, through every command that reads a config or a log."""

import gzip
import json
import shutil

import gymnasium
import pygame
import pytest

from pacman import load_game
from pacman.app.score_files import file_for
from pacman.batch import play_games
from pacman.bus import EventBus, LevelStarted
from pacman.env import PLANES
from pacman.export.heatmap import RAMP
from pacman.logbook import reader
from pacman.runtime.logged_games import recording_of
from pacman.runtime.playback import Playback
from pacman.testing import scenario, screen
from tests.support.files import QUICK_WIN, ROOT, config_data, lines_of, read_log, write_log

# He runs left into the wall, and the ghost finds him there.
RING = ["%%%%%%%%%", "%P..%..G%", "%.%...%.%", "%...%...%", "%%%%%%%%%"]
MARATHON = ROOT / "tests/recordings/format-1-marathon.jsonl.gz"


def levels(*names):
    level = config_data()["levels"][0] | {"modeLengths": {"chase": 10, "scatter": 0}}
    return [level | ({"map": name} if name else {}) for name in names]


@pytest.fixture
def config(write):
    """The first level has the config's map and no ghost. The second is the ring."""
    write("game/map.txt", QUICK_WIN)
    write("game/ring.txt", "\n".join(RING))
    return write("game/config.json", json.dumps(config_data(levels=levels(None, "ring.txt"))))


@pytest.fixture
def log(cli, config, tmp_path):
    """A log whose config and maps are gone."""
    path = tmp_path / "game.jsonl"
    assert cli("simulate", "--config", config, "--bot", "idle", "--log", path).status == 0
    shutil.rmtree(config.parent)
    return path


def test_a_log_and_its_extract_replay_without_the_files(cli, log, tmp_path):
    assert [line.get("map") for line in lines_of(read_log(log), "level_started")] == [None, RING]
    extract = tmp_path / "extract.jsonl"
    cli("replay", log, "--extract", extract)
    assert [cli("replay", path, "--verify").status for path in (log, extract)] == [0, 0]
    assert cli("explain", extract, "--death", 1).out == cli("explain", log, "--death", 1).out


def test_a_level_with_no_map_goes_back_to_the_configs(cli, write, tmp_path):
    write("map.txt", QUICK_WIN)
    write("wide.txt", "%%%%%\n%. P%\n%%%%%")
    config = write("c.json", json.dumps(config_data(levels=levels("wide.txt", None, "wide.txt"))))
    cli("simulate", "--config", config, "--log", tmp_path / "log")
    started = lines_of(read_log(tmp_path / "log"), "level_started")
    assert ["map" in line for line in started] == [True, False, True]


def test_the_config_needs_no_map_only_if_every_level_has_one(cli, write):
    write("map.txt", QUICK_WIN)
    every, some = (
        write(f"{len(names)}.json", json.dumps({"numLives": 3, "levels": levels(*names)}))
        for names in (["map.txt"], ["map.txt", None])
    )
    assert cli("simulate", "--config", every, "--games", 2, "--jobs", 1).out.startswith("Won 2")
    assert "map: this key is missing" in cli("check", some).err
    assert "none is played on" in cli("check", every, "--map", every.with_name("map.txt")).err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "config.json: levels[1].map: cannot find the map 'ring.txt'"),
        ("%%%%\n%..%\n%%%%", "ring.txt: lines 1 to 3: there is no Pac-Man"),
        ("%%%%%\n%P%.%\n%%%%%", "ring.txt: line 2, column 4: Pac-Man cannot reach"),
        ("%%%%%\n%P?.%\n%%%%%", "ring.txt: line 2, column 3: '?' is not a map character"),
    ],
)
def test_each_map_is_checked_with_the_config(cli, config, content, message):
    ring = config.with_name("ring.txt")
    ring.write_text(content) if content else ring.unlink()
    assert message in cli("check", config).err


def test_check_describes_each_map(cli, config):
    assert "  ring.txt: 9 by 5 tiles, 15 pellets, 1 ghost." in cli("check", config).out


def test_a_power_pellet_on_any_level_chooses_the_extended_rules(config):
    assert load_game(config).setup.rules == "course"
    config.with_name("ring.txt").write_text("%%%%\n%oP%\n%%%%")
    assert load_game(config).setup.rules == "extended"


def test_a_snapshot_fits_only_a_game_with_the_same_maps(config):
    saved = load_game(config).snapshot()
    config.with_name("ring.txt").write_text(QUICK_WIN)
    with pytest.raises(ValueError, match="another map"):
        load_game(config).restore(saved)


def test_scores_go_by_the_maps_and_not_by_their_names(config):
    def table():
        return file_for(load_game(config), print).path

    first = table()
    other = config.with_name("ring.txt").rename(config.with_name("other.txt"))
    config.write_text(config.read_text().replace("ring.txt", "other.txt"))
    assert table() == first
    other.write_text(QUICK_WIN)
    assert table() != first


@pytest.mark.parametrize("rows", [None, 7, [], [7], ["%%%"]])
def test_a_damaged_map_in_a_log_gets_one_message(cli, log, tmp_path, rows):
    for index in (0, 1):
        lines = read_log(log)
        [lines[0]["maps"], lines_of(lines, "level_started")[1]][index][
            ["ring.txt", "map"][index]
        ] = rows
        result = cli("explain", write_log(tmp_path / "bad.jsonl", lines), "--death", 1)
        assert (result.status, len(result.err.splitlines())) == (2, 1)


@pytest.mark.parametrize("flags", [("--death", 1), ("--ghost", "ghost-1")])
def test_explain_sketches_the_levels_maze(cli, log, flags):
    assert "  #########" in cli("explain", log, *flags).out


def test_explain_draws_the_levels_maze(cli, log, tmp_path, write):
    alone = write("c.json", json.dumps(config_data(map="ring.txt", levels=levels(None))))
    write("ring.txt", "\n".join(RING))
    cli("simulate", "--config", alone, "--bot", "idle", "--log", tmp_path / "alone.jsonl")
    sizes = []
    for path in (log, tmp_path / "alone.jsonl"):
        cli("explain", path, "--death", 1, "--png", tmp_path / "death.png")
        sizes.append(pygame.image.load(tmp_path / "death.png").get_size())
    assert sizes[0] == sizes[1]


@pytest.mark.parametrize("from_a_position", [True, False])
async def test_explain_writes_a_test_that_passes(cli, log, monkeypatch, from_a_position):
    if not from_a_position:
        monkeypatch.setattr("pacman.testing.reproduction._from_positions", lambda *_: [])
    for path in (log, MARATHON):
        source, names = cli("explain", path, "--death", 1, "--test").out, {}
        assert ("from its start" in source) != from_a_position
        exec(source, names)
        await next(value for name, value in names.items() if name.startswith("test_"))()


def test_explain_sketches_a_marathons_second_level_on_its_own_maze(cli):
    lines = [json.loads(line) for line in gzip.decompress(MARATHON.read_bytes()).splitlines()]
    second = lines_of(lines, "level_started")[1]
    turn = lines_of(lines, "ghost_decided")[-1]
    out = cli("explain", MARATHON, "--ghost", turn["ghost"], "--last", 1).out
    x, y = turn["tile"]
    left = min(max(x - 9, 0), 9)
    walls = [row[left : left + 19] for row in second["map"][y - 1 : y + 2]]
    drawn = out.splitlines()
    at = max(n for n, row in enumerate(drawn) if row[2 + x - left :].startswith("G"))
    for row, expected in zip(drawn[at - 1 : at + 2], walls, strict=True):
        pairs = zip(row.ljust(21)[2:21], expected, strict=True)
        assert all((mark == "#") == (tile == "1") for mark, tile in pairs if mark in "# ")
    assert "Level 2 starts, on another maze." in cli("explain", MARATHON).out


def test_a_batch_says_on_which_map_he_died_and_draws_that_maze(cli, config, tmp_path):
    (result,) = play_games([1], config=config, bot="idle")
    assert {(d["map"], d["tile"]) for d in result["deaths"]} == {(tuple(RING), (1, 1))}
    picture = tmp_path / "heat.png"
    flags = "--bot", "idle", "--jobs", 1, "--heatmap", picture
    cli("simulate", "--config", config, "--games", 1, *flags)
    hottest = pygame.mask.from_threshold(pygame.image.load(picture), RAMP[-1], (1, 1, 1))
    assert hottest.count() > 100
    assert "6 mazes of 7" in cli("simulate", "--rules", "marathon", "--games", 7, *flags).err


def test_gymnasiums_planes_fit_every_maze_and_follow_the_level(config):
    env = gymnasium.make("PacmanBus/Course-v0", config=config)
    grid, _ = env.reset(seed=1)
    walls = PLANES.index("walls")
    assert grid.shape[1:] == (5, 9)
    assert grid[walls].sum() == 5 * 9 - 2
    while env.step(0)[4]["level_no"] == 1:
        pass
    assert env.step(0)[0][walls].tolist() == [[int(c == "%") for c in row] for row in RING]
    assert (env.reset(seed=1)[0] == grid).all()


def test_gymnasiums_marathon_has_the_maze_of_each_seed():
    env = gymnasium.make("PacmanBus/Arcade-v0", rules="marathon")
    for seed in (1, 2):
        rows = load_game(rules="marathon", seed=seed).header().map[3:-2]
        walls = env.reset(seed=seed)[0][PLANES.index("walls")]
        assert walls.tolist() == [[int(c == "1") for c in row] for row in rows]


@pytest.fixture
def marathon(cli, write, tmp_path):
    """The log of a marathon whose first level is soon over."""
    first, path = write("first.txt", "%%%%%%\n%.  P%\n%%%%%%"), tmp_path / "marathon.jsonl"
    cli("simulate", "--rules", "marathon", "--map", first, "--frames", 500, "--log", path)
    return path


async def test_a_seek_to_another_maze_shows_what_playing_there_does(log, marathon):
    for path in (log, marathon):
        bus, images = EventBus.private(), {}
        async with scenario(from_log=path, recorded_keys=True) as game:
            for _ in range(2):
                await game.until(LevelStarted)
                await game.advance(101)
                images[game.frame] = pygame.image.tobytes(game.screen.surface(), "RGB")
        with reader.read_log(path) as lines:
            playback, view = Playback(recording_of(lines), bus), screen(bus)
        for frame in (*reversed(images), *images):
            playback.seek(frame)
            await playback.tick()
            assert pygame.image.tobytes(view.surface(), "RGB") == images[frame]


def test_the_autopilot_finds_its_way_through_each_levels_maze(config):
    config.with_name("ring.txt").write_text("\n".join(RING).replace("G", "."))
    (result,) = play_games([1], config=config, frames=3000)
    assert (result["outcome"], result["level_no"]) == ("won", 2)
