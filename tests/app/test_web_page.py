"""The page of `replay --html`, in two browsers. Most frames are those of support/ambush.py."""

import base64
import io
import os
from functools import cache
from itertools import pairwise

import pygame
import pytest
from selenium.webdriver import Keys

from pacman.bus import EventBus, GhostPassed, LifeLost
from pacman.export import LARGEST_IMAGE, SCALE
from pacman.export.web_page.page import WebPage
from pacman.export.web_page.pictures import PREFERENCES
from pacman.logbook.reader import read_log
from pacman.mods import Feature, Mods
from pacman.runtime.logged_games import recording_of
from pacman.runtime.removed_pellets import pellets_removed_by
from pacman.testing import scenario
from pacman.ui.draw.palette import RED, WHITE, YELLOW
from pacman.ui.draw.sprite import paint
from pacman.ui.maze.view import MazeGameView
from tests.support.ambush import MAZE, SET_UP
from tests.support.files import ROOT
from tests.support.web_page import Browser, chromium, data_of, firefox

pytestmark = pytest.mark.browser

DESKTOP, LAPTOP = (1280, 720), (1024, 700)
PHONE, SMALL_PHONE, ON_ITS_SIDE = (390, 844), (320, 640), (740, 360)
ARCADE = ROOT / "tests/recordings/format-1-arcade.jsonl.gz"


@pytest.fixture(scope="module", params=[chromium, firefox])
def browser(request):
    """Starts a desktop's or a phone's browser on first use."""
    started = []

    @cache
    def start(phone):
        started.append(Browser(request.param, phone))
        return started[-1]

    yield start
    for each in started:
        each.driver.quit()


@cache
def web_page(log):
    with read_log(log) as reader:
        return WebPage(reader, None)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a log's page. The test fails if the page has an error or asks for anything."""
    pages, file = [], tmp_path / "page.html"

    def open_log(log, address="", size=DESKTOP, opening_frame=1, death=None):
        web_page(log).write(file, opening_frame, death)
        pages.append(page := browser(phone=size not in (DESKTOP, LAPTOP)))
        page.open(file.as_uri() + address, size)
        return page, data_of(file)

    yield open_log
    for page in pages:
        assert page.run("return window.faults") == []


def pixel_of(data, x, y):
    """Where a place in the first level's maze is in the picture."""
    level = data["pictures"]["levels"][0]
    (left, top), tile = level["origin"], level["tile"]
    return int(left + (x + 0.5) * tile), int(top + (y + 0.5) * tile) - level["top"]


