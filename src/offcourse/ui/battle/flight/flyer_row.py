"""One line of the board: a group or a marker, its target, and the defence against it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QMenu, QWidget

from offcourse.play.forms import flight_words
from offcourse.play.forms.flight import DefenceChoice, DefenceDice, FlyerChoice
from offcourse.play.forms.offers import Offer
from offcourse.play.requests.board import BoardRequest
from offcourse.rules.model import limits
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.fields import Choice, NumberedChoice
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import in_large_text, line_up, named
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.kit.stepper import Stepper


class FlyerRow(QObject):
    requested = Signal(object)  # a BoardRequest
    commanded = Signal(object)
    guns_wanted = Signal(object)  # at this Flyer

    def __init__(self, parent: QWidget, flyer: FlyerChoice) -> None:
        super().__init__(parent)
        self.flyer, self.targets = flyer.aim.flyer, flyer.targets  # which cannot change without a new row
        self.commands_groups = False  # it offers what a group can do besides attacking
        self._choice, name = flyer, flyer.name
        self._defence: DefenceChoice | None = None
        self.what, self.strength = label(name, bold=True), label(ink="quiet", scale="small")
        targets = {each.value: each.label for each in flyer.targets}
        numbers = {each.value: each.number for each in flyer.targets if each.number}
        nothing = "✓ has fought" if flyer.has_fought else "Nothing"
        self.target = named(f"Target of {name}", NumberedChoice({None: nothing, **targets}, numbers))
        self.target.setEnabled(bool(targets))
        self.target.setMinimumContentsLength(20)
        self.dice = [Stepper(f"{kind} against {name}", limits.SYSTEMS) for kind in flight_words.DEFENCES]
        self._free = [label(ink="quiet", scale="small") for _ in self.dice]
        self._pairs = [_captioned(*pair) for pair in zip(self.dice, self._free, strict=True)]
        self.escort, self._undefended = named(f"Escort against {name}", Choice()), label(ink="quiet")
        self.guns, self.cost = (
            named(f"Guns against {name}", button("Guns…")),
            label(ink="warning", scale="small", wraps=True),
        )
        self.escort.setMinimumContentsLength(11)
        self.guns.clicked.connect(self._offer_guns)
        self.more = named(f"More for {name}", button(flyer.more))
        self._menu = QMenu(self.more)
        self.more.clicked.connect(self._offer_more)
        self.target.currentIndexChanged.connect(self._retarget)
        self.escort.currentIndexChanged.connect(self._choose_escort)
        for stepper in self.dice:
            stepper.changed.connect(self._defend)

    def add_to(self, grid: QGridLayout) -> None:
        row = grid.rowCount()
        told = line_up(self.what, self.strength, down=True, spacing=0)
        grid.addLayout(told, row, 0, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.target, row, 1)
        defence = line_up(*self._pairs, self._undefended, self.guns, self.escort, spacing=8)
        in_large_text(self.target, partial(_stack, defence))
        defence.addStretch()
        grid.addLayout(line_up(defence, self.cost, down=True, spacing=0), row, 2)
        grid.addWidget(self.more, row, 3)

    def show_choices(self, flyer: FlyerChoice, defence: DefenceChoice | None) -> None:
        self._choice, self._defence = flyer, defence
        say(self.strength, flyer.strength)
        with QSignalBlocker(self.target):
            self.target.choose(flyer.aim.target)
        self.more.setVisible(bool(flyer.settings or (flyer.commands and self.commands_groups)))
        for sort, stepper in enumerate(self.dice):
            put, dice = (
                (defence.defend.dice[sort], defence.dice[sort]) if defence else (0, DefenceDice(0, ""))
            )
            with QSignalBlocker(stepper):
                stepper.field.setRange(0, max(put, dice.free))
                stepper.show_value(put)
            say(self._free[sort], dice.told)
            self._pairs[sort].setVisible(bool(put or dice.free))
        say(self._undefended, defence.undefended if defence else "")
        say(self.cost, defence.cost if defence else "")
        self.cost.setVisible(bool(self.cost.text()))
        self.guns.setVisible(bool(defence and defence.guns))
        escorts = defence.escorts if defence else []
        options = {each.value: f"Escort: {each.label}" if each.value else each.label for each in escorts}
        self.escort.offer(options, defence and defence.escort.escort)
        self.escort.setVisible(bool(escorts))

    def _retarget(self) -> None:
        self.requested.emit(replace(self._choice.aim, target=self.target.value))

    def _choose_escort(self) -> None:
        if self._defence:
            self.requested.emit(replace(self._defence.escort, escort=self.escort.value))

    def _defend(self) -> None:
        if self._defence:
            pds, beams, scatter = (stepper.value for stepper in self.dice)
            self.requested.emit(replace(self._defence.defend, dice=(pds, beams, scatter)))

    def _offer_more(self) -> None:
        flyer, menu = self._choice, self._menu
        menu.clear()
        for offer in flyer.commands:
            menu.addAction(offer.label, partial(self.commanded.emit, offer.command))
        if flyer.commands:
            menu.addAction("A ship fires her guns at it…", partial(self.guns_wanted.emit, flyer.aim.flyer))
        if flyer.blast:
            menu.addAction(flyer.blast).setEnabled(False)
        self._pop_up(flyer.settings, self.more)

    def _offer_guns(self) -> None:
        self._menu.clear()
        self._menu.addAction("A gun that defends fires at no ship this turn").setEnabled(False)
        self._pop_up(self._defence.guns if self._defence else [], self.guns)

    def _pop_up(self, settings: Sequence[Offer[BoardRequest]], under: QWidget) -> None:
        for setting in settings:
            action = self._menu.addAction(
                literal(setting.label), partial(self.requested.emit, setting.command)
            )
            action.setCheckable(True)
            action.setChecked(bool(setting.ticked))
        self._menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def _captioned(*widgets: QWidget) -> QWidget:
    both = QWidget()
    both.setLayout(line_up(*widgets, down=True, spacing=0))
    return both


def _stack(row: QBoxLayout, large: bool) -> None:
    row.setDirection(QBoxLayout.Direction.TopToBottom if large else QBoxLayout.Direction.LeftToRight)
