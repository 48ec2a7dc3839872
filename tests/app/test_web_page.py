"""The page of `replay --html`, in Chromium. The expected frames are those of support/ambush.py."""

import base64
import io
import os
import re
import shutil

import pygame
import pytest
import pytest_asyncio

# Playwright's sync API keeps an event loop running, which would break every later async test.
from playwright.async_api import async_playwright, expect

from pacman.bus import EventBus
from pacman.export import LARGEST_IMAGE, SCALE
from pacman.export.web_page.page import WebPage
from pacman.export.web_page.pictures import PREFERENCES
from pacman.logbook.reader import read_log
from pacman.runtime.logged_games import recording_of
from pacman.runtime.removed_pellets import pellets_removed_by
from pacman.ui.draw.palette import RED
from pacman.ui.draw.sprite import paint
from pacman.ui.maze.view import MazeGameView
from tests.support.ambush import record_ambush
from tests.support.files import ROOT
from tests.support.web_page import data_of

pytestmark = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="module")]

QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
ARCADE = ROOT / "tests/recordings/format-1-arcade.jsonl.gz"
expect.set_options(timeout=30_000)  # the other tests may be using every core


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="module")
async def open_page(browser, tmp_path):
    """Opens a log's page. The test fails if the page logs an error or asks for anything."""
    pages, faults, file = [], [], tmp_path / "page.html"

    async def open_log(log, address="", opening_frame=1, **device):
        with read_log(log) as reader:
            WebPage(reader, None).write(file, opening_frame)
        pages.append(page := await browser.new_page(**device))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        own = file.as_uri(), "data:"
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        await page.goto(file.as_uri() + address)
        await expect(page.locator("#replay")).to_be_visible()
        return page, data_of(file)

    yield open_log
    for page in pages:
        await page.close()
    assert faults == []


@pytest_asyncio.fixture(loop_scope="module")
async def ambush(tmp_path):
    return await record_ambush(tmp_path / "ambush.jsonl")


async def frame_of(page):
    return int(await page.locator("#slider").input_value())


async def place_of(page, data, x, y):
    """Where a place in the maze is, from the top left of the canvas's box."""
    level, box = data["pictures"]["levels"][0], await page.locator("#maze").bounding_box()
    width, height = level["width"], level["bottom"] - level["top"]
    scale = min(box["width"] / width, box["height"] / height)
    across = level["origin"][0] + (x + 0.5) * level["tile"] - width / 2
    down = level["origin"][1] + (y + 0.5) * level["tile"] - level["top"] - height / 2
    return {"x": box["width"] / 2 + across * scale, "y": box["height"] / 2 + down * scale}