def picture_of(page):
    address = page.run("return arguments[0].toDataURL()", page.find("#maze"))
    image = pygame.image.load(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    surface = pygame.Surface(image.get_size(), 0, 32)
    surface.blit(image, (0, 0))
    return surface


def pixels_of(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (9, 9, 9, 255))


def shows(page, data, colour, x, y):
    """Whether the colour is within a tile of the place."""
    picture = picture_of(page)
    near = pygame.Rect(
        pixel_of(data, x - 1, y - 1), [2 * data["pictures"]["levels"][0]["tile"]] * 2
    )
    part = picture.subsurface(near.clip(picture.get_rect()))
    return pixels_of(part, colour).count() > 0


def click_in_maze(page, data, x, y):
    box, picture = page.find("#maze").size, picture_of(page).get_rect()
    scale = min(box["width"] / picture.width, box["height"] / picture.height)
    page.click("#maze", *(pygame.Vector2(pixel_of(data, x, y)) - picture.center) * scale)


def click_above_timeline(page, data, frame, miss=0):
    box = page.find("#marks").size
    x = box["width"] * (frame / data["lastFrame"] - 0.5)
    page.click("#marks", x + miss, 8 - box["height"] / 2)


def chosen_ghosts(page):
    return page.texts("#ghosts [aria-pressed=true] b")


def page_width(page):
    return page.run("return document.documentElement.scrollWidth")


def test_keys_step_and_the_address_names_the_frame(open_page, ambush_log):
    page, _ = open_page(ambush_log, opening_frame=50)
    steps = [
        *((Keys.RIGHT, 51), (Keys.SHIFT + Keys.RIGHT, 80), (Keys.LEFT, 79), (Keys.DOWN, 117)),
        *((Keys.DOWN, 239), (Keys.UP, 117), (Keys.END, 261), (Keys.RIGHT, 261), ("p", 122)),
        *((Keys.HOME, 1), ("n", 122)),
    ]
    for keys, frame in steps:
        page.press(*keys)
        assert page.frame == frame
    assert "Death 1: ghost-1" in page.text("#meeting")
    page.wait_for_address("#frame=122&ghost=ghost-1&only-ghost=ghost-1")
    page.reload()
    assert "Frame 117: ghost-1 came right" in page.text("#sentence")
    assert page.frame == 122

    page.run("location.hash = 'frame=230&ghost=ghost-1'")
    page.wait(lambda: page.frame == 230)
    assert page.text("#sentence") == "ghost-1 has had no choice to make since READY!"
    page.press(Keys.SPACE)
    page.wait(lambda: "Frame 261 of 261" in page.text("#position"))
    assert page.text("#play") == "Play"


def test_the_address_names_each_of_two_decisions_on_one_frame_and_the_filters(open_page):
    page, data = open_page(ARCADE)
    pairs = pairwise(enumerate(data["decisions"], 1))
    twice = next(
        (a, b) for a, b in pairs if (a[1]["frame"], a[1]["ghost"]) == (b[1]["frame"], b[1]["ghost"])
    )
    frame, ghost, mode = (twice[0][1][field] for field in ("frame", "ghost", "mode"))
    page.seek(frame - 1)
    page.choose("#ghost-filter", ghost)
    page.choose("#mode-filter", mode)
    count = page.text("#count")
    for number, decision in twice:
        page.press(Keys.DOWN)
        page.wait_for_address(
            f"#frame={frame}&ghost={ghost}&decision={number}&only-ghost={ghost}&only-mode={mode}"
        )
        page.reload()
        assert page.texts("#sentence, #count") == [decision["sentence"], count]
        assert (page.value("#ghost-filter"), page.value("#mode-filter")) == (ghost, mode)


@pytest.mark.parametrize("rest", ["", "&decision=1", "&decision=x&only-ghost=x&only-mode=x"])
def test_what_does_not_fit_in_an_address_is_left_out(open_page, ambush_log, rest):
    page, data = open_page(ambush_log, "#frame=239&ghost=ghost-1" + rest)
    assert page.texts("#sentence, #count") == [data["decisions"][1]["sentence"], "2 decisions"]


def test_after_back_or_a_reload_the_game_plays_at_the_speed_shown(open_page, ambush_log):
    page, data = open_page(ambush_log)

    def leave_and_come_back():
        page.driver.get("about:blank")
        page.driver.back()
        page.wait_for_replay()

    for come_back in leave_and_come_back, page.reload:
        page.choose("#speed", "4×")  # noqa: RUF001
        come_back()
        page.seek(1)
        page.play_for(4.1 * data["frameSeconds"])
        assert page.frame == 1 + 4 * float(page.value("#speed"))


def test_a_click_on_a_ghost_shows_its_target_options_and_sentence(open_page, ambush_log):
    page, data = open_page(ambush_log, "#frame=117")
    assert picture_of(page).get_at(pixel_of(data, 5, 2))[:3] != RED
    click_in_maze(page, data, 3, 2)
    assert page.text("#sentence") == data["decisions"][0]["sentence"]
    assert page.texts("#options li") == ["up5", "leftthe way back", "down5", "right ✓1"]
    assert picture_of(page).get_at(pixel_of(data, 5, 2))[:3] == RED


@pytest.mark.parametrize(("size", "miss"), [(DESKTOP, 6), (PHONE, 18)])
def test_a_click_or_a_tap_near_a_deaths_mark_goes_to_it(open_page, ambush_log, size, miss):
    page, data = open_page(ambush_log, size=size)
    click_above_timeline(page, data, 122, miss)
    assert (page.frame, chosen_ghosts(page)) == (122, ["ghost-1"])
    click_above_timeline(page, data, 50)
    assert page.frame == pytest.approx(50, abs=1)


def test_with_no_pause_for_dying_a_death_can_still_be_seen_and_read(open_page, ambush_log):
    page, data = open_page(ambush_log)
    for frame, words in (121, ""), (122, "Death 1"), (222, "Death 1"), (260, ""), (261, "Death 2"):
        page.seek(frame)
        assert page.text("#meeting").partition(":")[0] == words
    page.press("g")
    assert shows(page, data, RED, 5.75, 2)
    assert shows(page, data, YELLOW, 6.5, 2)


def test_an_earlier_decisions_numbers_do_not_hide_a_catch(open_page, ambush_log):
    page, _ = open_page(ambush_log, "#frame=122")
    him = pixels_of(picture_of(page), YELLOW)
    page.press("g")  # its number for going right belongs at about (4.3, 2), where he is caught
    assert him.count() > 0
    assert not him.overlap(pixels_of(picture_of(page), RED), (0, 0))


def test_going_to_a_death_chooses_the_catcher_and_leads_back_through_its_turns(open_page):
    page, data = open_page(ARCADE, "#only-mode=frightened")
    frame, sentence, catcher = data["deaths"][0]
    assert sentence.startswith(f"Death 1: {catcher}")
    assert page.texts("#previous-death, #next-death") == ["‹ Death", "Death ›"]  # noqa: RUF001
    page.click("#next-death")
    assert (page.frame, chosen_ghosts(page)) == (frame, [catcher])
    turns = [d for d in data["decisions"] if d["ghost"] == catcher and d["frame"] < frame]
    for turn in reversed(turns[-4:]):
        page.press(Keys.UP)
        assert (page.frame, page.text("#sentence")) == (turn["frame"], turn["sentence"])

    page.click("#ghosts [aria-pressed=false]")
    assert set(page.texts(".row b")) == set(chosen_ghosts(page)) != {catcher}
    page.press(Keys.ESCAPE)
    assert page.text("#count") == f"{len(data['decisions'])} decisions"


def test_a_page_that_opens_before_a_death_has_the_catcher_chosen(open_page, ambush_log):
    page, _ = open_page(ambush_log, opening_frame=32, death=1)
    assert (page.frame, chosen_ghosts(page)) == (32, ["ghost-1"])


async def test_a_death_that_no_ghost_caused_chooses_none(open_page, tmp_path):
    class Spikes(Feature):
        def play(self, game):
            if game.frame == 105:
                game.lose_life("spikes")

    (mods := Mods()).feature(Spikes)
    async with scenario(MAZE, mods=mods, write_log=tmp_path / "log", **SET_UP) as game:
        await game.advance(230)
    page, _ = open_page(tmp_path / "log", "#ghost=ghost-1")
    page.press("n")
    assert "Death 1: spikes" in page.text("#meeting")
    assert page.text("#sentence").startswith("Choose a ghost")
    page.wait_for_address("#frame=105")


async def head_on(log, blinky, pacman):
    """Play the original rules, with Blinky heading right and Pac-Man left."""
    set_up = {"positions": {"blinky": blinky, "pacman": pacman}, "headings": {"blinky": "right"}}
    async with scenario(rules="original", mode="chase", write_log=log, **set_up) as game:
        await game.advance(140)
        return game.events(GhostPassed) + game.events(LifeLost)


async def test_a_pass_through_a_ghost_is_marked_and_told(open_page, tmp_path):
    (passed,) = await head_on(tmp_path / "log", blinky=(8, 26), pacman=(13, 26))
    page, data = open_page(tmp_path / "log")
    assert page.in_sight("#pass-legend")
    assert not page.find("#next-death").is_enabled()
    click_above_timeline(page, data, passed.frame, miss=10)
    assert (page.frame, chosen_ghosts(page)) == (passed.frame, ["blinky"])
    assert page.text("#meeting").startswith("Pac-Man passes through blinky")


async def test_a_catcher_in_the_unseen_part_of_a_tunnel_is_ringed_at_its_mouth(open_page, tmp_path):
    await head_on(tmp_path / "log", blinky=(27, 17), pacman=(1, 17))
    page, data = open_page(tmp_path / "log")
    page.press("n")
    assert "caught Pac-Man at (-2" in page.text("#meeting")
    assert shows(page, data, WHITE, 0, 17)
    assert not shows(page, data, RED, 0, 17)
    assert not page.find("#pass-legend").is_displayed()


def test_on_a_phone_the_decisions_are_filtered_and_tapped(open_page):
    page, data = open_page(ARCADE, size=SMALL_PHONE)
    assert page_width(page) <= 320
    assert len(page.texts(".row")) < 30 < len(data["decisions"])
    page.choose("#ghost-filter", "pinky")
    page.choose("#mode-filter", "chase")
    wanted = [d for d in data["decisions"] if (d["ghost"], d["mode"]) == ("pinky", "chase")]
    assert page.text("#count") == f"{len(wanted)} of {len(data['decisions'])} decisions"
    page.run("arguments[0].scrollTop = arguments[0].scrollHeight", page.find("#list"))
    page.click(f"#row-{len(wanted) - 1}")
    assert page.text("#sentence") == wanted[-1]["sentence"]
    page.click("#forward")
    assert page.frame == wanted[-1]["frame"] + 1


@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE, LAPTOP])
def test_the_longest_sentence_and_its_options_are_in_sight_with_the_maze(open_page, size):
    page, data = open_page(ARCADE, size=size)
    index, longest = max(enumerate(data["decisions"]), key=lambda each: len(each[1]["sentence"]))
    page.seek(longest["frame"])
    page.scroll_to("footer")
    page.click(f"#row-{index}")
    assert page.text("#sentence") == longest["sentence"]
    for part in "#maze", "#sentence", "#options":
        assert page.in_sight(part), part


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
@pytest.mark.parametrize("name", ["ghost-1", "the-wanderer"])
def test_no_name_or_button_is_cut_short(open_page, ambush_log, write, size, name):
    page, _ = open_page(write("log", ambush_log.read_text().replace("ghost-1", name)), size=size)
    for part in ".row b", "#ghosts b", "#previous-death", "#play":
        page.scroll_to(part)
        assert page.in_sight(part), part


