"""The referee's list of what is still to do on the table."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.forms.to_do import ChoreRow
from offcourse.rules.model.words import nickname
from offcourse.ui.desk.desk import PhoneStatus
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.double_clicks import DoubleClickGuard
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_ems, line_up, named, scrolling
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.badge import paint_badge


class ChoreList(Panel):
    done = Signal(str)  # a chore's key
    chosen = Signal(int)  # a ship's id

    def __init__(self, room: Callable[[], int]) -> None:
        """`room` is the height that it can have without squeezing the card."""
        super().__init__(edge="warning")
        self._room = room
        self.heading = filling(elided_label(ink="warning", bold=True))
        self.all_done = button()
        self.rows: list[ChoreWidget] = []
        self._shown: list[tuple[ChoreRow, str]] = []
        self._guard = DoubleClickGuard(self)  # the next row's button comes up under the pointer
        content, self._column = QWidget(), line_up(down=True, spacing=4)
        self._column.setContentsMargins(0, 0, 4, 0)
        content.setLayout(self._column)
        self._area = scrolling(content)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = line_up(self.heading, self.all_done)
        top.setStretch(0, 1)
        layout = line_up(top, self._area, down=True, spacing=2)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_chores(
        self, chores: Sequence[ChoreRow], seats_in_use: Collection[str], phones: PhoneStatus
    ) -> None:
        say(self.heading, "Still to do on the table" + f" ({len(chores)})" * (len(chores) > 1))
        relabel(self.all_done, "All done", "" if phones.is_asking else "Y")
        shown = [
            (chore, _whereabouts(chore.player, phones) * (chore.player in seats_in_use)) for chore in chores
        ]
        if shown != self._shown:
            self._make_rows(shown)
        self.updateGeometry()

    def _make_rows(self, shown: list[tuple[ChoreRow, str]]) -> None:
        for row in self.rows:
            self._column.removeWidget(row)
            row.hide()
            row.deleteLater()  # its button may be in the middle of a click
        self._shown, self.rows = shown, [ChoreWidget(*each) for each in shown]
        for row in self.rows:
            row.done.connect(self.done)
            row.chosen.connect(self.chosen)
            self._guard.watch(row.button)
            self._column.addWidget(row)
            row.show()  # or it would have no height until the layout next runs
        self._guard.arm()

    def sizeHint(self) -> QSize:
        rows = self._column.heightForWidth(self._area.width()) if self.rows else 0
        wanted = self.all_done.sizeHint().height() + rows + 18
        return QSize(0, min(wanted, self._room()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class ChoreWidget(QWidget):
    done = Signal(str)
    chosen = Signal(int)

    def __init__(self, chore: ChoreRow, whereabouts: str) -> None:
        super().__init__()
        self._chore = chore
        self.text = filling(label(f"{nickname(chore.name, 24)}: {chore.text}", bold=True, wraps=True))
        self.why = filling(elided_label(chore.why + whereabouts, "quiet", "small"))
        self.button = named(f"Done: {chore.ship} {chore.name}", button("Done"))
        self.button.clicked.connect(self._say_done)
        layout = line_up(
            _Badge(chore.ship, chore.colour), line_up(self.text, self.why, down=True, spacing=0), self.button
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._chore.id)

    def _say_done(self) -> None:
        self.done.emit(self._chore.key)


class _Badge(QWidget):
    """A base number in its side's colour and shape, as the ship table has it."""

    def __init__(self, number: int, side: int) -> None:
        super().__init__()
        self._number, self._side = number, side
        self.setAccessibleName(str(number))
        in_ems(self, QWidget.setFixedWidth, 2.6)
        in_ems(self, QWidget.setFixedHeight, 1.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.begin(QPainter(self)) as painter:
            paint_badge(
                painter,
                QRectF(self.rect()),
                str(self._number),
                self._side,
                theme.colours_of(self),
                theme.em(self),
            )


def _whereabouts(player: str, phones: PhoneStatus) -> str:
    return f" {nickname(player, 16)}'s phone {'has it' if player in phones.awake else 'is asleep'}."
