"""One of a player's own ships, as their phone is given it."""

from functools import lru_cache
from typing import Any

import msgspec

from offcourse.play.forms.flight_words import launches_of
from offcourse.play.messages import phrases, status
from offcourse.play.notation.lookup import name_of_system
from offcourse.play.output.listing import ship_data
from offcourse.play.output.sheet_layout import SheetLayout
from offcourse.rules.combat.fighters import Launch
from offcourse.rules.combat.fire import can_split_fire
from offcourse.rules.damage import repairs
from offcourse.rules.model import clock
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting

_SHEET_WIDTH, _TYPE = 332, 15  # the page scales it


@lru_cache(maxsize=512)
def own_ship(ship: Ship, rules: Rules, colour: int, order: str, may_order: bool) -> msgspec.Raw:
    """The keys of `show --json`, and under `phone` all that the page draws and offers."""
    helm, before, vector = ship.helm, ship.turn.before_knock, ship.vector(rules)
    checks, move = ship.damage.checks, plotting.move_made(ship, rules)
    phone = {
        "id": ship.id,
        "title": ship.title,
        "notes": [note.text for note in status.notes(ship, rules)],
        "sheet": _sheet(ship, rules),
        "compass": {
            "colour": colour,
            "course": helm.course,
            "facing": clock.degrees(helm.facing),
            "faced": before and clock.degrees(before.facing),
            "words": [
                f"Faces {helm.facing}",
                f"Course {phrases.course_told(helm, vector)}",
                f"Velocity {helm.velocity}",
            ],
        },
        "arcs": rules.ring,
        "may_order": may_order and ship.on_table,
        "may_fire": bool(ship.guns_left)
        and (not ship.turn.fired or can_split_fire(ship))
        and not ship.turn.destroyed_in,
        "fired": ship.turn.fired,
        "splitting": ship.turn.splitting,
        "moved": phrases.move_steps(move, vector) if move else "",
        "owes_a_check": bool(checks) and not checks[-1].gathering,
        "launches": [
            (
                what,
                f"launch {each.groups[0] + 1}"
                if isinstance(each, Launch)
                else f"use {name_of_system(ship, each.place, rules)}",
            )
            for what, each in launches_of(ship, rules)
        ],
        "repairs": _repairs(ship, rules),
    }
    return msgspec.Raw(msgspec.json.encode(ship_data(ship, rules) | {"order": order, "phone": phone}))


def _sheet(ship: Ship, rules: Rules) -> dict[str, Any]:
    layout = SheetLayout(ship, rules, _SHEET_WIDTH, _TYPE)
    marks = [
        {"kind": mark.kind, "at": (mark.left, mark.top, mark.width, mark.height), **mark.face._asdict()}
        for mark in layout.marks
    ]
    systems = [layout.describe(mark) for mark in layout.marks if mark.kind in ("system", "group")]
    return {
        "size": (_SHEET_WIDTH, layout.height),
        "marks": marks,
        "captions": layout.captions,
        "words": [f"Hull {ship.hull_left} of {ship.design.hull}, armour {sum(ship.armour_left)}", *systems],
    }


def _repairs(ship: Ship, rules: Rules) -> dict[str, Any] | None:
    if not repairs.can_repair(ship, rules):
        return None
    suggested = {job.place: job.parties for job in repairs.suggest(ship, rules)}
    jobs = [
        {
            "label": system.title(rules),
            "name": name_of_system(ship, place, rules),
            "parties": suggested.get(place, 0),
        }
        for place, system, _ in repairs.broken(ship)
    ]
    chances = [f"{repairs.chance(parties, rules):.0%}" for parties in range(repairs.MOST_PARTIES + 1)]
    return {
        "parties": ship.repair_parties(rules),
        "most": repairs.MOST_PARTIES,
        "chances": chances,
        "jobs": jobs,
    }
