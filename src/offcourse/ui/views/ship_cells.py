"""What each cell of a ship's row shows. A cell holds all that is needed to draw it."""

from msgspec import Struct

from offcourse.play import phrases, status
from offcourse.rules import plotting
from offcourse.rules.battle import Battle
from offcourse.rules.ship import Ship


# These are not tuples, because a badge and a bow with the same numbers would then be equal.
class Badge(Struct, frozen=True):
    side: int
    on_table: bool


class Nameplate(Struct, frozen=True):
    ship_class: str
    destroyed: bool


class HullBar(Struct, frozen=True):
    rows: tuple[int, ...]
    lost: int


class Bow(Struct, frozen=True):
    side: int
    facing: int


class Cell(Struct, frozen=True):
    text: str
    colour: str = "text"
    small: bool = False
    figure: Badge | Nameplate | HullBar | Bow | None = None


def cells_of(ship: Ship, battle: Battle) -> tuple[Cell, ...]:
    """In the order of the table's columns."""
    rules, notes, side = battle.rules, status.notes(ship, battle.rules), battle.side_index(ship.side)
    boxes, on_table = ship.boxes_to_check(rules), ship.on_table
    ink, hull = "text" if on_table else "quiet", HullBar(ship.design.hull_rows(rules), ship.damage.hull)
    in_play = (
        Cell(f"in {boxes}", "warning" if boxes == 1 else "text") if boxes else Cell("none", "quiet"),
        Cell(status.thrust(ship), "text" if ship.thrust == ship.design.thrust else "warning"),
        Cell(str(ship.helm.velocity)),
        Cell(phrases.course(ship.helm, ship.vector(rules))),
        Cell(str(ship.helm.facing), figure=Bow(side, ship.helm.facing)),
        Cell(*_order(ship, battle), small=True),
    )
    return (
        Cell(str(ship.number), figure=Badge(side, on_table)),
        Cell(ship.name, ink, figure=Nameplate(ship.design.ship_class, ship.destroyed)),
        Cell(ship.side, "quiet", small=True),
        Cell(ship.player, "quiet", small=True),
        Cell(f"{ship.hull_left}/{ship.design.hull}", ink, small=True, figure=hull),
        *(in_play if on_table else (Cell("–", "quiet"),) * len(in_play)),
        Cell("  ".join(note.text for note in notes), notes[0].level if notes else "quiet", small=True),
    )


def _order(ship: Ship, battle: Battle) -> tuple[str, str]:
    turn = ship.turn
    if not turn.order:
        return f"✓ {turn.moved_by if turn.moved_by != '-' else 'moved'}" if turn.moved else "", "quiet"
    if turn.order_stands:
        return f"{turn.order} !", "warning"
    illegal = plotting.plan(ship, battle.rules, battle.turn).verdict.faults
    return (f"✗ {turn.order}", "danger") if illegal else (turn.order, "text")
