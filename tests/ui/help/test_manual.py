"""The manual: its links, its pictures and its search."""

import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtTest import QTest

from offcourse.ui.help.contents import PAGES, anchor_for
from offcourse.ui.kit import theme
from tests.phones.browsing import needs_a_browser
from tests.support import ROOT

DOCS = ROOT / "docs"
TEXTS = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *DOCS.glob("*.md"))}


@pytest.fixture
def manual(referee):
    return referee.choose("manual")


def top_line(manual):
    return manual.browser.cursorForPosition(QPoint(40, 20)).block().text()


def test_every_link_leads_to_a_page_and_a_heading():
    for page, text in TEXTS.items():
        for name, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', text):
            target = page.parent / name if name else page
            assert target.exists()
            if anchor:
                assert anchor in map(anchor_for, re.findall("^#+ (.*)", TEXTS[target], re.MULTILINE))


@needs_a_browser
def test_one_command_retakes_every_picture_that_is_shown_and_no_other(tmp_path):
    subprocess.run([sys.executable, "-m", "tests.ui.pictures", tmp_path], cwd=ROOT, check=True)
    shown = set(re.findall(r"pictures/([\w-]+\.png)", "".join(TEXTS.values())))
    taken, kept = ({path.name for path in folder.iterdir()} for folder in (tmp_path, DOCS / "pictures"))
    assert taken == kept == shown


@pytest.mark.parametrize(
    ("query", "page", "heading"),
    [
        ("projector", "convention.md", "The projector"),
        ("USB STICKS", "files.md", "On a USB stick"),
        ("firewall zzzz", "phones.md", "If nobody can connect"),
    ],
)
def test_a_search_opens_the_likeliest_section_and_marks_the_words(referee, manual, query, page, heading):
    referee.type(query)
    assert (manual.browser.page, manual.pages.currentItem().text().splitlines()[0]) == (page, heading)
    marked = {mark.cursor.selectedText().lower() for mark in manual.browser.extraSelections()}
    assert query.lower().split()[0] in marked


def test_enter_goes_through_the_finds_and_a_fruitless_search_says_so(referee, manual):
    referee.type("dice\n")
    assert (referee.dialog, manual.pages.currentRow()) == (manual, 1)
    referee.fill(manual.search, "zzzz[(\n")
    assert (manual.pages.count(), manual.message.text()) == (0, "The manual has none of those words.")


def test_a_link_goes_to_its_heading_and_the_manual_opens_there_again(referee, manual):
    manual.browser.anchorClicked.emit(QUrl("playing.md#real-dice"))
    assert (manual.pages.currentItem().text(), top_line(manual)) == ("Playing, in detail", "Real dice")
    referee.press("Esc")
    assert top_line(referee.choose("manual")) == "Real dice"


@pytest.mark.parametrize("width", [600, 1300])
def test_pictures_fit_the_page(referee, manual, width):
    manual.resize(width, 600)
    referee.settle()
    browser = manual.browser
    assert browser.horizontalScrollBar().maximum() == 0
    assert browser.document().idealWidth() > browser.viewport().width() * 0.9


def test_the_game_goes_on_with_the_manual_open_and_no_dialog_blocks_it(referee, manual):
    referee.window.activateWindow()
    assert QTest.qWaitForWindowActive(referee.window)
    referee.type("1 2\n")
    assert (referee.ship(1).damage.hull + sum(referee.ship(1).damage.armour), manual.isVisible()) == (2, True)
    referee.choose("print")
    page = manual.pages.visualItemRect(manual.pages.item(3)).center()
    QTest.mouseClick(
        manual.windowHandle(), Qt.MouseButton.LeftButton, pos=manual.pages.viewport().mapTo(manual, page)
    )
    assert manual.browser.page == list(PAGES)[3]


def test_it_follows_a_change_of_theme(referee, manual):
    for name, is_dark in (("dark", True), ("light", False)):
        theme.apply_theme(name)
        referee.settle()
        corner = manual.browser.viewport().grab().toImage().pixelColor(3, 3)
        assert (corner.lightness() < 128) == is_dark
