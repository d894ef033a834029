"""A column of cards. A file is read only when its card is about to come into view."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.kit.layouts import line_up, scrolling

_AT_A_TIME = 8


class CardList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._waiting: Iterator[QWidget] = iter(())
        self.area = scrolling(QWidget())
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._column = line_up(None, down=True)
        self.setLayout(line_up(self.area))
        self.area.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_cards(self, cards: Iterator[QWidget]) -> None:
        """`cards` makes each one as it is asked for."""
        self._waiting = iter(())
        if old := self.area.takeWidget():
            old.hide()
            old.setParent(self)
            old.deleteLater()  # and not now, since one of its buttons may be what has asked for this
        content, self._column = QWidget(), line_up(None, down=True)
        content.setLayout(self._column)
        self.area.setWidget(content)
        content.setAutoFillBackground(False)
        self._waiting = cards
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill()

    def _scrolled(self, position: int) -> None:
        if position >= self.area.verticalScrollBar().maximum() - self.height() // 2:
            self._add_some()

    def _fill(self) -> None:
        """Until there is something to scroll to."""
        while self._column.sizeHint().height() <= self.height() and self._add_some():
            pass

    def _add_some(self) -> bool:
        cards = list(islice(self._waiting, _AT_A_TIME))
        for card in cards:
            self._column.insertWidget(self._column.count() - 1, card)
            card.show()
        return bool(cards)
