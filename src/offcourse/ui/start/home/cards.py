"""One battle, scenario or fleet on the home page."""

import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from offcourse.files import keeping
from offcourse.files.fleets.importing import Context, import_file, is_own_fleet
from offcourse.files.keeping import Kept
from offcourse.files.scenario_file import ScenarioDocument
from offcourse.play.messages.summaries import battle_told, day_told, fleet_told, scenario_told
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, nickname
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import elided_label, filling, label
from offcourse.ui.kit.layouts import grid_of, in_ems, line_up, named
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.plain_text import tooltip
from offcourse.ui.start.home.choices import LABELS
from offcourse.ui.start.home.choices import FileChoice as Do

_HOUSEKEEPING = (Do.RENAME, Do.DUPLICATE, Do.SHOW, Do.SEND, Do.DELETE)
_HANDS_OFF = (Do.SHOW, Do.SEND, Do.FORGET)  # for a file that is not the user's to change from here
_MOST_SIDES = 6


class Card(Panel):
    asked = Signal(object, object)  # a FileChoice, and the Path

    def __init__(self, path: Path, title: str) -> None:
        super().__init__()
        self.path, self.title = path, elided_label(title, bold=True)
        self.about = elided_label(ink="quiet")
        self.buttons: dict[Do, QPushButton] = {}
        self.more, self.menu = named(f"More for {title}", button("•••")), QMenu(self)
        self.more.clicked.connect(self._offer_more)
        self.setToolTip(tooltip(str(path)))

    def tools(self, main: Sequence[Do], more: Sequence[Do]) -> QLayout:
        for choice in main:
            self.buttons[choice] = button(LABELS[choice])
            self.buttons[choice].clicked.connect(partial(self._ask, choice))
        for choice in more:
            self.menu.addAction(LABELS[choice], partial(self._ask, choice))
        return line_up(*self.buttons.values(), self.more, spacing=6)

    def show_trouble(self, refusal: Refusal, main: Sequence[Do], be_rid: Do = Do.DELETE) -> None:
        self.about = label(f"⚠ {refusal}", "warning", "small", wraps=True)
        self.lay_out_as_a_row(self.tools(main, (Do.SHOW, be_rid)))

    def lay_out_as_a_row(self, tools: QLayout) -> None:
        layout = line_up(line_up(filling(self.title), self.about, down=True, spacing=0), tools, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.buttons:
            self._ask(next(iter(self.buttons)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu.popup(event.globalPos())

    def _ask(self, choice: Do, checked: bool = False) -> None:
        self.asked.emit(choice, self.path)

    def _offer_more(self) -> None:
        self.menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))


class BattleCard(Card):
    def __init__(self, kept: Kept) -> None:
        super().__init__(kept.path, kept.path.stem)
        try:
            battle = keeping.glance_at(kept.path)
        except Refusal as refusal:
            self.show_trouble(refusal, (Do.OPEN,))  # which offers a backup
            return
        self.title.setProperty("scale", "heading")
        self.about = filling(elided_label(f"{battle_told(battle)} · {_day(kept)}", "quiet"))
        main = (Do.OPEN, Do.NEXT_GAME) if battle.ended else (Do.CONTINUE,)
        more = (choice for choice in (Do.REPLAY, Do.NEXT_GAME) if choice not in main)
        top = line_up(
            line_up(filling(self.title), self.about, down=True, spacing=0),
            self.tools(main, (*more, *_HOUSEKEEPING)),
        )
        top.setStretch(0, 1)
        sides = grid_of(12, 4)
        for n, side in enumerate(battle.sides_in_play[:_MOST_SIDES]):
            sides.addLayout(_standing(battle, side.name), n // 2, n % 2)
        self.setLayout(line_up(top, sides, down=True, spacing=4, margin=10))


class ScenarioCard(Card):
    def __init__(self, kept: Kept, ours: bool = False) -> None:
        super().__init__(kept.path, kept.path.stem)
        try:
            battle = ScenarioDocument.read(kept.path)
        except Refusal as refusal:
            self.show_trouble(refusal, ())
            return
        self.about = filling(label(scenario_told(battle), "quiet", "small", wraps=True))
        main = (Do.PLAY_SCENARIO,) * bool(battle.ships) + (Do.EDIT_SCENARIO,) * (not ours)
        self.lay_out_as_a_row(self.tools(main, (Do.COPY_SCENARIO, Do.SEND) if ours else _HOUSEKEEPING))


class FleetCard(Card):
    def __init__(self, kept: Kept, context: Context, library: Path, ours: bool = False) -> None:
        super().__init__(kept.path, kept.path.stem)
        may_change = keeping.is_the_user_s_to_change(kept.path, library)
        try:
            fleets = import_file(kept.path, context).fleets
        except Refusal as refusal:
            self.show_trouble(refusal, (), Do.DELETE if may_change else Do.FORGET)
            return
        editable, ships = is_own_fleet(kept.path), [ship for fleet in fleets for ship in fleet.ships]
        if editable:
            self.title.setText(fleets[0].name)
        told = counted(len(ships), "design") if ours else f"{fleet_told(ships)} · {_day(kept)}"
        self.about = filling(
            elided_label(told, "warning" if any(ship.is_marked for ship in ships) else "quiet", "small")
        )
        more = (Do.SEND,) if ours else _HOUSEKEEPING if may_change else _HANDS_OFF
        self.lay_out_as_a_row(self.tools((Do.EDIT if editable else Do.COPY,), (Do.PLAY, *more)))


class _HullBar(QWidget):
    def __init__(self, share: float, side: int) -> None:
        super().__init__()
        self._share, self._side = share, side
        in_ems(self, QWidget.setFixedHeight, 0.6)
        self.setToolTip(f"{share:.0%} of the side's hull is left.")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours_of(self), QRectF(self.rect())
        with drawing.begin(QPainter(self)) as painter:
            drawing.box(painter, rect, rect.height() / 2, colours.raised)
            rect.setWidth(rect.width() * self._share)
            drawing.box(painter, rect, rect.height() / 2, colours.side(self._side))


def _standing(battle: Battle, side: str) -> QLayout:
    ships = battle.ships_of(side)
    fighting, total = (
        [ship for ship in ships if ship.fighting or ship.in_reserve],
        counted(len(ships), "ship"),
    )
    told = total if len(fighting) == len(ships) else f"{len(fighting)} of {total}"
    share = sum(ship.hull_left for ship in fighting) / sum(ship.design.hull for ship in ships)
    name = filling(elided_label(f"{nickname(side, 24)} · {told}"))
    return line_up(name, _HullBar(share, battle.side_index(side)), down=True, spacing=2)


def _day(kept: Kept) -> str:
    return day_told(datetime.date.fromtimestamp(kept.changed), datetime.date.today())
