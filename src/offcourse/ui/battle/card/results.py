"""Where a result is shown: on the card, or as rows where the table was."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from offcourse.files.battle.record import Line, Report
from offcourse.play.messages import prompts
from offcourse.play.messages.rows import is_about_several, rows_of
from offcourse.ui.battle.card.result_card import ResultCard
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import elided_label, filling, say
from offcourse.ui.kit.layouts import in_ems, line_up
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.row_list import RowList

_BESIDE_THE_ROWS = Line("Choose a row to see that ship. Space unfolds any dice.", "detail")


class Results(QStackedWidget):
    """The ship table, with the rows of the referee's last result in front of it if that touched several ships."""

    change_wanted = Signal(int)  # of this step

    def __init__(self, desk: Desk, table: QWidget, card: ResultCard) -> None:
        super().__init__()
        self._desk, self._table, self._card = desk, table, card
        self._last: Report | None = None
        self._in_rows: Report | None = None  # it stays while players' results come and go on the card
        self._step = 0  # of that
        self.title, self.back = (
            filling(elided_label(scale="heading", bold=True)),
            button("Back to the ships", "Esc"),
        )
        self.rows = RowList(offers_changes=True)
        heading = line_up(self.title, self.back, margin=4)
        heading.setStretch(0, 1)
        for page in (line_up(table, margin=4), line_up(heading, self.rows, down=True, spacing=0, margin=4)):
            self.addWidget(Panel(page))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumWidth(308)
        in_ems(self, QWidget.setMinimumHeight, 3)  # the headings and one row
        self.back.clicked.connect(self.show_the_ships)
        card.as_rows.clicked.connect(self.open_rows)
        self.rows.chosen.connect(desk.select)
        self.rows.change_wanted.connect(self._change)

    def start_afresh(self) -> None:
        self._last = self._desk.report
        self._put_in_front(None)

    def follow(self) -> None:
        desk, report = self._desk, self._desk.report
        is_new, self._last = report is not self._last, report
        if is_new and not desk.change_is_a_players:
            self._put_in_front(report if report and is_about_several(report) and not desk.replay else None)
        elif is_new and report and report.tone in ("knock", "loss"):  # which the rows may now contradict
            self._put_in_front(None)
        self._draw()

    def open_rows(self) -> None:
        self._put_in_front(self._desk.report)
        self._draw()

    def show_the_ships(self) -> None:
        if self._in_rows:
            self._put_in_front(None)
            self._draw()

    def _put_in_front(self, report: Report | None) -> None:
        """Whatever gives the table the focus then gives it to the rows."""
        had_the_focus, desk = self._table.hasFocus(), self._desk
        self._in_rows = report
        self._step = desk.replay.step if desk.replay else desk.game.history.position if desk.game else 0
        self._table.setFocusProxy(self.rows if report else None)  # type: ignore[arg-type]  # Qt takes None
        self.setCurrentIndex(int(report is not None))
        if had_the_focus:
            self._table.setFocus()

    def _draw(self) -> None:
        report = self._desk.report
        if self._in_rows:
            rows = rows_of(self._to_be_read(self._in_rows))
            say(self.title, rows.title)
            self.rows.show_rows(rows, self._desk.battle)
        if report and report is self._in_rows:
            self._card.show_report(Report("", Line(self.title.text()), lines=(_BESIDE_THE_ROWS,)))
        else:
            self._card.show_report(
                self._to_be_read(report) if report else prompts.first_steps(self._desk.battle)
            )
        self._card.as_rows.setVisible(
            bool(report and report is not self._in_rows and is_about_several(report))
        )

    def _to_be_read(self, report: Report) -> Report:
        game = self._desk.game
        return game.to_do.less_what_is_listed(report) if game and not self._desk.replay else report

    def _change(self) -> None:
        self.change_wanted.emit(self._step)
