"""One of a player's own ships, as their phone is given it."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from offcourse.play.forms.flight_words import Launcher, launchers_of
from offcourse.play.forms.orders import OrderChoices, OrderForm, order_form
from offcourse.play.messages import phrases, status
from offcourse.play.output import glossary
from offcourse.play.output.disclosure import Viewpoint
from offcourse.play.output.sheet_layout import Box, Caption, SheetLayout, Tile
from offcourse.play.output.ship_data import ShipData
from offcourse.play.output.symbols import Symbol
from offcourse.play.requests.orders import DraftOrder, SealOrder
from offcourse.rules.combat.fire import can_split_fire
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.engine.action import Advice, Refused, resolve
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model import clock
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.setup.by_hand import SetFlag

_SHEET_WIDTH, _TYPE = 332, 15  # the page scales it


class SheetMark(Struct, frozen=True, omit_defaults=True):
    """It is one of the three."""

    at: tuple[int, int, int, int]  # left, top, width and height
    meaning: int  # among the sheet's
    box: Box | None = None
    symbol: Symbol | None = None
    tile: Tile | None = None


class Sheet(Struct, frozen=True):
    size: tuple[int, int]
    marks: list[SheetMark]
    captions: list[Caption]
    words: list[str]
    hull: str
    meanings: list[glossary.Meaning]


class Compass(Struct, frozen=True):
    colour: int
    course: float
    facing: float
    words: list[str]


class OrderPad(Struct, frozen=True):
    form: OrderForm  # of her draft, or else of her order
    is_a_draft: bool  # what is on the pad is not what she will obey
    spoiled: str  # why her sealed order has become illegal, if it has
    draft: DraftOrder  # it is sent with a key's order, or as it is to throw the draft away
    withdraw: SealOrder | None


class Writing(NamedTuple):
    """How far her player has got with her order."""

    draft: str
    is_sealed: bool


class OnThePhone(Struct, frozen=True):
    """All that the page draws and offers."""

    id: int
    title: str
    notes: list[str]
    sheet: Sheet
    compass: Compass
    arcs: list[glossary.Meaning]
    pad: OrderPad | None  # while her order may be written
    may_fire: bool
    may_repair: bool
    moved: str
    launches: list[Launcher]
    finish_firing: SetFlag
    check: RollChecks | None  # if she owes one that is due
    ranges: list[tuple[int, float]]  # the last that was given this turn, after the other ship's id


class OwnShip(ShipData, frozen=True, kw_only=True):
    order: str  # which may be sealed
    phone: OnThePhone


@lru_cache(maxsize=512)
def own_ship(
    ship: Ship, rules: Rules, turn: int, colour: int, writing: Writing | None, is_over: bool
) -> OwnShip:
    alone = Battle(rules, turn, ships=(ship,))  # no other ship has a bearing on her order or her launches
    checks, move = ship.damage.checks, plotting.move_made(ship, rules)
    phone = OnThePhone(
        ship.id,
        ship.true_title,
        [note.text for note in status.notes(ship, rules)],
        _sheet(ship, rules),
        _compass(ship, rules, colour),
        [glossary.Meaning(arc, glossary.arc_told(arc)) for arc in rules.ring],
        pad=_pad(ship, Viewpoint(alone, player_of(ship)), writing) if writing and ship.on_table else None,
        may_fire=bool(ship.guns_left)
        and not (is_over or ship.in_reserve or ship.dummy)
        and (not ship.turn.fired or can_split_fire(ship))
        and not ship.turn.destroyed_in,
        may_repair=can_repair(ship, rules) and not is_over,
        moved=phrases.move_steps(move, ship.vector(rules)) if move else "",
        launches=[_judged(each, alone) for each in launchers_of(ship, rules)]
        if ship.fighting and not is_over
        else [],
        finish_firing=SetFlag(ship.id, "fired", True),
        check=RollChecks(ship.id) if checks and not checks[-1].gathering else None,
        ranges=list(ship.turn.ranges),
    )
    return OwnShip.of(ship, rules, phone=phone)


def _judged(launcher: Launcher, battle: Battle) -> Launcher:
    """A player cannot overrule what the referee is only warned of."""
    outcome = resolve(battle, launcher.command)
    reasons = [outcome.reason] if isinstance(outcome, Refused) else outcome.warnings
    illegal = next((str(each) for each in reasons if not isinstance(each, Advice)), "")
    return replace(launcher, why_not=launcher.why_not or illegal)


def _pad(ship: Ship, alone: Viewpoint, writing: Writing) -> OrderPad:
    given = order_form(alone, OrderChoices(ship.id, ship.turn.order))
    form = order_form(alone, OrderChoices(ship.id, writing.draft)) if writing.draft else given
    return OrderPad(
        form,
        bool(writing.draft) and form.order != ship.turn.order,
        given.fault if writing.is_sealed else "",
        DraftOrder(ship.id, ""),
        SealOrder((ship.id,), "") if writing.is_sealed else None,
    )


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
    meant = [glossary.meaning_of(mark, layout) for mark in layout.marks]
    meanings = list(dict.fromkeys(meant))
    marks = [
        SheetMark(
            (mark.left, mark.top, mark.width, mark.height),
            meanings.index(meaning),
            mark.face if isinstance(mark.face, Box) else None,
            mark.face if isinstance(mark.face, Symbol) else None,
            mark.face if isinstance(mark.face, Tile) else None,
        )
        for mark, meaning in zip(layout.marks, meant, strict=True)
    ]
    systems = [layout.describe(mark) for mark in layout.marks if mark.kind in ("system", "group")]
    hull = f"Hull {ship.hull_left} of {ship.design.hull}"
    words = [f"{hull}, armour {sum(ship.armour_left)}", *systems]
    return Sheet((_SHEET_WIDTH, layout.height), marks, layout.captions, words, hull, meanings)
