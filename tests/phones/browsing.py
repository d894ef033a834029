"""A player at a phone-sized page in Chromium. PHONE_SHOTS names a folder for pictures."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_a_browser = pytest.mark.skipif(not CHROMIUM, reason="the phones' page needs Chromium on PATH")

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
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            self.button(name).wait_for()
            self.page.wait_for_timeout(400)  # any sooner would be half of a double tap
            self.button(name).tap()

    def sees(self, text, picture=""):
        self.page.locator("#page").get_by_text(text).first.wait_for()
        assert self.page.evaluate(SMALL_TARGETS) == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        if picture and (folder := os.environ.get("PHONE_SHOTS")):
            self.page.screenshot(path=Path(folder, f"{picture}.png"))


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()
