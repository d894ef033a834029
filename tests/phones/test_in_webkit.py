"""The main path in WebKit, which is the engine of every browser on an iPhone."""

import shutil
import time

import pytest

from tests.display import virtual_display
from tests.phones.browsing import BETWEEN_TAPS_MS, PATIENCE

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = pytest.mark.skipif(
    not (DRIVER and shutil.which("Xvfb")), reason="it needs WebKitWebDriver and Xvfb on PATH"
)


class WebKitPlayer:
    def __init__(self, browser):
        from selenium.webdriver.support.wait import WebDriverWait

        self.browser, self._wait = browser, WebDriverWait(browser, PATIENCE, 0.05)

    def tap(self, *names):
        for name in names:
            path = f"//button[not(@disabled)][@aria-label='{name}' or (not(@aria-label) and .='{name}')]"
            self._wait.until(lambda browser, path=path: browser.find_elements("xpath", path), name)
            time.sleep(BETWEEN_TAPS_MS / 1000)
            self.browser.find_element("xpath", path).click()

    def sees(self, text):
        self._wait.until(
            lambda browser: text in browser.execute_script("return document.body.innerText"), text
        )


@pytest.fixture
def player(serve, tmp_path):
    """It asks for `serve` so that the browser closes before the server."""
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    options = WebKitGTKOptions()
    options.add_argument("--automation")
    with virtual_display() as display:
        service = WebKitGTKService(DRIVER, env=display.environment | {"HOME": str(tmp_path)})
        with WebKitGTK(options, service) as browser:
            yield WebKitPlayer(browser)


def test_joining_an_order_the_move_fire_with_real_dice_and_the_news(table, player):
    player.browser.get(table.phone("join").url)
    player.tap("Bo")
    player.sees("Tell the referee this number")
    table.say(True)
    player.tap("Order", "Turn P2", "More: velocity", "Seal order")
    player.sees("Order: P2 +1")
    table.referee("move")
    player.sees("3 Flint: turn 1 to port, move 4, turn 1, move 5, to course 10.")
    player.tap("Done: 3", "Fire", "Target 1", "Range 12", "Arc F", "I roll", "6", "Take back", "5")
    player.sees("The laptop has these.")
    player.browser.refresh()
    player.tap("4", "No more scored", "News")
    player.sees("1 Wren takes 2 damage")
    assert table.ship(1).damage.hull == 2