def test_on_a_phone_on_its_side_the_maze_is_in_sight_with_the_buttons_or_the_list(open_page):
    page, _ = open_page(ARCADE, size=ON_ITS_SIDE)
    for part in "#play", "#list":
        page.scroll_to(part)
        assert page.in_sight("#maze")
    assert page_width(page) <= 740


def test_text_from_a_log_stays_text(open_page, ambush_log, write):
    ghost, words = "</script><img src=x>&ghost=$data", "<!--<b>bold</b>"
    text = ambush_log.read_text().replace("ghost-1", ghost)
    text = text.replace('"rule":"pacman"', f'"rule":"mine","words":"{words}"')
    name = "a&amp;b.jsonl" if os.name == "nt" else "<img src=x><script>.jsonl"
    page, _ = open_page(write(name, text), size=SMALL_PHONE)
    page.click("#next-death")
    page.wait(lambda: "only-ghost=" in page.driver.current_url)
    page.reload()
    for shown in (ghost, words):
        assert shown in page.text("#sentence")
    assert (page.text("h1"), page.value("#ghost-filter")) == (name, ghost)
    assert page.texts("img, #sentence *, #meeting *") == []
    assert page_width(page) <= 320


@pytest.mark.parametrize(("size", "blinking"), [(DESKTOP, 4), (PHONE, 0)])
def test_power_pellets_blink_only_in_play_and_not_with_reduced_motion(open_page, size, blinking):
    page, data = open_page(ARCADE, size=size)
    goes_out, comes_on = data["pictures"]["blinks"][2:4]
    assert (comes_on - goes_out) / 60 == pytest.approx(0.2, abs=0.02)
    page.seek(goes_out)
    still = picture_of(page)
    page.play_for(0)
    alike = pygame.mask.from_threshold(still, 0, (1, 1, 1, 255), picture_of(page))
    alike.invert()
    assert len(alike.connected_components()) == blinking


