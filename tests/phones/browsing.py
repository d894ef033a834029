"""A player at a phone-sized page in Chromium. PHONE_SHOTS names a folder for pictures."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_a_browser = pytest.mark.skipif(not CHROMIUM, reason="the phones' page needs Chromium on PATH")

BETWEEN_TAPS_MS = 400  # any sooner would be half of a double tap
PATIENCE = 15  # seconds

SMALL_TARGETS = """[...document.querySelectorAll("button, select, input")]
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44 || !(each.ariaLabel || each.textContent))
    .map(each => each.outerHTML)"""


class Player:
    def __init__(self, browser, url, size=(360, 640), scheme="light"):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, color_scheme=scheme
        )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", self.errors.append)
        self.page.on(
            "console", lambda said: "Content Security" in said.text and self.errors.append(said.text)
        )
        self.visit(url)

    def visit(self, url):
        self.page.goto(url)

    def pause(self):
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            self.button(name).wait_for()
            self.pause()
            self.button(name).tap()

    def sees(self, text, picture=""):
        self.page.locator("#page").get_by_text(text).first.wait_for()
        assert self.page.evaluate(SMALL_TARGETS) == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        if picture and (folder := os.environ.get("PHONE_SHOTS")):
            self.page.screenshot(path=Path(folder, f"{picture}.png"))


class QuickPlayer(Player):
    """The page's clock is put forward between taps, so nobody waits."""

    def visit(self, url):
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.clock.install()
        super().visit(url)

    def pause(self):
        self.wait_for_the_reply()
        self.context.clock.fast_forward(BETWEEN_TAPS_MS)

    def wait_for_the_reply(self):
        """A result can be on show before its request is answered, and until then the page takes no other."""
        self.page.locator("[aria-busy=true]").wait_for(state="detached")

    @property
    def text(self):
        return self.page.locator("#page").inner_text()

    def buttons(self, name):
        """The names of the buttons that match a pattern, as a screen reader gives them."""
        found = self.page.get_by_role("button", name=name)
        return found.evaluate_all("all => all.map(each => each.ariaLabel ?? each.textContent)")

    def sees_button(self, name, **state):
        """`state` is `pressed` or `disabled`."""
        self.page.get_by_role("button", name=name, exact=True, **state).wait_for()

    def no_longer_sees(self, text):
        self.page.locator("#page").get_by_text(text).first.wait_for(state="hidden")

    def picture(self, name):
        return self.page.get_by_role("img", name=name)

    def choose(self, name, option):
        self.wait_for_the_reply()
        self.page.get_by_role("combobox", name=name).select_option(label=option)

    def until(self, is_so):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            assert time.monotonic() < deadline, "it never came about"
            self.page.wait_for_timeout(20)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()
