"""Orders that players have sealed. They are saved with the battle, but kept out of its state and its steps.

An order stays sealed until a later step opens or replaces it. That is read from the steps that stand, so undo, redo
and corrections need no cases of their own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import msgspec

from offcourse.files.battle.history import History
from offcourse.play.journal.script import Part, script_for
from offcourse.play.journal.stored_commands import commands_in
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.movement import GiveOrder, MoveShips, RevealOrders, SealedOrder

_NOTE = "sealed orders"
SEALED = "sealed"  # what the referee is shown in place of one

Ending = tuple[
    int, int, str | None
]  # a step, a ship, and the order that it opened. None if it gave her one openly


class _Envelope(msgspec.Struct):
    turn: int
    order: SealedOrder
    after: int  # the steps that stood when it was sealed


class SealedOrders:
    def __init__(self, history: History) -> None:
        self._history = history
        self._envelopes = history.note(_NOTE, list[_Envelope]) or []
        self._endings: list[Ending] | None = None
        self.waiting: dict[int, SealedOrder] = {}
        self.waiting, self._replaced = self._sorted_out()

    @property
    def lately(self) -> set[int]:
        """The ships that have had one in this turn or the last."""
        return {each.order.ship for each in self._envelopes if each.turn >= self._history.battle.turn - 1}

    def as_known_to(self, player: Actor) -> Battle:
        """The battle, with the orders that this player has sealed written in."""
        battle = self._history.battle
        ships = (
            ship.noting(order=self.waiting[ship.id].text)
            if ship.id in self.waiting and player.owns(ship)
            else ship
            for ship in battle.ships
        )
        return replace(battle, ships=tuple(ships))

    def why_too_late(self, ship: Ship) -> str:
        """Empty while her player may still write her order."""
        if self._history.battle.ended:
            return "The battle is over."
        if ship.turn.moved:
            return f"{ship.title} has already moved this turn."
        if ship.turn.order and self._opened_for(ship.id):
            return f"{ship.title}'s order has been revealed. Only the referee can change it now."
        return ""

    def seal(self, ships: list[Ship], texts: list[str]) -> None:
        """An empty text takes her order back."""
        if reason := next(filter(None, map(self.why_too_late, ships)), ""):
            raise Refusal(reason)
        turn, ids = self._history.battle.turn, {ship.id for ship in ships}
        self._envelopes = [
            each for each in self._envelopes if each.turn != turn or each.order.ship not in ids
        ]
        self._envelopes += [
            _Envelope(turn, SealedOrder(ship.id, text), self._history.position)
            for ship, text in zip(ships, texts, strict=True)
            if text
        ]
        self._history.keep_note(_NOTE, self._envelopes)
        self.waiting, self._replaced = self._sorted_out()

    def put_into(self, command: Command) -> Command:
        """A move or a reveal, with the orders that it opens."""
        if not isinstance(command, MoveShips | RevealOrders) or not (waiting := self.waiting):
            return command
        ships = command.ships if isinstance(command, MoveShips) and command.ships is not None else waiting
        return replace(command, sealed=tuple(waiting[ship] for ship in sorted(ships) if ship in waiting))

    def come_before(self, step: int) -> None:
        """A new step has taken this number, so it is later than every seal, even one made before an undo."""
        if later := [each for each in self._envelopes if each.after >= step]:
            for each in later:
                each.after = step - 1
            self._history.keep_note(_NOTE, self._envelopes)

    def follow(self, before: Battle) -> list[Ship]:
        """The battle has changed. Gives the ships whose sealed orders it has replaced, or has let stand again."""
        battle, earlier, replaced = self._history.battle, self.waiting, self._replaced
        self._endings = None
        self.waiting, self._replaced = self._sorted_out()
        news = (self._replaced & earlier.keys()) | (self.waiting.keys() & replaced)
        return [ship for ship in battle.ships if ship.id in news and battle.turn == before.turn]

    def check_none_is_passed_over(self, corrected: Battle, script: Iterable[Part]) -> None:
        """A correction cannot open a sealed order, since its preview would give the order away."""
        moved = {ship.id for ship in corrected.ships if ship.turn.moved} & self.waiting.keys()
        if corrected.turn == self._history.battle.turn and moved - {
            ship for _, ship, _ in _endings_in(script)
        }:
            raise Refusal("That would move ships whose orders are still sealed. Move them now instead.")

    def marked_on(self, battle: Battle) -> Battle:
        """For showing which ships have an order, but not what it is. No rule can move a ship by it."""
        if not (waiting := self.waiting):
            return battle
        marked = (s.noting(order=SEALED, order_stands=False) if s.id in waiting else s for s in battle.ships)
        return replace(battle, ships=tuple(marked))

    def _sorted_out(self) -> tuple[dict[int, SealedOrder], set[int]]:
        """This turn's orders that are still sealed, by ship, and the ships whose orders ended without being opened."""
        battle, waiting, replaced = self._history.battle, {}, set()
        for each in self._envelopes:
            ship = battle.find(each.order.ship) if each.turn == battle.turn else None
            if not ship or not ship.on_table or (ship.turn.moved and ship.id not in self.waiting):
                continue
            later = [
                text for step, whose, text in self._this_turn() if whose == ship.id and step > each.after
            ]
            if not later and not ship.turn.moved:
                waiting[ship.id] = replace(each.order, over=ship.turn.order)
            elif each.order.text not in later:
                replaced.add(ship.id)
        return waiting, replaced

    def _opened_for(self, ship_id: int) -> list[str]:
        return [text for _, whose, text in self._this_turn() if whose == ship_id and text]

    def _this_turn(self) -> list[Ending]:
        if self._endings is None:
            deeds = self._history.deeds(self._history.turn_began())
            self._endings = list(_endings_in(script_for(deeds).values()))
        return self._endings


def _endings_in(script: Iterable[Part]) -> Iterator[Ending]:
    for part in script:
        for command in commands_in(part.first + part.commands):
            if isinstance(command, GiveOrder):
                yield from ((part.number, ship, None) for ship in command.ships)
            elif isinstance(command, MoveShips | RevealOrders):
                yield from ((part.number, order.ship, order.text) for order in command.sealed)