def window_pictures(log):
    """Play the game again, and draw it as the window does: once for each new kind of moment."""
    with read_log(log) as reader:
        recording = recording_of(reader)
    game, bus, seen = recording.new_game(), EventBus.private(), set()
    view = MazeGameView(bus)
    view.covered = True
    for events in recording.play(game):
        removed = pellets_removed_by(recording.commands.get(game.frame, ()))
        for event in (*events, *removed, now := game.picture()):
            bus.publish(event)
        eyes = any(ghost.mode == "eyes" for ghost in now.ghosts)
        moment = now.phase, now.pause_done > 0.55, now.flashing, eyes, bool(now.fruit)
        if news := {moment, now.level_no} - seen:
            seen |= news
            width, height = view.natural_size(LARGEST_IMAGE)
            surface = pygame.Surface((SCALE * width, SCALE * height), 0, 32)
            paint(surface, view.sprites(surface.get_size(), 1, PREFERENCES))
            yield now.frame, surface


@pytest.mark.parametrize("name", ["arcade", "marathon"])
def test_the_maze_looks_as_it_does_in_the_window(open_page, name):
    log = ROOT / f"tests/recordings/format-1-{name}.jsonl.gz"
    page, data = open_page(log)
    for frame, expected in window_pictures(log):
        page.seek(frame)
        shown = picture_of(page)
        top = [level for level in data["pictures"]["levels"] if level["frame"] <= frame][-1]["top"]
        part = expected.subsurface((0, top), shown.get_size())
        alike = pygame.mask.from_threshold(shown, 0, (5, 5, 5, 255), part.copy())
        assert alike.count() == shown.get_width() * shown.get_height(), frame
