"""The order pad and the fire pad. A phone has no rules, so it asks what each tap comes to."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from offcourse.phones.entries import command_in, verdict_on
from offcourse.phones.requests import FirePad, OrderPad
from offcourse.play.forms import order_keys as writing
from offcourse.play.forms.preview import preview
from offcourse.play.messages import phrases
from offcourse.play.notation.lookup import find_ship, name_of_system
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.output.symbols import symbol_in_play
from offcourse.rules.combat.bearing_guns import fires_unasked, guns_against
from offcourse.rules.combat.effort import QUICK_WORK, Effort
from offcourse.rules.engine.actors import Actor, Forbidden
from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import path_of
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.orders import Order, parse_order
from offcourse.rules.turn import phases

T = TypeVar("T")


def order_pad(pad: OrderPad, battle: Battle, player: Actor) -> dict[str, Any]:
    ship, rules = _own_ship(pad.ship, battle, player), battle.rules
    vector = ship.vector(rules)
    order = parse_order(limits.short(pad.order, "The order"), vector)
    verdict = verdict_on(ship, order, battle)
    move = plotting.plot(ship, ship.helm, order, rules)
    extras = {
        flag: text for flag, text in writing.EXTRAS.items() if flag != "ftl" or ship.design.indexes("ftl")
    }
    switched = [
        {
            "label": text,
            "lit": getattr(order, flag),
            "order": str(_switched(order, flag)),
        }
        for flag, text in extras.items()
    ]
    rows = _vector_rows(ship, order, battle) if vector else _cinematic_rows(ship, order, battle)
    return {
        "order": str(order),
        "rows": [*rows, {"title": "Also", "keys": switched}],
        "thrust": writing.thrust_told(ship, order, rules),
        "told": phrases.move_told(move, vector),
        "fault": f"Illegal: {'; '.join(verdict.faults)}." if verdict.faults else "",
        "cautions": [f"{caution.capitalize()}." for caution in verdict.cautions],
        "path": path_of(move.legs),
        "facing": clock.degrees(move.helm.facing),
        "up": clock.degrees(ship.helm.facing),
    }


def _switched(order: Order, flag: str) -> Order:
    change: dict[str, Any] = {flag: not getattr(order, flag)}
    return order._replace(**change)


def _cinematic_rows(ship: Ship, order: Order, battle: Battle) -> list[dict[str, Any]]:
    turns, keys = [*writing.turns_of(order), 0, 0], writing.turn_keys(ship, battle.rules, battle.turn)
    changes = writing.change_keys(ship, order)
    return [
        _row("Turn", keys, turns[0], partial(writing.with_turn, order)),
        _row(
            "Change of velocity",
            changes,
            order.velocity_change,
            partial(writing.with_change, order),
        )
        | {"steps": True},
        *[
            _row("Then turn again, half way", keys, turns[1], partial(writing.with_second_turn, order))
            | {"rare": True}
        ]
        * bool(turns[0]),
    ]


def _vector_rows(ship: Ship, order: Order, battle: Battle) -> list[dict[str, Any]]:
    add = partial(writing.with_manoeuvre, order, rules=battle.rules)
    return [
        _row("Rotate", writing.ROTATION_KEYS, writing.last_of(order, writing.ROTATIONS), add),
        _row("Burn", writing.burn_keys(ship, order), writing.last_of(order, writing.BURNS), add),
        _row("Push", writing.push_keys(ship), writing.last_of(order, writing.PUSHES), add),
    ]


def _row(title: str, keys: Mapping[T, str], lit: T | None, write: Callable[[T], Order]) -> dict[str, Any]:
    """Each key holds the whole order that a tap on it makes."""
    offered = [{"label": label, "lit": key == lit, "order": str(write(key))} for key, label in keys.items()]
    return {"title": title, "keys": offered}


def fire_pad(pad: FirePad, battle: Battle, player: Actor) -> dict[str, Any]:
    disclosure, rules = Disclosure(battle, player), battle.rules
    seen = disclosure.battle()
    ship, target = _own_ship(pad.ship, seen, player), find_ship(seen, str(pad.target))
    able = [gun for gun in guns_against(ship, target, pad.range, pad.arc, rules) if not gun.why_not]
    firing = [gun.place for gun in able if fires_unasked(ship, gun) != (gun.place in pad.toggled)]
    guns = [
        {
            "place": gun.place,
            "name": gun.system.name,
            "symbol": symbol_in_play(ship, ship.fitting(gun.place), rules)._asdict(),
            "dice": gun.shot.in_brief() if gun.shot is not None else "no dice",
            "chosen": gun.place in firing,
        }
        for gun in able
    ]
    chosen = ", ".join(name_of_system(ship, place, rules) for place in firing)
    entry = f"{ship.number} fire {target.number} range {pad.range:g} arc {pad.arc}"
    try:
        if not chosen:
            raise Refusal("Tap a gun to fire it." if guns else "No gun bears and reaches.")
        entry += f" with {chosen}"
        foreseen = preview(seen, command_in(entry, battle, player), Effort(QUICK_WORK))
    except Refusal as refusal:
        return {"guns": guns, "entry": "", "told": str(refusal), "cautions": []}
    if target.id not in disclosure.open:
        told = "Her sheet is hidden, so the odds are not shown."
    else:
        told = foreseen.text if foreseen.odds else "The referee's screen can work out these odds."
    cautions = [*_out_of_turn(ship, battle), *map(str, foreseen.warnings)]
    return {"guns": guns, "entry": entry, "told": told, "cautions": cautions}


def _out_of_turn(ship: Ship, battle: Battle) -> Iterator[str]:
    """Phases are optional, so this is no reason to refuse."""
    if battle.phase != "fire" and not ship.turn.moved:
        yield "She has not moved yet. Fire now only if the referee has said so."
    elif (
        battle.phase == "fire"
        and not ship.turn.fired
        and phases.side_to_fire(battle) not in (None, ship.side)
    ):
        yield "It is another side's go to fire."


def _own_ship(number: int, battle: Battle, player: Actor) -> Ship:
    if not player.owns(ship := find_ship(battle, str(number))):
        raise Forbidden(f"{ship.title} is not one of your ships.")
    return ship
