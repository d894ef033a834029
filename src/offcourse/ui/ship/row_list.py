"""A result as a row for each ship, under which its dice unfold."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from offcourse.play.messages.rows import COLUMN_SHARES, GROUP_HEADINGS, SHIP_HEADINGS, Row, Rows
from offcourse.rules.model.battle import Battle
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import font_changed
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.painting.shaped_text import Shaped
from offcourse.ui.ship.badge import paint_badge

_SHIP, _HAPPENED, _LOST, _TO_DO, _LINK = range(5)
_BADGE, _LINK_WIDTH, _PADDING = 2.5, 4.8, 0.3  # ems
_ROOMY, _NAMES = 45, (9, 15)  # ems: the whole list, and the least and the most for its names


class _Look(NamedTuple):
    """How one cell is drawn. Its text is the item's own."""

    ink: str = "text"
    bold: bool = False
    small: bool = False
    more: str = ""
    badge: tuple[str, int] | None = None  # a base number, and its side


class _Item(QTreeWidgetItem):
    def __init__(self, cells: dict[int, tuple[str, _Look]], row: Row | None = None) -> None:
        super().__init__()
        self.row, self.looks = row, {column: look for column, (_, look) in cells.items()}
        for column, (text, look) in cells.items():
            self.setText(column, text)
            self.setData(column, Qt.ItemDataRole.AccessibleTextRole, f"{text} {look.more}".strip())


class RowList(QTreeWidget):
    chosen = Signal(int)  # a ship's id
    change_wanted = Signal()  # of an attack

    def __init__(self, offers_changes: bool = False) -> None:
        super().__init__()
        self._offers_changes, self._shown = offers_changes, Rows("", [], [], [], [])
        self.setColumnCount(_LINK + 1)
        self.setHeaderHidden(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header().setMinimumSectionSize(1)
        self.setIndentation(0)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setExpandsOnDoubleClick(False)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Results")
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(self._clicked)
        for folding in (self.itemExpanded, self.itemCollapsed):
            folding.connect(self._label_the_link)

    def show_rows(self, rows: Rows, battle: Battle) -> None:
        if rows == self._shown:
            return
        self._shown = rows
        self.clear()
        for note in rows.notes:
            self._add_across(note, _Look())
        for headings, section in ((SHIP_HEADINGS, rows.ships), (GROUP_HEADINGS, rows.groups)):
            if section:
                self.addTopLevelItem(
                    _Item({n: (each, _Look("quiet", small=True)) for n, each in enumerate(headings)})
                )
            for row in section:
                self._add_row(row, battle)
        for warning in rows.warnings:
            self._add_across(f"⚠ {warning}", _Look("warning", small=True))
        self._share_the_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self.currentItem()
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and item:
            self._clicked(item, _LINK)
        elif event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # digits and Esc belong to the window
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_the_width()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if font_changed(event):
            self._share_the_width()

    def _add_across(self, text: str, look: _Look) -> None:
        self.addTopLevelItem(item := _Item({_SHIP: (text, look)}))
        item.setFirstColumnSpanned(True)

    def _add_row(self, row: Row, battle: Battle) -> None:
        ship, (number, _, name) = battle.find(row.ship), row.who.partition(" ")
        cells = {
            _SHIP: (name, _Look(bold=True, badge=(number, battle.side_index(ship.side) if ship else 0))),
            _HAPPENED: (row.happened.text, _Look(more=row.happened.more)),
            _LOST: (row.lost.text, _Look("danger", more=row.lost.more)),
            _TO_DO: (
                row.to_do.text,
                _Look("text" if row.tone == "plain" else "warning", True, more=row.to_do.more),
            ),
            _LINK: ("", _Look("accent")),
        }
        self.addTopLevelItem(item := _Item(cells, row))
        for text, _ in row.working:
            item.addChild(working := _Item({_SHIP: (text, _Look("quiet", small=True))}, row))
            working.setFirstColumnSpanned(True)
        if self._offers_changes and any(each.is_an_attack for each in row.working):
            item.addChild(
                change := _Item({_SHIP: ("Change one of these attacks…", _Look("accent", small=True))})
            )
            change.setFirstColumnSpanned(True)
        self._label_the_link(item)

    def _label_the_link(self, item: QTreeWidgetItem) -> None:
        item.setText(_LINK, f"Dice {'▾' if item.isExpanded() else '▸'}" * bool(item.childCount()))

    def _share_the_width(self) -> None:
        """A column with nothing in it is left out, and so is one with only small print if room is short."""
        rows, unit, room = [*self._shown.ships, *self._shown.groups], theme.em(self), self.viewport().width()
        parts = 2 if room > unit * _ROOMY else 1
        shares = [
            share * any(any(row.cells[n][:parts]) for row in rows) for n, share in enumerate(COLUMN_SHARES)
        ]
        link = round(unit * _LINK_WIDTH) * any(row.working for row in rows)
        names = min(max(room * shares[_SHIP] // max(1, sum(shares)), unit * _NAMES[0]), unit * _NAMES[1])
        widths = [names, *((room - link - names) * each // max(1, sum(shares[1:])) for each in shares[1:])]
        for column, width in enumerate((*widths, link)):
            self.setColumnHidden(column, not width and column != _SHIP)
            self.setColumnWidth(column, width)
        self.scheduleDelayedItemsLayout()

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if isinstance(item, _Item) and item.row:
            self.chosen.emit(item.row.ship)

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if item.parent() and isinstance(item, _Item) and not item.row:
            self.change_wanted.emit()
        elif column == _LINK:
            item.setExpanded(not item.isExpanded())


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        height = sum(text.height for text in self._texts(index)[2])
        return QSize(0, round(height + theme.em(self._view) * _PADDING * 2))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, unit, rect = theme.colours_of(self._view), theme.em(self._view), QRectF(option.rect)
        item, (look, left, texts) = self._view.itemFromIndex(index), self._texts(index)
        painter.save()
        drawing.begin(painter)
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(rect, colours.selection)
        elif isinstance(item, _Item) and item.row and item.row.tone == "knock":
            painter.fillRect(rect, drawing.faded(colours.warning, 0.1))
        if not item.parent():
            painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), colours.raised)
        top = rect.top() + unit * _PADDING
        if look.badge:
            place = QRectF(rect.left() + unit * _PADDING, top, unit * (_BADGE - 0.3), unit * 1.3)
            paint_badge(painter, place, *look.badge, colours, unit)
        for text in texts:
            is_more = bool(look.more) and text is texts[-1]
            text.paint(painter, rect.left() + left, top, colours.named("quiet" if is_more else look.ink))
            top += text.height
        painter.restore()

    def _texts(self, index: QModelIndex | QPersistentModelIndex) -> tuple[_Look, float, list[Shaped]]:
        """With how far in they start."""
        view, column, unit = self._view, index.column(), theme.em(self._view)
        item = view.itemFromIndex(index)
        look = item.looks.get(column, _Look()) if isinstance(item, _Item) else _Look()
        left = unit * (_PADDING + _BADGE * bool(look.badge or item.parent()))
        room = view.viewport().width() if item.isFirstColumnSpanned() else view.columnWidth(column)
        small = theme.font(unit * 0.88)
        fonts = (
            (item.text(column), small if look.small else theme.font(unit, look.bold)),
            (look.more, small),
        )
        width = round(room - left - unit * _PADDING)
        return look, left, [shaped_text.paragraph(text, font, width) for text, font in fonts if text and room]
