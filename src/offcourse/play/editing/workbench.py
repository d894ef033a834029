"""A fleet that is being edited, with undo and redo. Whatever is done to it, it stays a fleet that can be saved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from offcourse.files import validation
from offcourse.files.readers.values import clean
from offcourse.play.editing import design_edits
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Design, main_drive, with_a_living_drive
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import copies, unused_name
from offcourse.rules.setup.refit import refitted

NEW_SHIP = Ship("New ship", Design(10, thrust=4, systems=main_drive(4)))
NEW_FLEET = Fleet("New fleet", (NEW_SHIP,))


class Line(NamedTuple):
    """One design, and how many ships are built to it."""

    ship: Ship
    quantity: int = 1

    @property
    def ships(self) -> list[Ship]:
        """Only the first can be one that is already in a battle."""
        first, *others = copies(self.ship, self.quantity)
        return [first, *(replace(each.afresh(), id=0) if each.id else each for each in others)]


class _State(NamedTuple):
    name: str
    lines: tuple[Line, ...]
    current: int


class Workbench:
    def __init__(self, fleet: Fleet) -> None:
        self._state = _state_of(fleet)
        self._undone: list[_State] = []
        self._done: list[_State] = []
        self._last_edit: object = None

    @property
    def fleet(self) -> Fleet:
        return Fleet(self._state.name, tuple(ship for line in self.lines for ship in line.ships))

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._state.lines

    @property
    def current(self) -> int:
        return self._state.current

    @property
    def line(self) -> Line:
        return self.lines[self.current]

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def select(self, line: int) -> None:
        self._state, self._last_edit = self._state._replace(current=line), None

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def start_again(self, fleet: Fleet) -> None:
        self._change(_state_of(fleet))

    def rename(self, name: str) -> None:
        self._change(self._state._replace(name=clean(name)[: limits.NAME] or "Fleet"), "fleet name")

    def change_ship(self, field: str, value: Any) -> None:
        value = (clean(value) or "Unnamed ship") if field == "name" else value
        self._put(self.line._replace(ship=replace(self.line.ship, **{field: value})), field)

    def change_design(self, design: Design, typing_in: object = None, removed: int | None = None) -> None:
        """Changes in a row with the same `typing_in` are undone together. `removed` is the place of a system."""
        design = with_a_living_drive(design)
        validation.check_design(design)
        ship = self.line.ship
        fitted = refitted(ship, design, removed)
        if fitted.destroyed and not ship.destroyed:  # a hull that is being retyped must not sink her
            fitted = fitted.marked(hull=design.hull - 1, consumed=0)
        self._put(self.line._replace(ship=fitted), typing_in)

    def remove_system(self, place: int) -> None:
        self.change_design(design_edits.without(self.line.ship.design, place), removed=place)

    def set_quantity(self, quantity: int) -> None:
        self._put(self.line._replace(quantity=max(1, quantity)), "quantity")

    def repair(self) -> None:
        lines = tuple(line._replace(ship=line.ship.afresh()) for line in self.lines)
        self._change(self._state._replace(lines=lines))

    def add(self, ships: Sequence[Ship]) -> None:
        """As designs, after the current line, each with a name of its own."""
        taken, added = {line.ship.name for line in self.lines}, []
        for ship, quantity in _lines_of(ships):
            name = unused_name(ship.name, taken)
            taken.add(name)
            added.append(Line(Ship(name, ship.design, movement=ship.movement, exempt=ship.exempt), quantity))
        at = self.current + 1
        self._change(_State(self._state.name, (*self.lines[:at], *added, *self.lines[at:]), at))

    def delete(self) -> None:
        """A fleet always has a ship to work on."""
        lines = self.lines[: self.current] + self.lines[self.current + 1 :] or (Line(NEW_SHIP),)
        self._change(_State(self._state.name, lines, min(self.current, len(lines) - 1)))

    def _put(self, line: Line, edit: object) -> None:
        lines = (*self.lines[: self.current], line, *self.lines[self.current + 1 :])
        self._change(self._state._replace(lines=lines), edit)

    def _change(self, state: _State, edit: object = None) -> None:
        if state == self._state:
            return
        limits.within(sum(line.quantity for line in state.lines), "The number of ships", 1, limits.SHIPS)
        if edit is None or edit != self._last_edit:
            self._done.append(self._state)
        self._state, self._last_edit, self._undone = state, edit, []

    def _travel(self, source: list[_State], sink: list[_State]) -> None:
        if source:
            sink.append(self._state)
            self._state, self._last_edit = source.pop(), None


def _state_of(fleet: Fleet) -> _State:
    return _State(fleet.name, tuple(_lines_of(fleet.ships)) or (Line(NEW_SHIP),), 0)


def _lines_of(ships: Sequence[Ship]) -> Iterator[Line]:
    """Files list every ship. Wren 1, Wren 2 and Wren 3 are one line again if nothing else tells them apart."""
    at = 0
    while at < len(ships):
        model, run = replace(ships[at], name=ships[at].name.removesuffix(" 1")), 1
        while at + run < len(ships) and ships[at + run] == replace(
            model, name=f"{model.name} {run + 1}", number=0
        ):
            run += 1
        line = Line(model, run)
        if line.ships != list(ships[at : at + run]):
            line = Line(ships[at])
        yield line
        at += line.quantity
