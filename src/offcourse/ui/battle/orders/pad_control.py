"""Going through the ships with the order pad. An order is given when the pad leaves its ship."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from offcourse.files.battle.record import Report
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import nickname
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.orders.order_pad import OrderPad
from offcourse.ui.battle.panel.bench import Bench
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.plain_text import literal


class PadControl(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        reviewer: Reviewer,
        table: ShipTable,
        bench: Bench,
        panel: ShipPanel,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer, self._table, self._bench, self._panel = reviewer, table, bench, panel
        self.pad = OrderPad()
        self._same = QMenu(window)
        self._giving = False
        self._last_report: Report | None = None
        self._opened_in: tuple[int, str] | None = None  # the turn and phase, while the pad is open
        self._bench.add(self.pad)
        self.pad.next.clicked.connect(self._next_clicked)
        self.pad.same.clicked.connect(self._offer_others)
        self.pad.closed.connect(self.close)
        self.pad.move_changed.connect(self._show_move)
        self.desk.drafts_wanted.connect(self._give_if_changed)
        self.desk.selected.connect(self._follow_the_selection)
        self.desk.changed.connect(self._follow_the_battle)
        self.desk.opened.connect(self._put_away)

    def open(self) -> None:
        self._table.wanted.emit()
        self.desk.drop_old_selection()
        ship = self.desk.ship
        if ship and not ship.fighting and (others := self._lacking_an_order()):
            self.desk.select(others[0].id)
        if self.desk.ship and self.desk.ship.on_table:
            self._opened_in = (self.desk.battle.turn, self.desk.battle.phase)
            self._bench.bring_forward(self.pad)
            self._show()
            self.pad.field.setFocus()

    def close(self) -> None:
        self._give_if_changed()
        self._put_away()

    def _put_away(self) -> None:
        if self._opened_in:
            self._opened_in, self.pad.ship = None, None
            self._table.setFocus()
            self._bench.put_away(self.pad)
            self._show_move(None)

    def _lacking_an_order(self) -> list[Ship]:
        """Down the table from the pad's ship, and then round."""
        rows = self._table.ships
        here = (rows.row_of(self.pad.ship.id) if self.pad.ship else None) or 0
        ships = [rows.ship_at((here + n) % rows.rowCount()) for n in range(rows.rowCount())]
        own = self.pad.ship and self.pad.ship.id
        return [ship for ship in ships if ship.fighting and not ship.turn.order and ship.id != own]

    def _show(self) -> None:
        if ship := self.desk.ship:
            self.pad.ship, self.pad.diagram.up = ship, self._panel.compass.up
            self._last_report = self.desk.report
            self.pad.show_ship(ship, Viewpoint(self.desk.battle), is_last=not self._lacking_an_order())
            if self._is_sealed(ship):
                self.pad.show_as_sealed()

    def _is_sealed(self, ship: Ship) -> bool:
        return self.desk.game is not None and ship.id in self.desk.game.sealed.waiting

    def _show_move(self, move: Move | None) -> None:
        self._panel.show_ship(self.desk.ship, self.desk.battle, move)

    def _give(self, *others: Ship) -> bool:
        """No order at all is written down as straight on, so that the ship is not asked about again."""
        if not self.pad.ship or not self.pad.form or not (order := self.pad.form.command):
            return False
        self._giving = True
        try:
            return self._reviewer.send(replace(order, ships=(*order.ships, *(ship.id for ship in others))))
        finally:
            self._giving = False

    def _give_if_changed(self) -> None:
        if self.pad.is_changed and not self._giving:
            self._give()
            self._show()

    def _next_clicked(self) -> None:
        self._next_ship()

    def _next_ship(self, *others: Ship) -> None:
        has_one = (ship := self.pad.ship) and (ship.turn.order or self._is_sealed(ship))
        unchanged = has_one and not others and not self.pad.is_changed
        if not unchanged and not self._give(*others):
            return
        if following := self._lacking_an_order():
            self.pad.ship = None
            self.desk.select(following[0].id)
        else:
            self._put_away()

    def _offer_others(self) -> None:
        if not (ship := self.pad.ship):
            return
        battle, chosen = self.desk.battle_with_seals, self._table.selected_ids()
        alike = [
            each
            for each in battle.ships
            if each.fighting and each.vector(battle.rules) == ship.vector(battle.rules)
        ]
        others = [each for each in alike if each.id != ship.id]
        side = [each for each in others if each.side == ship.side]
        groups = {
            "The selected ships": [each for each in others if each.id in chosen],
            f"All of {nickname(ship.player, 30)}'s ships": [
                each for each in side if ship.player == each.player != ""
            ],
            f"{nickname(ship.side, 30)}'s ships that have no order": [
                each for each in side if not each.turn.order
            ],
            f"All of {nickname(ship.side, 30)}": side,
        }
        self._same.clear()
        for title, ships in groups.items():
            if ships:
                self._same.addAction(literal(f"{title} ({len(ships) + 1})"), partial(self._next_ship, *ships))
        if self._same.isEmpty():
            self._same.addAction("She is alone on her side").setEnabled(False)
        self._same.popup(self.pad.same.mapToGlobal(self.pad.same.rect().bottomLeft()))

    def _follow_the_selection(self) -> None:
        if self._opened_in and not self._giving and (wanted := self.desk.ship):
            if self.pad.is_changed:
                self._give()
                self.pad.ship = None
                self.desk.select(wanted.id)
            self._show()

    def _follow_the_battle(self) -> None:
        """The pad goes once play has moved on from orders."""
        if not self._opened_in or self._giving or self.desk.change_is_a_players:
            self._last_report = self.desk.report
            return
        battle, report, ship = self.desk.battle, self.desk.report, self.desk.ship
        has_moved = ship and self.pad.ship and ship.turn.moved and not self.pad.ship.turn.moved
        has_news = report is not self._last_report and bool(
            report and (report.story or any(line.style == "instruction" for line in report.lines))
        )
        if self.desk.replay or self._opened_in != (battle.turn, battle.phase) or has_moved or has_news:
            self._put_away()
        elif not self.pad.is_changed:
            self._show()
