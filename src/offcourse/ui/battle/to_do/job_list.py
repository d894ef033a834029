"""The referee's list of what is still to do on the table."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.forms.to_do import JobRow
from offcourse.rules.model.words import nickname
from offcourse.ui.desk.desk import PhoneStatus
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.double_clicks import DoubleClickGuard
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_ems, line_up, named, scrolling
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.panel import Panel

_MOST_OF_THE_WINDOW = 0.27


class JobList(Panel):
    done = Signal(str)  # a job's key
    chosen = Signal(int)  # a ship's id

    def __init__(self) -> None:
        super().__init__(edge="warning")
        self.heading = filling(elided_label(ink="warning", bold=True))
        self.all_done = button()
        self.rows: list[JobWidget] = []
        self._shown: list[tuple[JobRow, str]] = []
        self._guard = DoubleClickGuard(self)  # the next row's button comes up under the pointer
        content, self._column = QWidget(), line_up(down=True, spacing=4)
        content.setLayout(self._column)
        self._area = scrolling(content)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = line_up(self.heading, self.all_done)
        top.setStretch(0, 1)
        layout = line_up(top, self._area, down=True, spacing=2)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_jobs(self, jobs: Sequence[JobRow], seats_in_use: Collection[str], phones: PhoneStatus) -> None:
        say(self.heading, "Still to do on the table" + f" ({len(jobs)})" * (len(jobs) > 1))
        relabel(self.all_done, "All done", "" if phones.is_asking else "Y")
        shown = [(job, _whereabouts(job.player, phones) * (job.player in seats_in_use)) for job in jobs]
        if shown == self._shown:
            return
        for row in self.rows:
            self._column.removeWidget(row)
            row.hide()
            row.deleteLater()  # its button may be in the middle of a click
        self._shown, self.rows = shown, [JobWidget(*each) for each in shown]
        for row in self.rows:
            row.done.connect(self.done)
            row.chosen.connect(self.chosen)
            self._guard.watch(row.button)
            self._column.addWidget(row)
        self._guard.arm()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = self._column.heightForWidth(self._area.width()) if self.rows else 0
        wanted = self.all_done.sizeHint().height() + rows + 18
        return QSize(0, min(wanted, round(self.window().height() * _MOST_OF_THE_WINDOW)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), theme.em(self) * 6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class JobWidget(QWidget):
    done = Signal(str)
    chosen = Signal(int)

    def __init__(self, job: JobRow, whereabouts: str) -> None:
        super().__init__()
        self._job = job
        self.text = filling(label(f"{nickname(job.name, 24)}: {job.text}", bold=True, wraps=True))
        self.why = filling(label(job.why + whereabouts, "quiet", "small", wraps=True))
        self.button = named(f"Done: {job.ship} {job.name}", button("Done"))
        self.button.clicked.connect(self._say_done)
        layout = line_up(
            _Badge(job.ship, job.colour), line_up(self.text, self.why, down=True, spacing=0), self.button
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._job.id)

    def _say_done(self) -> None:
        self.done.emit(self._job.key)


class _Badge(QWidget):
    """A base number in its side's colour and shape, as the ship table has it."""

    def __init__(self, number: int, side: int) -> None:
        super().__init__()
        self._number, self._side = number, side
        self.setAccessibleName(str(number))
        in_ems(self, QWidget.setFixedWidth, 2.6)
        in_ems(self, QWidget.setFixedHeight, 1.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours_of(self), QRectF(self.rect())
        font = theme.font(theme.em(self) * 0.92, bold=True)
        with drawing.begin(QPainter(self)) as painter:
            drawing.box(painter, rect, 2 if self._side % 2 else rect.height() / 2, colours.side(self._side))
            shaped_text.write(painter, rect, str(self._number), font, colours.on_accent, shaped_text.CENTRE)


def _whereabouts(player: str, phones: PhoneStatus) -> str:
    return f" On {nickname(player, 16)}'s phone{'' if player in phones.awake else ', which is asleep'}."