async def picture_of(page):
    address = await page.evaluate("document.getElementById('maze').toDataURL()")
    image = pygame.image.load(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    surface = pygame.Surface(image.get_size(), 0, 32)
    surface.blit(image, (0, 0))
    return surface


async def test_keys_step_and_the_address_names_the_frame(open_page, ambush):
    page, _ = await open_page(ambush, opening_frame=50)
    steps = [
        *(("ArrowRight", 51), ("Shift+ArrowRight", 80), ("ArrowLeft", 79), ("ArrowDown", 117)),
        *(("ArrowDown", 239), ("ArrowUp", 117), ("End", 261), ("ArrowRight", 261), ("p", 122)),
        *(("Home", 1), ("n", 122)),
    ]
    for key, frame in steps:
        await page.keyboard.press(key)
        assert await frame_of(page) == frame, key
    await expect(page.locator("#death")).to_contain_text("Death 1: ghost-1")
    await expect(page).to_have_url(re.compile("#frame=122&ghost=ghost-1$"))
    await page.reload()
    await expect(page.locator("#sentence")).to_contain_text("Frame 117: ghost-1 came right")
    assert await frame_of(page) == 122

    await page.evaluate("location.hash = 'frame=230&ghost=ghost-1'")
    await expect(page.locator("#sentence")).to_have_text(
        "ghost-1 has had no choice to make since READY!"
    )
    await page.keyboard.press("Space")
    await expect(page.locator("#position")).to_contain_text("Frame 261 of 261")
    await expect(page.locator("#play")).to_have_text("Play")


async def test_a_click_on_a_ghost_shows_its_target_options_and_sentence(open_page, ambush):
    page, data = await open_page(ambush, "#frame=117")
    level = data["pictures"]["levels"][0]
    (left, top), tile = level["origin"], level["tile"]
    target = int(left + 5.5 * tile), int(top + 2.5 * tile) - level["top"]
    assert (await picture_of(page)).get_at(target)[:3] != RED

    await page.locator("#maze").click(position=await place_of(page, data, 3, 2))
    await expect(page.locator("#sentence")).to_have_text(data["decisions"][0]["sentence"])
    options = ["up5", "leftthe way back", "down5", "right ✓1"]
    await expect(page.locator("#options li")).to_have_text(options)
    assert (await picture_of(page)).get_at(target)[:3] == RED

    box = await page.locator("#slider").bounding_box()
    await page.locator("#slider").click(position={"x": box["width"] * 121 / 260 + 6, "y": 8})
    assert await frame_of(page) == 122  # a click near the mark of a death


async def test_on_a_phone_the_decisions_are_filtered_and_tapped(open_page):
    page, data = await open_page(ARCADE, **PHONE)
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    assert await page.locator(".row").count() < 30 < len(data["decisions"])
    await page.get_by_label("Filter by ghost").select_option("pinky")
    await page.get_by_label("Filter by mode").select_option("chase")
    wanted = [d for d in data["decisions"] if (d["ghost"], d["mode"]) == ("pinky", "chase")]
    total = len(data["decisions"])
    await expect(page.locator("#count")).to_have_text(f"{len(wanted)} of {total} decisions")
    await page.locator("#list").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    await page.locator(f"#row-{len(wanted) - 1}").tap()
    await expect(page.locator("#sentence")).to_have_text(wanted[-1]["sentence"])
    await page.get_by_label("On a frame").tap()
    assert await frame_of(page) == wanted[-1]["frame"] + 1


async def test_on_a_phone_on_its_side_the_maze_is_in_sight_with_the_buttons_or_the_list(open_page):
    page, _ = await open_page(ARCADE, **{**PHONE, "viewport": {"width": 740, "height": 360}})
    for part in "#play", "#list":
        await page.locator(part).scroll_into_view_if_needed()
        await expect(page.locator("#maze")).to_be_in_viewport(ratio=0.95)
    assert await page.evaluate("document.documentElement.scrollWidth") == 740


async def test_text_from_a_log_stays_text(open_page, ambush, write):
    ghost, words = "</script><img src=x>&ghost=$data", "<!--<b>bold</b>"
    text = ambush.read_text().replace("ghost-1", ghost)
    text = text.replace('"rule": "pacman"', f'"rule": "mine", "words": "{words}"')
    name = "a&amp;b.jsonl" if os.name == "nt" else "<img src=x><script>.jsonl"
    page, _ = await open_page(write(name, text), **PHONE)
    await page.locator(".row").first.tap()
    await expect(page).to_have_url(re.compile("ghost="))
    await page.reload()
    for shown in (ghost, words):
        await expect(page.locator("#sentence")).to_contain_text(shown)
    await expect(page.locator("h1")).to_have_text(name)
    assert await page.locator("img, #sentence *").count() == 0
    assert await page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(("motion", "blinks"), [("no-preference", True), ("reduce", False)])
async def test_power_pellets_blink_only_while_the_game_plays(open_page, motion, blinks):
    page, data = await open_page(ARCADE, reduced_motion=motion)
    goes_out, comes_on = data["pictures"]["blinks"][2:4]
    assert (comes_on - goes_out) / 60 == pytest.approx(0.2, abs=0.02)
    await page.locator("#slider").fill(str(goes_out))
    still = await picture_of(page)
    await page.evaluate("window.requestAnimationFrame = () => 1")  # play, but stay on this frame
    await page.evaluate("performance.now = () => 0")
    await page.locator("#play").dispatch_event("click")
    alike = pygame.mask.from_threshold(still, 0, (1, 1, 1, 255), await picture_of(page))
    alike.invert()
    assert len(alike.connected_components()) == (4 if blinks else 0)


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
async def test_the_maze_looks_as_it_does_in_the_window(open_page, name):
    log = ROOT / f"tests/recordings/format-1-{name}.jsonl.gz"
    page, data = await open_page(log)
    for frame, expected in window_pictures(log):
        await page.locator("#slider").fill(str(frame))
        shown = await picture_of(page)
        top = [level for level in data["pictures"]["levels"] if level["frame"] <= frame][-1]["top"]
        part = expected.subsurface((0, top), shown.get_size())
        alike = pygame.mask.from_threshold(shown, 0, (5, 5, 5, 255), part.copy())
        assert alike.count() == shown.get_width() * shown.get_height(), frame
