"""What a correction changes, for the sheets and for the models on the table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from offcourse.files.battle.deeds import Moves
from offcourse.files.battle.record import Line, Report, Tone
from offcourse.play.messages import phrases, wording
from offcourse.rules.engine.dice import Throw
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, runs_in, tallied
from offcourse.rules.turn import stages


class Outcome(NamedTuple):
    step: int
    dropped: bool
    # The step, or for a correction that is corrected, the step that it was about.
    steps_now: Mapping[int, Report]
    before: Battle
    after: Battle
    shifts: Moves
    revised: Sequence[int]  # the steps that came out differently
    refusals: Mapping[int, Sequence[str]]  # by step
    retargeted: Sequence[int]  # steps whose ticked dice now have other targets
    new_dice: Sequence[Throw]


def corrected(outcome: Outcome) -> Report:
    step, before, after = outcome.step, outcome.before, outcome.after
    told = [
        f"Step {number} becomes: “{report.headline.text}”." for number, report in outcome.steps_now.items()
    ]
    if others := [number for number in outcome.revised if number not in (step, *outcome.steps_now)]:
        told.append(f"That alters {_steps(others).lower()} too.")
    if (before.turn, before.phase) != (after.turn, after.phase):
        told.append(f"It is now turn {after.turn}: {stages.title_of(after.phase, after.rules)}.")
    if before == after and not outcome.shifts:
        told.append("Nothing on the table differs.")
    warnings = [
        f"Step {number} has become impossible, in whole or in part, and that is left out. {' '.join(reasons)}"
        for number, reasons in outcome.refusals.items()
    ]
    if outcome.retargeted:
        warnings.append(
            f"{_steps(outcome.retargeted)} had ticked dice. Their outcomes stand, though their targets differ."
        )
    to_do = [*sheet_changes(before, after), *_models(before, after, outcome.shifts)]
    lines = (
        *(Line(text, audience="referee") for text in told),
        *to_do,
        *(Line(text, "warning", audience="referee") for text in warnings),
    )
    headline = Line(f"Step {step} is {'dropped' if outcome.dropped else 'corrected'}", audience="all")
    # A model that must be turned is marked on the card as a knock is.
    tone: Tone = "knock" if any(line.style == "instruction" for line in to_do) else "plain"
    rows = tuple(map(wording.dice_row, outcome.new_dice))
    if len({row.who for row in rows}) == 1:  # the card names them only when there are several
        rows = (replace(rows[0], label=f"{rows[0].who}: {rows[0].label}"), *rows[1:])
    return Report(f"correction of step {step}", headline, tone, lines, rows, story=False)


def left_out(label: str, reasons: Sequence[str]) -> Report:
    line = Line(" ".join(reasons) or "A correction dropped it.", audience="referee")
    return Report(
        label,
        Line(f"{'Left out' if reasons else 'Dropped'}: {label}", audience="referee"),
        lines=(line,),
        story=False,
    )


def not_in_the_journal(step: int, unrecorded: Sequence[int]) -> str:
    which = (
        f"Step {step}"
        if step in unrecorded
        else f"Step {unrecorded[-1]}, which would have to be played again,"
    )
    return (
        f"{which} was saved by an earlier Off Course, which did not keep what was entered, so step {step} cannot be "
        "corrected. Undo back to it, or set the values by hand."
    )


def _models(before: Battle, after: Battle, shifts: Moves) -> list[Line]:
    """What to do to each model, so that a table that shows `before` shows `after`."""
    lines = []
    for was, ship in _pairs(before, after):
        known = ship or was
        if known and (text := _model(was, ship, after.rules, shifts.get(known.id))):
            lines.append(Line(text, "instruction", known.id, known.title, "all"))
    return lines


def _pairs(before: Battle, after: Battle) -> list[tuple[Ship | None, Ship | None]]:
    then, now = ({ship.id: ship for ship in battle.ships} for battle in (before, after))
    known = then | now
    return [(then.get(each), now.get(each)) for each in sorted(known, key=lambda each: known[each].number)]


def _model(was: Ship | None, ship: Ship | None, rules: Rules, shift: tuple[float, float] | None) -> str:
    if not ship or not ship.on_table:
        return "Take the model off the table." if was and was.on_table else ""
    told, heading = [], phrases.heading(ship.helm, ship.vector(rules))
    if not was or not was.on_table:
        told.append(f"Put the model back where it was, on course {heading}.")
    elif (round(was.helm.course), was.helm.facing) != (round(ship.helm.course), ship.helm.facing):
        told.append(f"Turn the model to course {heading}.")
    if shift:
        told.append(f"Shift it {phrases.shift_told(shift)}.")
    return " ".join(told)


def sheet_changes(before: Battle, after: Battle) -> Iterator[Line]:
    for was, ship in _pairs(before, after):
        if was and ship and was != ship:
            if changes := list(_changes(was, ship, after.rules)):
                yield Line(" ".join(changes), "result", ship.id, ship.title)
            if was.turn.order != ship.turn.order:
                order = f"The order is now {ship.turn.order}." if ship.turn.order else "She now has no order."
                yield Line(order, "result", ship.id, ship.title, "referee")


def _changes(was: Ship, ship: Ship, rules: Rules) -> Iterator[str]:
    for (what, then), now in zip(_figures(was).items(), _figures(ship).values(), strict=True):
        if then != now:
            yield f"{what} {now}, not {then}."
    if was.design == ship.design:
        changed = [each for each in ship.fittings(rules) if each.state != was.state(each.place)]
        for state in dict.fromkeys(each.state for each in changed):
            yield f"Now {state}: {tallied(each.system.title(rules) for each in changed if each.state == state)}."
    if was.turn.fired != ship.turn.fired:
        yield "She has fired." if ship.turn.fired else "She has not fired."


def _figures(ship: Ship) -> dict[str, object]:
    return {
        "Hull": ship.hull_left,
        "Armour": "+".join(map(str, ship.armour_left)) or 0,
        "Velocity": ship.helm.velocity,
        "Checks waiting": len(ship.damage.checks),
        "Shots used": len(ship.damage.expended),
        "Fighters": "+".join(str(flight.strength) for flight in ship.flights) or 0,
        "Player": ship.player or "nobody",
        "Side": ship.side,
    }


def _steps(numbers: Sequence[int]) -> str:
    """`Steps 2, 4 to 9 and 12`."""
    told = [
        each
        for run in runs_in(numbers)
        for each in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))
    ]
    return f"{'Step' if len(numbers) == 1 else 'Steps'} {listed(told)}"
