"""The real program in a real window, with real keys. These tests wait on the wall clock."""

import json
import shutil
import signal
import subprocess

import pytest

from pacman.cli import main
from pacman.ui.draw import palette
from tests.support.files import QUICK_WIN, ROOT, config_data, lines_of
from tests.support.pixels import count, find_text
from tests.support.x_display import wait_for

pytestmark = pytest.mark.window


def test_real_keys_steer_and_the_log_and_the_screen_agree(desktop, write):
    [level] = config_data()["levels"]
    still_ghosts = [{**level, "ghostSpeed": {"chase": 0, "scatter": 0}}]
    config = write("config.json", json.dumps(config_data(levels=still_ghosts)))
    desktop.start("play", "--config", config, "--map", ROOT / "config/map.txt")
    assert "448x576" in desktop.xdotool("getwindowgeometry", desktop.window)
    wait_for(lambda: find_text(desktop.screenshot(), "READY!", palette.YELLOW))

    # From (13, 26) each key takes Pac-Man to the next wall.
    for key, wall in [("Left", [9, 26]), ("w", [9, 23]), ("Right", [12, 23])]:
        desktop.xdotool("key", key)
        wait_for(lambda wall=wall: desktop.latest_frame()["pacman"]["pos"] == wall)
    # The three legs have 4, 3 and 3 pellets.
    wait_for(lambda: find_text(desktop.screenshot(), "1000", palette.WHITE))
    assert count(desktop.screenshot(), palette.YELLOW, (12 * 16, 23 * 16, 16, 16))
    assert count(desktop.screenshot(), palette.WALL, (0, 5 * 16, 16, 16))

    desktop.xdotool("windowsize", desktop.window, "896", "1152")
    wait_for(lambda: count(desktop.screenshot(), palette.YELLOW, (12 * 32, 23 * 32, 32, 32)))

    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    log = desktop.log()
    commands = [line.get("direction", line["name"]) for line in lines_of(log, "command")]
    assert commands == ["left", "up", "right", "quit"]
    assert (log[-1]["event"], log[-1]["reason"]) == ("stopped", "quit")


def test_the_arcade_game_needs_no_file_and_a_power_pellet_turns_the_ghosts_blue(desktop):
    desktop.start("play", "--rules", "arcade", "--seed", "1")
    route = [("Left", [6, 26]), ("Down", [6, 29]), ("Left", [1, 29]), ("Right", None)]
    for key, wall in [*route, ("Up", [3, 26]), ("Left", [1, 26])]:
        desktop.xdotool("key", key)
        wait_for(lambda wall=wall: wall in (None, desktop.latest_frame()["pacman"]["pos"]))
    wait_for(lambda: count(desktop.screenshot(), palette.BLUE_GHOST) > 4 * 200)
    assert count(desktop.screenshot(), palette.RED, (400, 34 * 16, 48, 32))  # the cherry
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert main(["replay", str(desktop.folder / "log"), "--verify"]) == 0


def test_the_end_screen_stays_and_then_the_program_exits(desktop, write):
    write("map.txt", QUICK_WIN)
    desktop.start("play", "--config", write("config.json", json.dumps(config_data())))
    wait_for(lambda: find_text(desktop.screenshot(), "YOU WIN!", palette.GREEN))
    assert desktop.program.poll() is None
    assert desktop.exit_status() == 0
    assert desktop.log()[-1]["reason"] == "game_over"


def test_ctrl_c_leaves_a_complete_log(desktop):
    desktop.start("play")
    desktop.program.send_signal(signal.SIGINT)
    assert desktop.exit_status() == 130
    assert desktop.log()[-1]["reason"] == "interrupted"


def test_losing_focus_pauses_and_the_overlay_steps_frame_by_frame(desktop):
    desktop.start("play")
    desktop.xdotool("key", "F3")
    wait_for(lambda: lines_of(desktop.log(), "command"))
    desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", "0", "").strip())
    pause = wait_for(lambda: lines_of(desktop.log(), "command")[1:])[0]
    assert pause["name"] == "pause"
    wait_for(lambda: desktop.shows(f"FRAME {pause['frame']}", palette.CYAN))
    desktop.xdotool("windowfocus", "--sync", desktop.window, "key", "period", "period")
    wait_for(lambda: desktop.shows(f"FRAME {pause['frame'] + 2}", palette.CYAN))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert desktop.log()[-1]["frame"] == pause["frame"] + 2


