"""Each class that a list names, with the design that it is taken to mean. A click chooses another."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QTreeWidget, QTreeWidgetItem

from offcourse.files.readers.classes import Candidate
from offcourse.files.readers.plain_text.muster import Match
from offcourse.rules.model.words import listed, nickname
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import share_columns
from offcourse.ui.kit.plain_text import literal, tooltip

_SIDE, _ENTRY, _DESIGN = range(3)
_MOST_LIKELY = 20


class MatchList(QTreeWidget):
    chosen = Signal(object, object)  # a match's key, and its design, or None to leave it out
    line_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._matches, self._designs = list[Match](), list[Candidate]()
        self.menu = QMenu(self)
        self.setAccessibleName("The design for each class in the list")
        self.setHeaderLabels(["Side", "In the list", "Design (click to choose another)"])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        share_columns(self, _DESIGN, {_SIDE: 10, _ENTRY: 26})
        self.itemClicked.connect(self._clicked)

    def show_matches(self, matches: Sequence[Match], designs: Sequence[Candidate]) -> None:
        """`designs` are all that could be chosen."""
        self._matches, self._designs = list(matches), list(designs)
        while self.topLevelItemCount() > len(matches):
            self.takeTopLevelItem(self.topLevelItemCount() - 1)
        colours = theme.colours_of(self)
        for row, match in enumerate(matches):
            shown = self.topLevelItem(row) or QTreeWidgetItem(self)
            for column, text in enumerate((match.wanted.side, match.wanted.entry.text, _told(match))):
                shown.setText(column, text)
                shown.setToolTip(column, tooltip(text))
            shown.setForeground(_DESIGN, colours.text if match.is_settled else colours.danger)
        self.setColumnHidden(_SIDE, not any(match.wanted.side for match in matches))
        unsettled = (row for row, match in enumerate(matches) if not match.is_settled)
        if item := self.topLevelItem(next(unsettled, max(0, self.currentIndex().row()))):
            self.setCurrentItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Once nothing is left to choose, Enter is the dialog's."""
        keys, is_to_choose = Qt.Key, not all(match.is_settled for match in self._matches)
        item, opening = (
            self.currentItem(),
            (keys.Key_Space, *(keys.Key_Return, keys.Key_Enter) * is_to_choose),
        )
        if item and event.key() in opening:
            self._clicked(item, _DESIGN)
        else:
            super().keyPressEvent(event)

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        match = self._matches[self.indexOfTopLevelItem(item)]
        self.line_chosen.emit(match.wanted.line)
        if column == _DESIGN:
            self._offer_designs(match)
            self.menu.popup(
                self.viewport().mapToGlobal(self.visualRect(self.indexFromItem(item, column)).bottomLeft())
            )

    def _offer_designs(self, match: Match) -> None:
        self.menu.deleteLater()
        self.menu, choose = QMenu(self), partial(self.chosen.emit, match.key)
        for each in match.candidates[:_MOST_LIKELY]:
            self.menu.addAction(literal(each.told), partial(choose, each))
        self.menu.addAction("Leave it out", partial(choose, None))
        self.menu.addSeparator()
        for fleet, designs in groupby(self._designs, key=lambda each: each.fleet):
            of_a_fleet = self.menu.addMenu(literal(nickname(fleet, 40) if fleet else "This text"))
            for _, (each, *_) in groupby(designs, key=lambda each: each.design):  # under her first name
                of_a_fleet.addAction(literal(each.title), partial(choose, each))


def _told(match: Match) -> str:
    if match.design:
        return f"▼ {match.quantity} × {'probably ' * match.is_a_guess}{match.design.told}"
    if match.is_settled:
        return "▼ Left out"
    could_be = listed((each.name for each in match.candidates[:3]), "or")
    return f"⚠ Choose: {f'{could_be}?' if could_be else 'it was not found'}"
