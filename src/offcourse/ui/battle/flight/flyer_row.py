"""One line of the board: a group or a marker, its target, and the defence against it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QMenu, QWidget

from offcourse.play.forms import flight_words
from offcourse.play.forms.sheet_choices import for_a_group_in_flight
from offcourse.play.pending.board import Board, Flyer
from offcourse.rules.combat.ordnance import ROCKET_BAND, ROCKET_REACH
from offcourse.rules.model import limits
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.fields import Choice, NumberedChoice
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import in_large_text, line_up, named
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.kit.stepper import Stepper


class FlyerRow(QObject):
    changed = Signal()
    commanded = Signal(object)
    guns_wanted = Signal(object)  # at this Flyer

    def __init__(self, parent: QWidget, board: Board, flyer: Flyer) -> None:
        super().__init__(parent)
        self._board, self.flyer, name = board, flyer, flight_words.flyer_told(board, flyer)
        self.what, self.strength = (
            label(name, bold=True),
            label(flight_words.strength_told(board, flyer), "quiet", "small"),
        )
        targets = board.targets_for(flyer)
        self.target = named(
            f"Target of {name}",
            NumberedChoice(
                {None: "✓ has fought" if board.has_fought(flyer) else "Nothing"}
                | {each: flight_words.target_told(board, each) for each in targets},
                {each: board.ship(each).number for each in targets if isinstance(each, int)},
                board.aims[flyer].target,
            ),
        )
        self.target.setEnabled(bool(targets))
        self.target.setMinimumContentsLength(20)
        self.dice = [Stepper(f"{kind} against {name}", limits.SYSTEMS) for kind in flight_words.DEFENCES]
        self._free = [label(ink="quiet", scale="small") for _ in flight_words.DEFENCES]
        self._pairs = [_captioned(*pair) for pair in zip(self.dice, self._free, strict=True)]
        self.escort, self._undefended = named(f"Escort against {name}", Choice()), label(ink="quiet")
        self.more = named(f"More for {name}", button("More…"))
        self._menu = QMenu(self.more)
        self.more.clicked.connect(self._offer_more)
        self.target.currentIndexChanged.connect(self._retarget)
        self.escort.currentIndexChanged.connect(self._cover)
        for stepper in self.dice:
            stepper.changed.connect(self._defend)

    def add_to(self, grid: QGridLayout) -> None:
        row = grid.rowCount()
        grid.addLayout(line_up(self.what, self.strength, down=True, spacing=0), row, 0)
        grid.addWidget(self.target, row, 1)
        defence = line_up(*self._pairs, self._undefended, self.escort, spacing=8)
        in_large_text(self.target, partial(_stack, defence))
        defence.addStretch()
        grid.addLayout(defence, row, 2)
        grid.addWidget(self.more, row, 3)

    def refresh(self) -> None:
        board, aim = self._board, self._board.aims[self.flyer]
        free, defence, marker = board.free_against(self.flyer), aim.defence, board.marker(self.flyer)
        for n, dice in enumerate((defence.pds, defence.beams, defence.scatter)):
            with QSignalBlocker(self.dice[n]):
                self.dice[n].field.setRange(0, max(dice, len(free[n])))
                self.dice[n].show_value(dice)
            say(self._free[n], flight_words.defences_told(board, self.flyer)[n])
            self._pairs[n].setVisible(bool(free[n]) or dice > 0)
        target = board.ship_attacked_by(self.flyer)
        say(self._undefended, flight_words.undefended(target) if target and not any(free) else "")
        with QSignalBlocker(self.target):
            self.target.choose(aim.target)
        escorts = {
            ship.id: f"Escort: {flight_words.ship_told(board, ship.id)}"
            for ship in board.escorts_for(self.flyer)
        }
        self.escort.offer({None: "No escort", **escorts}, defence.escort)
        self.escort.setVisible(bool(escorts))
        extra = f" · from {aim.range} MU" if marker and marker.warhead == "rockets" else ""
        extra += f" · {len(aim.also)} more in the blast" if aim.also else ""
        say(self.strength, flight_words.strength_told(board, self.flyer) + extra)
        relabel(self.more, "Blast…" if marker and marker.warhead in ("bolt", "antimatter") else "More…")
        self.more.setVisible(not marker or marker.warhead not in ("salvo", "missile"))

    def _retarget(self) -> None:
        self._board.aim(self.flyer, self.target.value)
        self.changed.emit()

    def _cover(self) -> None:
        self._board.cover(self.flyer, self.escort.value)
        self.changed.emit()

    def _defend(self) -> None:
        self._board.defend(self.flyer, *(stepper.value for stepper in self.dice))
        self.changed.emit()

    def _offer_more(self) -> None:
        board, menu, aim = self._board, self._menu, self._board.aims[self.flyer]
        menu.clear()
        if not (marker := board.marker(self.flyer)):
            for offer in for_a_group_in_flight(board.ship(self.flyer.ship), self.flyer.place):
                menu.addAction(offer.label, partial(self.commanded.emit, offer.command))
            menu.addAction("A ship fires her guns at it…", partial(self.guns_wanted.emit, self.flyer))
        elif marker.warhead == "rockets":
            for reach in range(ROCKET_BAND, ROCKET_REACH + 1, ROCKET_BAND):
                self._tickable(
                    f"Launched from up to {reach} MU", reach == aim.range, partial(self._set_range, reach)
                )
        else:
            within = 6 if marker.warhead == "bolt" else 1
            menu.addAction(f"Other ships within {within} MU of the burst").setEnabled(False)
            for ship in (each for each in board.battle.ships if each.on_table and each.id != aim.target):
                self._tickable(
                    flight_words.ship_told(board, ship.id), ship.id in aim.also, partial(self._catch, ship.id)
                )
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def _tickable(self, text: str, ticked: bool, slot: Callable[[], None]) -> None:
        action = self._menu.addAction(literal(text), slot)
        action.setCheckable(True)
        action.setChecked(ticked)

    def _set_range(self, reach: int) -> None:
        self._board.aims[self.flyer].range = reach
        self.changed.emit()

    def _catch(self, ship_id: int) -> None:
        aim = self._board.aims[self.flyer]
        aim.also = tuple(sorted({*aim.also} ^ {ship_id}))
        self.changed.emit()


def _captioned(*widgets: QWidget) -> QWidget:
    both = QWidget()
    both.setLayout(line_up(*widgets, down=True, spacing=0))
    return both


def _stack(row: QBoxLayout, large: bool) -> None:
    row.setDirection(QBoxLayout.Direction.TopToBottom if large else QBoxLayout.Direction.LeftToRight)
