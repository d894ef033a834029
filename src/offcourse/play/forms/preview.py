"""What a command would do, said before it is done."""

from math import prod
from typing import Literal

from msgspec import Struct

from offcourse.play.journal.correction import Correction
from offcourse.play.messages import phrases, wording
from offcourse.play.messages.paragraphs import paragraphs
from offcourse.rules import colours
from offcourse.rules.combat.bearing_guns import is_through_dust
from offcourse.rules.combat.effort import MOST_WORK, Effort, TooManyWays
from offcourse.rules.combat.fire import FINDS_IN_DUST_ON, Fire
from offcourse.rules.combat.odds import Odds, knock_chance, volley_odds
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine import events
from offcourse.rules.engine.action import Advice, Command, Done, dry_run
from offcourse.rules.engine.dice import chance_to_fail
from offcourse.rules.knocked import applies
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import Move
from offcourse.rules.model.words import counted, listed, tallied
from offcourse.rules.turn.turns import NextTurn


class Preview(Struct, frozen=True):
    text: str
    warnings: tuple[str, ...] = ()
    move: Move | None = None  # what an order comes to
    odds: Odds | None = None
    details: tuple[str, ...] = ()  # what a correction would change, ship by ship
    trouble: Literal["", "unfinished", "refused"] = ""  # why there is no command, which `text` then says

    @classmethod
    def of(cls, refusal: Refusal) -> "Preview":
        return cls(str(refusal), trouble="unfinished" if isinstance(refusal, Unfinished) else "refused")


class Unfinished(Refusal):
    """Nothing is wrong yet: something is still to be chosen."""


def preview(battle: Battle, command: Command, effort: Effort | None = None) -> Preview:
    """Raises the refusal that doing it would raise. `effort` limits the work on a volley's odds."""
    if isinstance(command, Correction):
        return _correction(command)
    outcome = dry_run(battle, command)
    if isinstance(command, Fire):
        return _fire(battle, command, outcome.warnings, effort or Effort())
    if not isinstance(outcome, Done):
        roll = outcome.throw.roll
        return Preview(f"{roll.roller} rolls for {roll.name}.", outcome.warnings)
    if isinstance(command, RollChecks):
        return Preview(f"Rolls {counted(len(outcome.follow_ups), 'waiting check')}.")
    if isinstance(command, NextTurn) or not outcome.events:
        last = ", which is the last" if battle.turn == battle.last_turn and not battle.ended else ""
        return Preview(f"Ends turn {battle.turn}{last}.", outcome.warnings)
    match first := outcome.events[-1 if isinstance(command, Volley) else 0]:
        case events.Damaged():
            return Preview(_damage(first, battle.rules), outcome.warnings)
        case events.Ordered(ship, move):
            ships = sum(isinstance(event, events.Ordered) for event in outcome.events)
            who = f"The same order for {ships} ships. {ship.title}" if ships > 1 else ship.title
            return Preview(
                f"{who}: {phrases.move_told(move, ship.vector(battle.rules))}", outcome.warnings, move
            )
    report = wording.describe(outcome.events, (), (), battle.rules)
    told = [text for _, text in paragraphs(report)[:1]]
    return Preview(" ".join([f"{report.headline.text}.", *told]), outcome.warnings)


def _damage(event: events.Damaged, rules: Rules) -> str:
    ship, _, armour, hull, checks, _ = event
    lost = listed(f"{n} {what}" for n, what in ((armour, "armour"), (hull, "hull")) if n) or "no damage"
    if ship.dummy:
        return f"{ship.name} is a dummy, and vanishes."
    if ship.destroyed:
        return f"{ship.name}: {lost}. Destroyed."
    if not checks:
        return f"{ship.name}: {lost}. No check."
    knock = (
        f", {phrases.percent(knock_chance(ship, checks, rules))} to be knocked"
        if applies(ship, rules)
        else ""
    )
    strikes = 1 - prod(1 - colours.chance(ship, check.target, rules) for check in checks)
    strike = f", {phrases.percent(strikes)} to strike her colours" * colours.applies(ship, rules)
    check = f"Check on {phrases.targets(checks, rules)}{knock}{strike}"
    return f"{ship.name}: {lost}, finishes {phrases.rows_gone(checks)}. {check}."


def _fire(battle: Battle, fire: Fire, warnings: tuple[str, ...], effort: Effort) -> Preview:
    ship, target = battle.find(fire.attacker), battle.find(fire.target)
    assert ship and target  # or the command would have been refused
    guns = fire.chosen(ship, target, battle.rules, battle.find(fire.cover))
    unknown = [] if fire.typed else [gun.system.name for gun in guns if gun.shot is None]
    if len(unknown) == len(guns):
        return Preview(f"{counted(len(guns), 'gun')} at {target.name}. The odds are not known.", warnings)
    try:
        chances = volley_odds(
            [gun.shot for gun in guns if gun.shot is not None], fire.typed, target, battle.rules, effort
        )
    except TooManyWays as too_many:
        odds = too_many if effort.most >= MOST_WORK else "The odds are being worked out."
        return Preview(f"{counted(len(guns), 'gun')} at {target.name}. {odds}", warnings)
    if is_through_dust(ship, target) and target.id not in ship.turn.targets:
        chances = chances.if_found(chance_to_fail(FINDS_IN_DUST_ON))
        warnings += (
            Advice(f"Through the dust, she must first roll {FINDS_IN_DUST_ON}+ to find her target."),
        )
    check, knock, kill = map(phrases.percent, (chances.check, chances.knock, chances.kill))
    text = f"{counted(len(guns), 'gun')} at {target.name}: {chances.average:.1f} damage on average."
    left_out = f" That leaves out {tallied(unknown)}." if unknown else ""
    return Preview(f"{text} Check {check}, knock {knock}, kill {kill}.{left_out}", warnings, odds=chances)


def _correction(correction: Correction) -> Preview:
    report, rolls = correction.foresee()
    told = paragraphs(report)
    details = [text for style, text in told if style != "warning"]
    if rolls:
        whose = listed(dict.fromkeys(roll.roller for roll in rolls))
        dice = counted(sum(roll.count for roll in rolls), "new die is", "new dice are")
        details.insert(
            0, f"At least {dice} to be rolled, for {whose}. This preview assumes that they change nothing."
        )
    more = [f"… and {len(details) - 4} more."] if len(details) > 4 else []
    warnings = tuple(text for style, text in told if style == "warning")
    return Preview("\n".join([*details[:4], *more]), warnings, details=tuple(details))
