"""Reading the data that `replay --html` packs into a page, and using the page in a browser."""

import base64
import gzip
import json
import os
import re
import shutil

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.ui import Select, WebDriverWait

PATIENCE = 30  # seconds; the other tests may be using every core
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# The page's policy allows no request, so an attempt at one is a violation.
WATCH = """() => {
  window.faults = [];
  addEventListener("click", () => (window.clicked = true));
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
}"""
IN_SIGHT = """
  const part = arguments[0], { left, right, top, bottom } = part.getBoundingClientRect();
  const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
  return corners.every((corner) => part.contains(document.elementFromPoint(...corner)))
    && part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight;
"""
PLAY_FOR = """
  let now = 0, next;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => ((next = callback), 1);
  document.getElementById("play").click();
  now = arguments[0] * 1000;
  next();
"""


def data_of(page):
    packed = re.search(r'<script id="data"[^>]*>(.*?)</script>', page.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def program(*names):
    """Find a program on the PATH. Selenium would download any that it was not given."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


def chromium(phone):
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program("chromium"), True
    options.arguments.extend(["--headless", *QUIET])
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # or it would not start
    if phone:
        options.add_argument("--force-prefers-reduced-motion")
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"touch": True}})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox(phone):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr", "firefox"), True
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", int(phone))
    options.set_preference("ui.primaryPointerCapabilities", 1 if phone else 6)  # coarse, or a mouse
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Browser:
    """A phone has a touch screen, and asks for reduced motion. A `part` is a CSS selector."""

    def __init__(self, launch, phone):
        self.driver, self.phone = launch(phone), phone
        self.run = self.driver.execute_script
        self.driver.implicitly_wait(PATIENCE)
        self.driver.script.add_preload_script(WATCH)

    def open(self, address, size):
        self.driver.get("about:blank")
        viewport = {"width": size[0], "height": size[1]}
        if self.phone and self.driver.name == "chrome":  # only it can obey <meta name="viewport">
            metrics = {**viewport, "mobile": True, "deviceScaleFactor": 1}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        else:
            self.driver.browsing_context.set_viewport(self.driver.current_window_handle, viewport)
        self.driver.get(address)
        self.wait_for_replay()

    def reload(self):
        if self.driver.name == "firefox":  # its button restores the controls; `refresh` does not
            self.run("window.isOld = true; setTimeout(() => location.reload())")
            self.wait(lambda: not self.run("return window.isOld"))
        else:
            self.driver.refresh()
        self.wait_for_replay()

    def wait_for_replay(self):
        self.wait(lambda: self.find("#replay").is_displayed())

    def wait(self, condition):
        # A script fails if the page is replaced while it runs.
        waiting = WebDriverWait(self.driver, PATIENCE, 0.02, [WebDriverException])
        waiting.until(lambda _: condition())

    def wait_for_address(self, ending):
        self.wait(lambda: self.driver.current_url.endswith(ending))

    def find(self, part):
        return self.driver.find_element("css selector", part)

    def texts(self, parts):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, parts)

    def text(self, part):
        return self.find(part).get_property("textContent")

    def value(self, part):
        return self.find(part).get_property("value")

    @property
    def frame(self):
        return int(self.value("#slider"))

    def seek(self, frame):
        self.run("slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))", frame)

    def play_for(self, seconds):
        """Press Play, and stop the page's clock this much later."""
        self.run(PLAY_FOR, seconds)

    def choose(self, menu, words):
        Select(self.find(menu)).select_by_visible_text(words)

    def press(self, *keys):
        """Press the keys together."""
        actions = ActionBuilder(self.driver)
        for key in keys:
            actions.key_action.key_down(key)
        for key in keys:
            actions.key_action.key_up(key)
        actions.perform()

    def scroll_to(self, part):
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", self.find(part))

    def click(self, part, x=0, y=0):
        """Click or tap, this far from the part's centre."""
        self.scroll_to(part)
        self.run("window.clicked = false")
        kind = "touch" if self.phone else "mouse"
        actions = ActionBuilder(self.driver, PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to(self.find(part), round(x), round(y)).click()
        actions.perform()
        self.wait(lambda: self.run("return window.clicked"))  # a tap becomes a click a little later

    def in_sight(self, part):
        """Whether all of it shows: it is in the window, and neither covered nor cut short."""
        return self.run(IN_SIGHT, self.find(part))
