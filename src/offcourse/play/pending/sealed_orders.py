"""Orders that players have sealed. They are saved with the battle, but kept out of its state and its steps."""

from dataclasses import replace

import msgspec

from offcourse.files.battle.history import History
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.movement import GiveOrder, MoveShips, RevealOrders, SealedOrder

_NOTE = "sealed orders"
SEALED = "sealed"  # what the referee is shown in place of one


class _Envelope(msgspec.Struct, omit_defaults=True):
    turn: int
    order: SealedOrder
    ended_at: int = 0  # the step that opened or replaced it, so that an undo can seal it again
    opened: bool = False


class SealedOrders:
    def __init__(self, history: History) -> None:
        self._history = history
        self._envelopes = history.note(_NOTE, list[_Envelope]) or []

    @property
    def waiting(self) -> dict[int, SealedOrder]:
        """By ship."""
        battle = self._history.battle
        unopened = (each.order for each in self._this_turn() if not each.ended_at)
        return {order.ship: order for order in unopened if order.holds_for(battle.find(order.ship))}

    @property
    def replaced(self) -> set[int]:
        """The ships to which the referee has given another order."""
        return {each.order.ship for each in self._this_turn() if each.ended_at and not each.opened}

    def as_known_to(self, player: Actor) -> Battle:
        """The battle, with the orders that this player has sealed written in."""
        battle, waiting = self._history.battle, self.waiting
        own = {
            ship.id: waiting[ship.id].text
            for ship in battle.ships
            if ship.id in waiting and player.owns(ship)
        }
        return replace(
            battle, ships=tuple(s.noting(order=own[s.id]) if s.id in own else s for s in battle.ships)
        )

    def why_too_late(self, ship: Ship) -> str:
        """Empty while her player may still write her order."""
        if ship.turn.moved:
            return f"{ship.title} has already moved this turn."
        if ship.turn.order and any(each.opened and each.order.ship == ship.id for each in self._this_turn()):
            return f"{ship.title}'s order has been revealed. Only the referee can change it now."
        return ""

    def seal(self, ships: list[Ship], texts: list[str]) -> None:
        """An empty text takes her order back."""
        if reason := next(filter(None, map(self.why_too_late, ships)), ""):
            raise Refusal(reason)
        turn, ids = self._history.battle.turn, {ship.id for ship in ships}
        self._envelopes = [
            each
            for each in self._envelopes
            if each.turn >= turn - 1 and not (each.turn == turn and each.order.ship in ids)
        ]
        self._envelopes += [
            _Envelope(turn, SealedOrder(ship.id, text, ship.turn.order))
            for ship, text in zip(ships, texts, strict=True)
            if text
        ]
        self._history.keep_note(_NOTE, self._envelopes)

    def put_into(self, command: Command) -> Command:
        """A move or a reveal, with the orders that it opens."""
        if not isinstance(command, MoveShips | RevealOrders) or not (waiting := self.waiting):
            return command
        ships = command.ships if isinstance(command, MoveShips) and command.ships is not None else waiting
        return replace(command, sealed=tuple(waiting[ship] for ship in sorted(ships) if ship in waiting))

    def follow(self, command: Command) -> None:
        """This has just become the last step."""
        opens = command.sealed if isinstance(command, MoveShips | RevealOrders) else ()
        ships = command.ships if isinstance(command, GiveOrder) else [order.ship for order in opens]
        if ended := [each for each in self._this_turn() if each.order.ship in ships and not each.ended_at]:
            for each in ended:
                each.ended_at, each.opened = self._history.position, bool(opens)
            self._history.keep_note(_NOTE, self._envelopes)

    def follow_an_undo(self) -> None:
        if undone := [each for each in self._envelopes if each.ended_at > self._history.position]:
            for each in undone:
                each.ended_at, each.opened = 0, False
            self._history.keep_note(_NOTE, self._envelopes)

    def marked_on(self, battle: Battle) -> Battle:
        """For showing which ships have an order, but not what it is. No rule can move a ship by it."""
        if not (waiting := self.waiting):
            return battle
        marked = (s.noting(order=SEALED, order_stands=False) if s.id in waiting else s for s in battle.ships)
        return replace(battle, ships=tuple(marked))

    def _this_turn(self) -> list[_Envelope]:
        return [each for each in self._envelopes if each.turn == self._history.battle.turn]
