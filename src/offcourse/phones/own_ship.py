"""One of a player's own ships, as their phone is given it."""

from functools import lru_cache

from msgspec import Struct

from offcourse.play.forms.flight_words import launches_of
from offcourse.play.forms.offers import Offer
from offcourse.play.messages import phrases, status
from offcourse.play.output.sheet_layout import Box, Caption, SheetLayout, Tile
from offcourse.play.output.ship_data import ShipData
from offcourse.play.output.symbols import Symbol
from offcourse.rules.combat.fire import can_split_fire
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.engine.action import Command
from offcourse.rules.model import clock
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.setup.by_hand import SetFlag

_SHEET_WIDTH, _TYPE = 332, 15  # the page scales it


class SheetMark(Struct, frozen=True, omit_defaults=True):
    """It is one of the three."""

    at: tuple[int, int, int, int]  # left, top, width and height
    box: Box | None = None
    symbol: Symbol | None = None
    tile: Tile | None = None


class Sheet(Struct, frozen=True):
    size: tuple[int, int]
    marks: list[SheetMark]
    captions: list[Caption]
    words: list[str]


class Compass(Struct, frozen=True):
    colour: int
    course: float
    facing: float
    words: list[str]


class OnThePhone(Struct, frozen=True):
    """All that the page draws and offers."""

    id: int
    title: str
    notes: list[str]
    sheet: Sheet
    compass: Compass
    arcs: tuple[str, ...]
    may_order: bool
    may_fire: bool
    may_repair: bool
    splitting: bool
    moved: str
    launches: list[Offer[Command]]
    finish_firing: SetFlag
    check: RollChecks | None  # if she owes one that is due
    ranges: list[tuple[int, float]]  # the last that was given this turn, after the other ship's id


class OwnShip(ShipData, frozen=True, kw_only=True):
    order: str  # which may be sealed
    phone: OnThePhone


@lru_cache(maxsize=512)
def own_ship(ship: Ship, rules: Rules, colour: int, may_order: bool) -> OwnShip:
    checks, move = ship.damage.checks, plotting.move_made(ship, rules)
    phone = OnThePhone(
        ship.id,
        ship.title,
        [note.text for note in status.notes(ship, rules)],
        _sheet(ship, rules),
        _compass(ship, rules, colour),
        rules.ring,
        may_order=may_order and ship.on_table,
        may_fire=bool(ship.guns_left)
        and (not ship.turn.fired or can_split_fire(ship))
        and not ship.turn.destroyed_in,
        may_repair=can_repair(ship, rules),
        splitting=ship.turn.splitting,
        moved=phrases.move_steps(move, ship.vector(rules)) if move else "",
        launches=[Offer(f"Launch {what}", command) for what, command in launches_of(ship, rules)],
        finish_firing=SetFlag(ship.id, "fired", True),
        check=RollChecks(ship.id) if checks and not checks[-1].gathering else None,
        ranges=list(ship.turn.ranges),
    )
    return OwnShip.of(ship, rules, phone=phone)


def _compass(ship: Ship, rules: Rules, colour: int) -> Compass:
    helm = ship.helm
    course = phrases.course_told(helm, ship.vector(rules))
    return Compass(
        colour,
        helm.course,
        clock.degrees(helm.facing),
        [f"Faces {helm.facing}", f"Course {course}", f"Velocity {helm.velocity}"],
    )


def _sheet(ship: Ship, rules: Rules) -> Sheet:
    layout = SheetLayout(ship, rules, _SHEET_WIDTH, _TYPE)
    marks = [
        SheetMark(
            (mark.left, mark.top, mark.width, mark.height),
            mark.face if isinstance(mark.face, Box) else None,
            mark.face if isinstance(mark.face, Symbol) else None,
            mark.face if isinstance(mark.face, Tile) else None,
        )
        for mark in layout.marks
    ]
    systems = [layout.describe(mark) for mark in layout.marks if mark.kind in ("system", "group")]
    hull = f"Hull {ship.hull_left} of {ship.design.hull}, armour {sum(ship.armour_left)}"
    return Sheet((_SHEET_WIDTH, layout.height), marks, layout.captions, [hull, *systems])