def test_a_replay_is_dragged_stepped_and_taken_over_into_a_log_that_replays(desktop, ambush_log):
    desktop.start("replay", ambush_log)
    desktop.xdotool("key", "p", "End")
    wait_for(lambda: desktop.shows("FRAME 261", palette.CAPTION))
    # The track runs from x = 12 to 436, so 224 is half-way.
    drag = ("mousemove", "400", "586", "mousedown", "1", "mousemove", "224", "500", "mouseup", "1")
    desktop.xdotool(*drag)
    wait_for(lambda: desktop.shows("FRAME 131", palette.CAPTION))
    desktop.xdotool("key", "Left", "Left", "Right")
    wait_for(lambda: desktop.shows("FRAME 130", palette.CAPTION))

    desktop.xdotool("key", "t")
    wait_for(lambda: not desktop.shows("FRAME 130", palette.CAPTION))
    assert desktop.latest_frame()["frame"] == 130
    desktop.xdotool("key", "Right")
    wait_for(lambda: lines_of(desktop.log(), "game_over"))
    desktop.xdotool("key", "Escape")
    assert desktop.exit_status() == 0
    assert lines_of(desktop.log(), "game_over")[0]["outcome"] == "won"
    assert main(["replay", str(desktop.folder / "log"), "--verify"]) == 0


def test_the_menus_a_whole_game_and_a_high_score(desktop, home, write):
    write("home/mazes/quick.txt", QUICK_WIN)
    desktop.start()
    wait_for(lambda: desktop.shows("ENTER: START", palette.CAPTION))
    desktop.xdotool("key", "End", "Return", *["Down"] * 3, "Right")  # Options, Scale, more
    wait_for(lambda: "896x1152" in desktop.xdotool("getwindowgeometry", desktop.window))
    desktop.xdotool("windowmove", "--sync", desktop.window, "0", "0")
    desktop.xdotool("windowfocus", "--sync", desktop.window, "key", "Escape")
    for words in ("GAME", "OPEN..."):
        desktop.choose(words)
    desktop.xdotool("key", "q", "Return")  # quick.txt, in My mazes

    wait_for(lambda: desktop.shows("YOUR INITIALS", palette.GREEN, cell=24))
    assert desktop.shows("YOU WIN!", palette.YELLOW, cell=24)
    desktop.xdotool("key", "a", "d", "a", "Return")
    wait_for(lambda: desktop.shows("ADA", palette.GREEN, cell=24))
    for words in ("TITLE SCREEN", "GAME", "QUIT"):
        desktop.choose(words)
    assert desktop.exit_status() == 0
    [table] = home.glob("scores/course-*.json")
    assert [(s["initials"], s["points"]) for s in json.loads(table.read_text())["scores"]] == [
        ("ADA", 300)
    ]
    assert json.loads((home / "settings.json").read_text())["scale"] == 2


def test_a_maze_is_drawn_with_the_mouse_played_and_saved_when_asked(desktop, tmp_path):
    """In a new maze, tile (x, y) is at pixel (16x, 16y). Tools are 32 pixels wide."""
    desktop.start("edit", tmp_path / "new.txt")
    wait_for(lambda: count(desktop.screenshot(), palette.RED, (0, 24, 448, 24)))
    desktop.click(5 * 32 + 16, 560)
    desktop.click(9 * 16 + 8, 10 * 16 + 8)
    desktop.xdotool("key", "2", "m", "mousemove", "88", "168", "mousedown", "1")
    desktop.xdotool("mousemove", "136", "168", "mouseup", "1")
    desktop.click(88, 168, button=3)
    wait_for(lambda: count(desktop.screenshot(), palette.GREEN, (0, 24, 448, 24)))

    desktop.xdotool("key", "F5")
    wait_for(lambda: desktop.shows("300", palette.WHITE, cell=16))
    desktop.xdotool("key", "Escape")
    wait_for(lambda: count(desktop.screenshot(), palette.GREEN, (0, 24, 448, 24)))
    desktop.xdotool("key", "F10", "End", "Return", "Return")  # Quit, and Save
    assert desktop.exit_status() == 0
    assert (tmp_path / "new.txt").read_text().split()[10] == "200000777p000000000777000002"


@pytest.mark.skipif(not shutil.which("xprop"), reason="needs xprop")
@pytest.mark.parametrize("chosen", [None, "1"])
def test_the_desktop_keeps_compositing_unless_the_user_has_chosen_otherwise(desktop, chosen):
    if chosen:
        desktop.env["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] = chosen
    desktop.start("play")
    command = ["xprop", "-id", desktop.window, "_NET_WM_BYPASS_COMPOSITOR"]
    answer = subprocess.check_output(command, env=desktop.env, text=True)
    assert ("= 1" in answer) == bool(chosen)
