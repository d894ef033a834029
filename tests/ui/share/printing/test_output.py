"""Print-outs and reports, and a hostile name everywhere."""

import io
import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import chain

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPageRanges, QTextDocumentFragment
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLabel, QLineEdit, QPlainTextEdit, QSpinBox

from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_bytes
from offcourse.play.output.sheet_layout import SheetLayout
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.ui.share.printing.battle_report import report_html, report_pdf
from offcourse.ui.share.printing.hand_outs import print_hand_outs
from offcourse.ui.share.printing.paper import pdf_bytes
from offcourse.ui.shell.self_test import DIALOGS
from tests.support import HOSTILE, battle, convention_ships, halcyon, play, ship


def pages(data):
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


@pytest.mark.parametrize(("paper", "points"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_each_player_starts_a_page_and_the_largest_ship_fits_on_one(start, paper, points):
    giant = ship(2000, "Giant", player="Bo", armour="200+200", systems="400x PDS, 20x Hangar")
    referee = start(halcyon(player="Ann"), giant)
    data = pdf_bytes(referee.choose("print").draw, paper)
    ann, bo = pages(data)
    assert [text for text in ("1Halcyon", "PDS", "Order") if text not in ann] == []
    assert "2Giant" in bo
    assert tuple(map(round, PdfReader(io.BytesIO(data)).pages[0].mediabox[2:])) == points


def test_the_reference_is_one_page_of_the_rule_s_tables_and_has_a_preview(start):
    referee = start(halcyon())
    dialog = referee.choose("print")
    dialog.what.choose("reference")
    (page,) = pages(pdf_bytes(dialog.draw, "Letter"))
    assert "d612-34-56Turn2pointsstarboard1pointstarboard1pointport2pointsport" in page
    assert "Knockedon65+4+4+3+2+" in page
    referee.click_button("Preview")
    assert referee.dialog.findChild(QPrintPreviewWidget).pageCount() == 1
    keys = {action.shortcut().toString(): action.text() for action in referee.dialog.findChildren(QAction)}
    assert keys["Ctrl+P"] == "Print"


def print_from_the_preview(referee, path, page_range="", order=QPrinter.PageOrder.FirstPageFirst):
    """As its Print button does, once the system's dialog has set up the printer."""
    dialog = referee.choose("print")
    referee.click_button("Preview")
    printer = referee.dialog.printer()
    printer.setOutputFileName(str(path))
    printer.setPageOrder(order)
    printer.setPageRanges(QPageRanges.fromString(page_range))
    referee.dialog.findChild(QPrintPreviewWidget).print_()
    return dialog.message.text()


@pytest.mark.parametrize(
    ("page_range", "players"), [("", "ABCD"), ("1", "A"), ("2-3", "BC"), ("1,4", "AD"), ("4-9", "D")]
)
def test_only_the_pages_asked_for_are_printed(start, tmp_path, page_range, players):
    referee = start(*(ship(player=f"Player {letter}") for letter in "ABCD"))
    print_from_the_preview(referee, tmp_path / "out.pdf", page_range)
    printed = pages((tmp_path / "out.pdf").read_bytes())
    assert [re.findall("Player([A-D])", page) for page in printed] == [[letter] for letter in players]


@pytest.mark.parametrize(("page_range", "players"), [("", "DCBA"), ("1,3-4", "DCA")])
def test_pages_can_be_printed_last_first(start, tmp_path, page_range, players):
    referee = start(*(ship(player=f"Player {letter}") for letter in "ABCD"))
    print_from_the_preview(referee, tmp_path / "out.pdf", page_range, QPrinter.PageOrder.LastPageFirst)
    assert re.findall("Player([A-D])", "".join(pages((tmp_path / "out.pdf").read_bytes()))) == list(players)


@pytest.mark.parametrize("order", [QPrinter.PageOrder.FirstPageFirst, QPrinter.PageOrder.LastPageFirst])
def test_no_leaf_that_is_printed_on_both_sides_is_for_two_people(qapp, tmp_path, order):
    state = battle(*(ship(player=f"Player {letter}", side=f"Side {letter}") for letter in "ABC"))
    state = play(
        state, *(f"brief Side {letter} Secret {letter}" for letter in "ABC"), "remind turn 2 Secret R"
    ).battle
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.duplex = lambda: (
        QPrinter.DuplexMode.DuplexLongSide
    )  # which one that prints to a file will not take
    printer.setPageOrder(order)
    print_hand_outs(printer, state, "Ambush")
    printed = pages((tmp_path / "out.pdf").read_bytes())
    readers = [re.findall("Forthereferee|(?:Player|forSide)([ABC])", page)[:1] for page in printed]
    leaves = [set(chain(*readers[n : n + 2])) for n in range(0, len(readers), 2)]
    assert ({len(leaf) for leaf in leaves}, len(set().union(*leaves))) == ({1}, 4)


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize(
    ("name", "page_range", "why"),
    [("gone/out.pdf", "", "job was cancelled"), ("out.pdf", "7", "last page is page 3")],
)
def test_a_job_that_prints_nothing_says_why(start, tmp_path, name, page_range, why):
    referee = start(*(ship(player=name) for name in ("Ann", "Bo", "Cy")))
    assert why in print_from_the_preview(referee, tmp_path / name, page_range)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def hostile(start):
    named = ship(
        name=HOSTILE,
        player=HOSTILE,
        side=HOSTILE,
        thrust=4,
        velocity=4,
        systems="Hangar, Beam-1, <b>odd</b>",
        **{"class": HOSTILE},
    )
    referee = start(named, ship())
    referee.program_will_roll("1 1 6 1  6 1")
    referee.type("1 3 by 2\n")
    return referee


def test_a_hostile_name_is_text_in_every_window(hostile):
    assert f"1 {HOSTILE} is knocked off course" in hostile.card
    assert (
        HOSTILE
        in QTextDocumentFragment.fromHtml(
            hostile.cell(0, "name").data(Qt.ItemDataRole.ToolTipRole)
        ).toPlainText()
    )
    hostile.window.menus.ship.aboutToShow.emit()
    assert "<b>R&&D</b>" in hostile.window.menus.ship.actions()[0].text()
    hostile.press("F5")
    assert HOSTILE in hostile.controls.screen.screen.public.headline
    for name in DIALOGS:
        dialog = hostile.choose(name)
        assert not dialog.grab().isNull()
        naming_it = [label for label in dialog.findChildren(QLabel) if "<b>" in label.text()]
        assert {label.textFormat() for label in naming_it} <= {Qt.TextFormat.PlainText}
        hostile.press("Esc")
    hostile.type("1 order S9\nm")
    assert (HOSTILE in hostile.dialog.text(), hostile.dialog.textFormat()) == (True, Qt.TextFormat.PlainText)
    assert (hostile.window.width(), hostile.window.height()) == (1366, 730)


def test_a_hostile_name_is_text_on_paper_and_in_exports(hostile):
    history = hostile.desk.game.history
    report = Page(report_html(history))
    assert f"1 {HOSTILE} is knocked off course" in report.text
    assert [attributes["src"][:15] for _, attributes in report.tags if "src" in attributes] == [
        "data:image/png;"
    ]
    assert "<b>R&D</b>" in "".join(pages(report_pdf(history)))
    assert "<b>R&D</b>" in pages(pdf_bytes(hostile.choose("print").draw))[0]
    assert (
        import_bytes(fleet_file.fleet_json(Fleet(HOSTILE, history.battle.ships), True))
        .fleets[0]
        .ships[0]
        .name
        == HOSTILE
    )


def test_every_field_has_an_accessible_name(start):
    referee = start(halcyon(), ship())
    for name in (None, *DIALOGS):
        window = referee.choose(name) if name else referee.window
        fields = [
            each
            for kind in (QLineEdit, QComboBox, QSpinBox, QPlainTextEdit, QAbstractItemView)
            for each in window.findChildren(kind)
        ]
        tabbed = [
            each
            for each in fields
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        ]
        assert [each for each in tabbed if not each.accessibleName()] == [], name
        referee.press("Esc")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("players", [4, 3])
def test_a_player_s_three_or_four_ships_take_one_page(start, paper, players):
    ships = convention_ships()
    dealt = [replace(each, player=f"Player {n % players}") for n, each in enumerate(ships)]
    printed = pages(pdf_bytes(start(*dealt, movement="vector").choose("print").draw, paper))
    assert len(printed) == 2 * players
    assert printed[0].startswith("Turn1·FleetBookrules·Vector·KnockedOffCourseonPlayer0·Blue")


def test_paper_has_boxes_for_fighters_endurance_and_salvos():
    carrier = play(
        battle(ship(systems="Hangar, Salvo launcher (F), Magazine 3")), "1 use salvo", "1 group 1 strength 4"
    )
    marks = SheetLayout(carrier.ship, Rules(), 1200, 40, "paper").marks
    crossed = "".join("x" if mark.face.crossed else "o" for mark in marks if mark.kind == "track")
    assert crossed == "xxoooo" + "oooooo" + "xoo"


def test_the_player_s_reference_is_one_page_of_this_battle_s_rules_and_weapons(start):
    dialog = start(ship(systems="Beam-2, Pulse torpedo"), edition="ft2").choose("print")
    dialog.what.choose("crib")
    (page,) = pages(pdf_bytes(dialog.draw))
    wanted = (
        "ReferenceforSide1",
        "Beam-22d62d61d61d6beamdice",
        "torpedo2+3+4+5+ad6",
        "ThearcsareFSAP",
        "screen3:6does1",
        "roundedup",
    )
    assert [text for text in wanted if text not in page] == []
    assert [text for text in ("K-gun", "Vectororders", "Rolleach6again") if text in page] == []


def test_hand_outs_that_are_printed_after_the_end_still_keep_each_side_s_secrets(start):
    referee = start(ship(side="Blue"), ship(side="Red"))
    referee.type("/secret objective Red 50 task Steal the plans\n/end battle\n")
    while referee.dialog:
        referee.press("Esc")
    printed = pages(pdf_bytes(referee.choose("print").draw))
    knowing = [page[:14] for page in printed if "Stealtheplans" in page]
    assert (referee.desk.battle.ended, knowing) == (True, ["BriefingforRed", "Fortherefereea"])
