"""A text beside the sheets that it makes. The sheets follow as the text is put right."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.fleets.importing import Context, PlainText
from offcourse.files.readers.classes import Candidate, Classes
from offcourse.files.readers.plain_text.muster import Key
from offcourse.files.readers.plain_text.reader import Reading, read_text
from offcourse.files.readers.plain_text.remarks import Remark
from offcourse.files.readers.values import clean
from offcourse.play.messages.summaries import fleet_told
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import SWITCHES, Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, nickname
from offcourse.ui.fleets.text.marked_text import MarkedText
from offcourse.ui.fleets.text.match_list import MatchList
from offcourse.ui.fleets.text.remark_list import RemarkList
from offcourse.ui.kit import messages, theme
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_large_text, line_up, named, scrolling
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.stepper import titled
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_PAUSE_MS = 250  # in the typing, after which the text is read again
_MOST_REMARKS, _MOST_SIDES = 1_000, 6
_BOOK_SHIPS = " If you have not yet fetched the ships of the Fleet Books, click The book ships."
_EXAMPLE = (
    "Any usual layout will do, such as:  Wren: mass 60, hull 18, thrust 4, 2 Class 2 (FP F FS), 3 PDS, 2 FC. "
    "So will a list of classes, such as:  Blue: 2 Kestrel, 1 Halcyon"
)
_ADVICE = (
    "A shaded line has a guess, and a struck one is not used. You can type in the text to put them right."
)
_NOTHING = Reading([], [], False)


class TextPreview(Dialog):
    taken = Signal(object)  # a Fleet
    edit_asked = Signal(object, str)  # a Fleet, and the text that it was read from
    book_ships_wanted = Signal()

    def __init__(
        self, parent: QWidget, source: PlainText, context: Callable[[], Context], side: str = ""
    ) -> None:
        """Ships that name no side join `side`."""
        super().__init__(parent, "Ships from text", "Take", (84, 48))
        self._source, self._context, self._side, self._reading = source, context, side, _NOTHING
        self._rules, self._chosen = context().rules, dict[Key, Candidate | None]()
        self.matches = MatchList()
        self.book_ships = self.add_button("The book ships…", self.book_ships_wanted.emit, apart=True)
        self.text, self.remarks, self.sheet = MarkedText(source.text), RemarkList(), ShipSheet()
        self.name = QLineEdit(source.name, maxLength=limits.NAME)
        self.edition = Choice(SWITCHES["edition"].values, self._rules.edition)
        self.ship, self.about = Choice(), filling(elided_label(ink="quiet"))
        self.edit = self.add_button("Open in the editor", self._ask_to_edit)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out()
        self._pause.timeout.connect(self._read)
        self.text.textChanged.connect(self._pause.start)
        self.text.cursorPositionChanged.connect(self._follow_the_caret)
        self.remarks.line_chosen.connect(self.text.go_to)
        self.matches.line_chosen.connect(self.text.go_to)
        self.matches.chosen.connect(self._choose)
        self.edition.currentIndexChanged.connect(self._read)
        self.ship.activated.connect(self._go_to_the_ship)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.accept)
        self.look_for_classes_again()
        (self.matches if self._reading.unsettled else self.text).setFocus()

    @property
    def rules(self) -> Rules:
        return with_switches(self._rules, {"edition": self.edition.value})

    def look_for_classes_again(self) -> None:
        context = self._context()
        self._classes = Classes(context.own_fleets, context.our_fleets)
        self._read()

    def accept(self) -> None:
        if fleet := self._finish():
            self.taken.emit(fleet)

    def reject(self) -> None:
        if self.text.document().isModified() and self.text.lines.strip():
            messages.ask(
                self, "You have changed the text.", {"Throw it away": super().reject}, "Keep working"
            )
        else:
            super().reject()

    def _lay_out(self) -> None:
        name = titled("Fleet", self.name)
        heading = line_up(name, titled("Written for", self.edition))
        left = line_up(heading, self.text, label(_EXAMPLE, "quiet", "small", wraps=True), down=True)
        left.setStretch(1, 1)
        sheet = QWidget()
        sheet.setLayout(line_up(self.sheet, None, down=True))
        right = Panel(line_up(named("Ship", self.ship), self.about, scrolling(sheet), down=True, margin=8))
        columns = line_up(left, line_up(right, self.remarks, down=True), spacing=12)
        columns.setStretch(0, 1)
        columns.setStretch(1, 1)
        self.set_body(columns)
        self.set_footer(self.matches)
        in_large_text(self, lambda large: self.matches.setFixedHeight(theme.em(self) * (10 if large else 15)))
        name.setHidden(bool(self._side))

    def _choose(self, key: Key, design: Candidate | None) -> None:
        self._chosen[key] = design
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        try:
            self._reading = read_text(self.text.lines, self.rules, self._classes, self._chosen)
        except Refusal as refusal:
            self._reading = _NOTHING
            self._show_reading(refusal)
        else:
            self._show_reading(None)

    def _show_reading(self, refusal: Refusal | None) -> None:
        ships, remarks = self._reading.ships, self._reading.remarks[:_MOST_REMARKS]
        if at_fault := re.match(r"Line (\d+)\W", str(refusal or "")):
            remarks = [Remark(int(at_fault[1]), "guess", "This is where the reading stopped.")]
        self.text.mark(remarks)
        self.remarks.show_remarks(remarks, self.text.lines.split("\n"))
        self.remarks.setVisible(bool(remarks))
        self._show_matches()
        self.ship.offer({n: f"{n + 1} of {len(ships)}: {ship.name}" for n, ship in enumerate(ships)})
        self._follow_the_caret()
        self._show_sheet()
        relabel(self.go, f"Take {counted(len(ships), 'ship')}" if ships else "Take")
        self.ship.setEnabled(bool(ships))
        for each in (self.go, self.edit):
            each.setEnabled(self._is_whole)
        if unsettled := {each.key for each in self._reading.unsettled}:
            classes = counted(len(unsettled), "class", "classes")
            self.say(
                f"Choose a design for {classes}, marked ⚠." + _BOOK_SHIPS * self._reading.lacks_a_class,
                "danger",
            )
        elif refusal or not ships:
            has_text = bool(self.text.lines.strip())
            self.say(str(refusal or self._reading.why_no_ship) * has_text, "danger")
        else:
            is_marked = any(each.kind != "needless" for each in remarks)
            said = [
                f"{_totals(self._fleet.ships)} {_ADVICE if is_marked else 'Every line is used.'}",
                *self._source.warnings,
            ]
            self.say("\n⚠ ".join(said), "text")

    def _show_matches(self) -> None:
        matches = self._reading.matches
        self.matches.show_matches(
            matches, [*self._reading.designs, *self._classes.index.all] if matches else []
        )
        self.matches.setVisible(bool(matches))
        self.remarks.setFixedHeight(theme.em(self) * (6 if matches else 13))
        self.book_ships.setVisible(self._reading.lacks_a_class)

    def _follow_the_caret(self) -> None:
        line, starts = self.text.line, [each.first_line for each in self._reading.found]
        self.remarks.follow(line)
        place = max(0, bisect_right(starts, line) - 1)
        if starts and starts[place] != starts[self.ship.currentIndex()]:
            self.ship.setCurrentIndex(place)
            self._show_sheet()

    def _go_to_the_ship(self, place: int) -> None:
        self.text.go_to(self._reading.found[place].first_line)
        self._show_sheet()

    def _show_sheet(self) -> None:
        ship = self._reading.found[self.ship.currentIndex()].ship if self._reading.found else None
        self.sheet.show_ship(ship, self.rules)
        say(self.about, _figures_of(ship) if ship else "")

    def _ask_to_edit(self) -> None:
        if fleet := self._finish():
            self.edit_asked.emit(fleet, self.text.lines)

    def _finish(self) -> Fleet | None:
        self._read()  # the last keys may not have been read yet
        if not self._is_whole:
            return None
        super().accept()
        return self._fleet

    @property
    def _is_whole(self) -> bool:
        return bool(self._reading.found) and not self._reading.unsettled

    @property
    def _fleet(self) -> Fleet:
        return Fleet(clean(self.name.text()) or self._source.name, self._reading.ships).joining(self._side)


def _totals(ships: Sequence[Ship]) -> str:
    sides: dict[str, list[Ship]] = {}
    for ship in ships:
        sides.setdefault(ship.side, []).append(ship)
    return " ".join(
        f"{nickname(side, 24)}: " * bool(side) + f"{fleet_told(its)}{_without_points(its)}."
        for side, its in list(sides.items())[:_MOST_SIDES]
    )


def _without_points(ships: Sequence[Ship]) -> str:
    uncosted = sum(not ship.design.points for ship in ships)
    return f", with none given for {uncosted}" if 0 < uncosted < len(ships) else ""


def _figures_of(ship: Ship) -> str:
    design = ship.design
    figures = (
        design.ship_class,
        design.mass and f"mass {design.mass}",
        f"hull {design.hull}",
        f"thrust {design.thrust}",
        design.points and f"{design.points:,} points",
    )
    return " · ".join(str(each) for each in figures if each)
