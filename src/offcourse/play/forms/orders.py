"""The order form: keys that write an order, and the move that it comes to."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, Literal, TypeVar

from msgspec import Struct

from offcourse.play.forms import order_keys, power_keys
from offcourse.play.forms.preview import Preview
from offcourse.play.judging import verdict_on
from offcourse.play.messages import order_words, phrases
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import path_of
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.moving.orders import Order, parse_order
from offcourse.rules.savasku.sharing import at_full_thrust

T = TypeVar("T")
RowId = Literal["turn", "second turn", "change", "rotate", "burn", "push", "defence", "repair", "extras"]
STRAIGHT_ON = str(Order())


class OrderChoices(Struct, frozen=True):
    ship: int
    order: str = ""  # in the notation that players write


class OrderKey(Struct, frozen=True):
    id: str  # within its row
    label: str
    lit: bool
    order: str  # the whole order that pressing it makes
    about: str = ""  # what it does


class KeyRow(Struct, frozen=True):
    id: RowId
    title: str
    keys: list[OrderKey]
    enabled: bool = True


class OrderForm(Struct, frozen=True):
    order: str
    rows: list[KeyRow]
    thrust: str
    fault: str  # why it is illegal, or cannot be read
    preview: Preview
    path: list[tuple[float, float]]  # the corners of its move
    facing: float  # at the end of it
    command: GiveOrder | None  # it may be sent for other ships too
    power: str = ""  # what each of a Sa'Vasku ship's pools buys


def order_form(viewpoint: Viewpoint, choices: OrderChoices) -> OrderForm:
    """The referee may give an illegal order, which then has the ship go straight on unless it is overruled."""
    battle, ship = viewpoint.battle, viewpoint.own_ship(choices.ship)
    given = GiveOrder((ship.id,), choices.order.strip() or STRAIGHT_ON)
    is_referee, vector, unreadable = viewpoint.is_the_referee_s, ship.vector(battle.rules), ""
    try:
        order = parse_order(limits.short(given.text, "The order").rstrip("! "), vector)
    except Refusal as refusal:
        order, unreadable = Order(), str(refusal)
    verdict, overruled = verdict_on(ship, order, viewpoint), given.overrules and is_referee
    faults = () if overruled else verdict.faults
    illegal = faults and (
        f"Illegal, so straight on: {faults[0]}." if is_referee else f"Illegal: {'; '.join(faults)}."
    )
    move = plotting.plot(ship, ship.helm, Order() if faults and is_referee else order, battle.rules)

    def as_it_is(order: Order, overruled: bool = overruled) -> str:
        return str(order) + " !" * (overruled and order != Order())

    def written(order: Order) -> str:
        return as_it_is(power_keys.paid_for(ship, order, battle))

    extras = list(_extras(ship, order, written))
    if is_referee and (overruled or faults):
        extras.append(OrderKey("overrule", "Overrule", overruled, as_it_is(order, not overruled)))
    able = at_full_thrust(ship)
    powered = plotting.powered_for(
        ship, Order(power=order.power) if faults else order, battle.rules, battle.turn
    )
    rows = (_vector_rows if vector else _cinematic_rows)(able, order, battle, written)
    rows += _power_rows(powered, order, written)
    cautions = tuple(f"{caution.capitalize()}." for caution in verdict.cautions)
    return OrderForm(
        as_it_is(order),
        [*rows, KeyRow("extras", "Also", extras)],
        order_keys.thrust_told(able, order, battle.rules),
        unreadable or illegal or "",
        Preview(phrases.move_told(move, vector), cautions, move, trouble="refused" if unreadable else ""),
        path_of(move.legs),
        clock.degrees(move.helm.facing),
        given if is_referee or not (unreadable or faults) else None,
        power_keys.power_told(powered) if ship.design.is_alive else "",
    )


def _extras(ship: Ship, order: Order, written: Callable[[Order], str]) -> Iterator[OrderKey]:
    for flag, label in order_keys.EXTRAS.items():
        if flag != "ftl" or ship.design.indexes("ftl"):
            switched: dict[str, Any] = {flag: not getattr(order, flag)}
            yield OrderKey(
                flag,
                label,
                getattr(order, flag),
                written(order._replace(**switched)),
                order_words.EXTRAS[flag],
            )


def _cinematic_rows(
    ship: Ship, order: Order, battle: Battle, written: Callable[[Order], str]
) -> list[KeyRow]:
    turns, points = [*order_keys.turns_of(order), 0, 0], order_keys.turn_keys(ship, battle.rules, battle.turn)
    keys, changes = partial(_keys, order, written), order_keys.change_keys(ship, order)
    return [
        KeyRow("turn", "Turn", keys(points, turns[0], order_keys.with_turn, order_words.turn_told)),
        KeyRow(
            "second turn",
            "Then turn again, half way",
            keys(
                points,
                turns[1],
                order_keys.with_second_turn,
                partial(order_words.turn_told, is_the_second=True),
            ),
            bool(turns[0]),
        ),
        KeyRow(
            "change",
            "Change of velocity",
            keys(changes, order.velocity_change, order_keys.with_change, order_words.change_told),
        ),
    ]


def _vector_rows(ship: Ship, order: Order, battle: Battle, written: Callable[[Order], str]) -> list[KeyRow]:
    """Manoeuvres are written in the order that they are pressed."""
    add = partial(order_keys.with_manoeuvre, rules=battle.rules)
    keys = partial(
        _keys, order, written, press=add, about=partial(order_words.manoeuvre_told, rules=battle.rules)
    )
    last = partial(order_keys.last_of, order)
    return [
        KeyRow("rotate", "Rotate", keys(order_keys.ROTATION_KEYS, last(order_keys.ROTATIONS))),
        KeyRow("burn", "Burn", keys(order_keys.burn_keys(ship, order), last(order_keys.BURNS))),
        KeyRow("push", "Push", keys(order_keys.push_keys(ship), last(order_keys.PUSHES))),
    ]


def _power_rows(ship: Ship, order: Order, written: Callable[[Order], str]) -> list[KeyRow]:
    """Only for what she has a use for."""
    if not ship.design.is_alive:
        return []
    share = ship.power
    defence = partial(power_keys.with_pool, share, "defence")
    repair, repair_told = (
        partial(power_keys.with_pool, share, "repair"),
        partial(power_keys.repair_told, ship),
    )
    keys = partial(_keys, order, written)
    rows = (
        KeyRow(
            "defence",
            "Defence",
            keys(power_keys.defence_keys(ship), share.defence, defence, power_keys.defence_told),
        ),
        KeyRow("repair", "Repair", keys(power_keys.repair_keys(ship), share.repair, repair, repair_told)),
    )
    return [row for row in rows if len(row.keys) > 1]


def _keys(
    order: Order,
    written: Callable[[Order], str],
    labels: Mapping[T, str],
    lit: T | None,
    press: Callable[[Order, T], Order],
    about: Callable[[T], str],
) -> list[OrderKey]:
    return [
        OrderKey(str(key), label, key == lit, written(press(order, key)), about(key))
        for key, label in labels.items()
    ]
