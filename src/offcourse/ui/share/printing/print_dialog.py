"""Printing ship sheets and the reference pages."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QKeySequence, QPagedPaintDevice, QPageSize, QPalette
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog, QPrintPreviewWidget
from PySide6.QtWidgets import QWidget

from offcourse.files import disk
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.ui.kit import messages
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.share.printing.crib_sheet import print_crib
from offcourse.ui.share.printing.hand_outs import print_hand_outs
from offcourse.ui.share.printing.paper import PAPERS, pdf_bytes
from offcourse.ui.share.printing.reference import print_reference
from offcourse.ui.share.printing.sheets import hands, print_sheets


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle, title: str, folder: Path) -> None:
        super().__init__(parent, "Print", "Preview and print…", (38, 0))
        # The end opens every secret, but paper may go to the next group.
        battle = replace(battle, ended=False)
        self._battle, self._folder, self._hands = battle, folder, hands(battle)
        self._title = title
        self._trouble = ""  # with the last job
        everyone = {"all": "Every player's sheets"} if len(self._hands) > 1 else {}
        one = {n: f"Sheets for {hand.name}" for n, hand in enumerate(self._hands)}
        self.what = Choice(
            {
                **everyone,
                **one,
                **({"hand-outs": "Hand-outs: briefings, sheets and reference"} if self._hands else {}),
                "crib": "Players' reference, a page for each side",
                **{(side.name,): f"Players' reference for {side.name}" for side in battle.sides_in_play},
                "reference": "Knocked Off Course reference",
            },
            "hand-outs" if battle.is_a_scenario else None,
        )
        letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self.paper = Choice({name: name for name in PAPERS}, "Letter" if letter else "A4")
        self.set_body(form({"&What": self.what, "&Paper": self.paper}))
        self.add_button("Save as PDF…", self._choose_pdf)
        self.say(
            "Each sheet shows any damage, and has a grid for orders."
            + " Each player starts a new page." * len(everyone)
        )

    def draw(self, device: QPagedPaintDevice) -> None:
        if self.what.value == "reference":
            print_reference(device, self._battle.rules)
        elif self.what.value == "hand-outs":
            print_hand_outs(device, self._battle, self._title)
        elif self.what.value == "crib":
            print_crib(device, self._battle, [side.name for side in self._battle.sides_in_play] or [""])
        elif isinstance(self.what.value, tuple):
            print_crib(device, self._battle, self.what.value)
        else:
            print_sheets(
                device,
                self._battle,
                self._hands if self.what.value == "all" else [self._hands[self.what.value]],
            )

    def accept(self) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setPageSize(QPageSize(PAPERS[self.paper.value]))
        preview = QPrintPreviewDialog(self._printer, self)
        preview.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if page := preview.findChild(QPrintPreviewWidget):
            page.setPalette(QPalette(Qt.GlobalColor.white))  # it draws black text in its own text colour
        for action in preview.findChildren(QAction):
            if action.text() == "Print":  # Qt gives it no key, and Tab does not reach it
                action.setShortcut(QKeySequence.StandardKey.Print)
        preview.paintRequested.connect(self._print)
        preview.accepted.connect(self._printed)
        preview.resize(self.screen().availableSize() * 0.85)
        preview.open()

    def save_pdf(self, path: Path) -> None:
        disk.write_whole(path, pdf_bytes(self.draw, self.paper.value))
        self.say(f"✓ Saved as {path}", "good")

    def _print(self, printer: QPrinter) -> None:
        try:
            self._trouble = ""
            self.draw(printer)
        except Refusal as refusal:
            self._trouble = str(refusal)
            self.say(self._trouble, "danger")

    def _printed(self) -> None:
        if not self._trouble:
            self.say("✓ Sent to the printer.", "good")

    def _choose_pdf(self) -> None:
        name = f"{nickname(self._title, 30)} - {self.what.currentText().partition(':')[0]}"
        suggestion = self._folder / f"{disk.file_stem(name)}.pdf"
        messages.choose_new_file(self, "Save as PDF", suggestion, "PDF", self.save_pdf)
