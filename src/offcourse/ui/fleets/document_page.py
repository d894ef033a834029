"""What the pages of a fleet and of a scenario share: a file that is saved as it changes, with undo."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtWidgets import QLayout, QLineEdit, QPushButton, QWidget

from offcourse.files import disk
from offcourse.files.document import Document
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.ui.desk.pages import Page
from offcourse.ui.desk.settings import Settings
from offcourse.ui.kit import messages
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.plain_text import tooltip

if TYPE_CHECKING:
    from offcourse.ui.fleets.importing.sources import FleetSources


class DocumentPage(Page):
    KIND: ClassVar[str]
    TAKES_FLEET_FILES = False  # one that is opened or dropped gives it ships, and is not edited
    sources: "FleetSources"  # which take the ships that are pasted, imported or dropped

    def __init__(self, document: Document[Any], settings: Settings) -> None:
        super().__init__()
        self.document, self.settings = document, settings
        self._given_up = False  # the user has chosen to leave it unsaved
        self.home, self.play = button("‹ Home"), button(look="accent")
        self.name = named(f"{self.KIND.capitalize()} name", QLineEdit(maxLength=limits.NAME))
        self.name.setProperty("scale", "heading")
        self.about = filling(elided_label(ink="quiet"))
        self.news = label(ink="warning", bold=True, wraps=True)
        self.undo, self.redo = button("Undo"), button("Redo")
        self.print, self.copy = button("Print…"), button("Save a copy…")
        self.undo.clicked.connect(self.undo_change)
        self.redo.clicked.connect(self.redo_change)
        self.print.clicked.connect(self.print_out)
        self.copy.clicked.connect(self.save_a_copy)
        self.news.hide()

    @property
    def content(self) -> Any:
        """As the page has it."""
        raise NotImplementedError

    @property
    def as_a_battle(self) -> Battle:
        raise NotImplementedError

    def undo_change(self) -> None:
        raise NotImplementedError

    def redo_change(self) -> None:
        raise NotImplementedError

    def finish_typing(self) -> None:
        raise NotImplementedError

    def start_again(self) -> None:
        """From the document's content, as a change that can be undone."""
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def lay_out(self, body: QWidget | QLayout, *own_tools: QPushButton) -> None:
        tools = (*own_tools, self.undo, self.redo, self.print, self.copy, self.play)
        header = line_up(self.home, self.name, self.about, *tools, spacing=6)
        header.setStretch(1, 3)
        header.setStretch(2, 3)
        layout = line_up(header, self.news, body, down=True, margin=10)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    @property
    def trouble(self) -> str:
        """Why leaving would lose something."""
        return self.document.trouble

    def finish(self) -> bool:
        self.finish_typing()
        if self.document.trouble:
            self.save()
        return self._given_up or not self.trouble

    def leave(self, then: Callable[[], object]) -> None:
        def give_up() -> None:
            self._given_up = True
            then()

        if self.finish():
            then()
        else:
            copy = {"Save a copy…": self.save_a_copy} if self.document.trouble else {}
            question = f"This {self.KIND} is not saved. {self.trouble}"
            messages.ask(self, question, {**copy, "Leave it unsaved": give_up}, "" if copy else "Stay")

    def pick_up(self) -> None:
        if not self.document.changed_elsewhere or self.document.trouble:
            return
        try:
            self.document = self.document.opened_again()
        except Refusal as refusal:
            self.tell(
                f"Another program has changed the file. {refusal} Your next change will be saved beside it."
            )
            return
        self.start_again()
        name = self.document.path.name
        self.tell(f"Another program has changed {name}. This is its version, and Undo brings yours back.")
        self.refresh()

    def tell(self, news: str, is_good: bool = False) -> None:
        say(self.news, f"{'✓' if is_good else '⚠'} {news}", "good" if is_good else "warning")
        self.news.setVisible(bool(news))

    def sum_up(self, told: str) -> None:
        say(self.about, f"{told} · {'⚠ Not saved' if self.trouble else '✓ Saved'}")
        self.about.setToolTip(tooltip(str(self.document.path)))

    def save(self) -> None:
        had_trouble, news = self.document.trouble, self.document.save(self.content)
        if news or had_trouble:
            self.tell(news)
        self.refresh()

    def save_a_copy(self) -> None:
        self.finish_typing()
        suggestion = messages.place_to_send(disk.file_stem(self.name.text()) + self.document.SUFFIX)
        messages.choose_new_file(self, "Save a copy", suggestion, f"Off Course {self.KIND}", self._copy_to)

    def print_out(self) -> None:
        from offcourse.ui.share.printing.print_dialog import PrintDialog

        self.finish_typing()
        PrintDialog(self, self.as_a_battle, self.name.text(), self.settings.home).open()

    def _copy_to(self, path: Path) -> None:
        self.document.write(path, self.content)
        if self.document.trouble or path.absolute() == self.document.path:  # then carry on in the copy
            self.document = self.document.opened_again(path)
            self.refresh()
        self.tell(f"A copy is saved as {path}", is_good=True)
