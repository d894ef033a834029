"""What each cell of a ship's row shows. A cell holds all that is needed to draw it."""

from msgspec import Struct

from offcourse.play.messages import phrases, status
from offcourse.play.pending.sealed_orders import SEALED
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.orders import without_its_share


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
    consumed: int


class Bow(Struct, frozen=True):
    side: int
    facing: int


class Notes(Struct, frozen=True):
    texts: tuple[str, ...]


class Cell(Struct, frozen=True):
    text: str
    colour: str = "text"
    small: bool = False
    figure: Badge | Nameplate | HullBar | Bow | Notes | None = None


_OFF_THE_TABLE = Cell("–", "quiet")


def row_cells(ship: Ship, battle: Battle) -> tuple[Cell, ...]:
    return standing_cells(ship, battle) + turn_cells(ship, battle)


def standing_cells(ship: Ship, battle: Battle) -> tuple[Cell, ...]:
    """The columns up to Thrust."""
    boxes, on_table = ship.boxes_to_check(battle.rules), ship.on_table
    ink, hull = (
        "text" if on_table else "quiet",
        HullBar(ship.design.hull_rows(battle.rules), ship.damage.hull, ship.damage.consumed),
    )
    check = Cell(f"in {boxes}", "warning" if boxes == 1 else "text") if boxes else Cell("none", "quiet")
    halved = bool(ship.design.thrust) and (ship.is_adrift or ship.has_a_damaged_drive)
    thrust = Cell(status.thrust(ship), "warning" if halved else "text", small=halved)
    return (
        Cell(str(ship.number), figure=Badge(battle.side_index(ship.side), on_table)),
        Cell(ship.name, ink, figure=Nameplate(ship.design.ship_class, ship.destroyed)),
        Cell(ship.side, "quiet", small=True),
        Cell(ship.player, "quiet", small=True),
        Cell(f"{ship.hull_left}/{ship.design.hull}", ink, small=True, figure=hull),
        *((check, thrust) if ship.in_play else (_OFF_THE_TABLE,) * 2),
    )


def turn_cells(ship: Ship, battle: Battle) -> tuple[Cell, ...]:
    """The columns from Velocity on."""
    helm, notes = ship.helm, status.notes(ship, battle.rules)
    vector, bow = ship.vector(battle.rules), Bow(battle.side_index(ship.side), helm.facing)
    texts = tuple(note.text for note in notes)
    moving = (
        Cell(str(helm.velocity)),
        Cell(phrases.course_in_brief(helm, vector), figure=None if vector else bow),
        Cell(str(helm.facing), figure=bow),
        Cell(*_order(ship, battle), small=True),
    )
    return (
        *(moving if ship.in_play else (_OFF_THE_TABLE,) * len(moving)),
        Cell("  ".join(texts), notes[0].level if notes else "quiet", small=True, figure=Notes(texts)),
    )


def _order(ship: Ship, battle: Battle) -> tuple[str, str]:
    turn = ship.turn
    if not turn.order:
        made = without_its_share(turn.moved_by)
        return f"✓ {'moved' if made in ('', '-') else made}" if turn.moved else "", "quiet"
    if turn.order == SEALED:
        return f"✓ {SEALED}", "good"
    if turn.order_stands:
        return f"{turn.order} !", "warning"
    illegal = plotting.plan(ship, battle.rules, battle.turn).verdict.faults
    return (f"✗ {turn.order}", "danger") if illegal else (turn.order, "text")
