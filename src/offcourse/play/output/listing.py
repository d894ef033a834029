"""A battle or fleet as `offcourse show` prints it."""

import textwrap
from collections.abc import Sequence
from typing import Any

import msgspec

from offcourse.files.battle.record import LoggedStep
from offcourse.files.readers.columns import armour_text
from offcourse.play.messages import phrases, status
from offcourse.play.messages.objective_words import objective_told, progress_told, with_its_side
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.output.ship_data import ShipData
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import SWITCHES, Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn import phases
from offcourse.rules.turn.objectives import scored_by
from offcourse.rules.turn.score import points_by_side, series_points, winner


def as_data(battle: Battle, in_play: bool) -> dict[str, Any]:
    """These keys are a contract with scripts: add to them, and never change one."""
    ships = {"ships": msgspec.to_builtins([ShipData.of(ship, battle.rules) for ship in battle.ships])}
    if not in_play:
        return ships
    rules = {name: getattr(battle.rules, name) for name in SWITCHES}
    return {
        "turn": battle.turn,
        "phase": battle.phase,
        **ships,
        "initiative": list(battle.initiative),
        "rules": rules,
        "score": points_by_side(battle),
        "leader": winner(battle),
        "ended": battle.ended,
        "series": series_points(battle),
        "counters": {side.name: dict(side.counters) for side in battle.sides_in_play},
        "objectives": [
            {
                "number": each.number,
                "side": each.side,
                "scored": scored_by(each, battle),
                "secret": each.secret,
                "text": objective_told(each, battle),
            }
            for each in battle.objectives
        ],
    }


def as_text(battle: Battle, in_play: bool) -> str:
    rules = battle.rules
    lines = (
        [f"Turn {battle.turn}, {phases.PHASES[battle.phase].title}. {status.rules_summary(rules)}"]
        if in_play
        else []
    )
    for side in battle.sides_in_play:
        lines += ["", side.name]
        lines += [
            f"  Objective {each.number}. {with_its_side(each, battle)}: {progress_told(each, battle)}."
            for each in battle.objectives
            if each.side == side.name
        ]
        for ship in battle.ships_of(side.name):
            lines += _ship_lines(ship, rules)
    return "\n".join(lines).lstrip("\n")


def _ship_lines(ship: Ship, rules: Rules) -> list[str]:
    design, helm = ship.design, ship.helm
    about = [design.ship_class, ship.player, *(note.text for note in status.notes(ship, rules))]
    values = [
        f"Hull {ship.hull_left} of {design.hull} ({'/'.join(map(str, design.hull_rows(rules)))})",
        f"armour {'+'.join(map(str, ship.armour_left))} of {armour_text(design.armour)}"
        if design.armour
        else "",
        f"thrust {status.thrust(ship)}, velocity {helm.velocity}",
        f"course {phrases.course(helm, ship.vector(rules))}, facing {helm.facing}",
    ]
    systems = (
        system.title(rules) + ("" if state == "working" else f" [{state}]")
        for _, system, state in ship.fittings(rules)
    )
    return [
        "  " + ", ".join([ship.true_title, *filter(None, about)]),
        "      " + ", ".join(filter(None, values)),
        "      " + (", ".join(systems) or "No systems"),
        *[f"      {ship.note}"] * bool(ship.note),
    ]


def steps_data(steps: Sequence[LoggedStep]) -> list[dict[str, Any]]:
    return [
        {
            "number": step.number,
            "turn": step.turn,
            "text": plain_text(step.report),
            "corrected_by": step.corrected_by or None,
        }
        for step in steps
    ]


def steps_text(steps: Sequence[LoggedStep]) -> str:
    told = (
        f"Step {step.number}, turn {step.turn}"
        + (f", as corrected by step {step.corrected_by}" if step.corrected_by else "")
        + f":\n{textwrap.indent(plain_text(step.report), '    ')}"
        for step in steps
    )
    return "\n".join(told) or "Nothing has happened yet."
