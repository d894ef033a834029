"""The one place where events become words."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, get_args

from msgspec.structs import replace

from offcourse.files.battle.record import Blow, DiceRow, Line, Report, Tone
from offcourse.play.messages import boarding_words, happenings, hazard_words, phrases, savasku_words
from offcourse.play.messages.battle_words import Audience, about_the_battle
from offcourse.rules.engine import events
from offcourse.rules.engine.action import Done
from offcourse.rules.engine.dice import Throw
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, tallied

Style = Literal["gist", "instruction", "result", "detail"]

# These dice give away nothing about a ship's sheet.
_SEEN_BY_ALL = (
    Purpose.COURSE,
    Purpose.FACING,
    Purpose.DIRECTION,
    Purpose.ARROW,
    Purpose.TUMBLE,
    Purpose.COLOURS,
    Purpose.INITIATIVE,
    Purpose.FREE,
)
_HAPPENINGS = (happenings, hazard_words, boarding_words, savasku_words)
_OPEN_AN_ATTACK = ("dogfight", "intercepted", "shot down")
_ONE_SHIP_AT_ANOTHER = (
    *("fires at fighters", "intercepted", "shot down", "consumes"),
    *("boards", "sends", "rams", "raiders return", "raiders die"),
)
_TONES = get_args(Tone)  # the mildest first


def describe(
    happened: Sequence[events.Event], throws: Iterable[Throw], warnings: Iterable[str], rules: Rules
) -> Report:
    parts = [_describe(event, rules) for event in happened]
    report = joined(parts)
    ships = {part.headline.ship for part in parts} - {None}
    if len(ships) > 1 and report.tone == "plain" and report.headline.ship is not None:
        report = _about_several(report, happened, len(ships))
    return replace(
        report,
        lines=report.lines + tuple(Line(str(warning), "warning", audience="referee") for warning in warnings),
        dice=tuple(map(dice_row, throws)),
    )


def of_outcomes(outcomes: Iterable[Done]) -> Report | None:
    """A whole step, as it would have been told. None if nothing happened."""
    reports, warnings = [], list[str]()
    for done in outcomes:
        warnings += done.warnings
        if done.events:
            reports.append(describe(done.events, done.throws, warnings, done.battle.rules))
            warnings = []
    return joined(reports) if reports else None


def joined(parts: Sequence[Report]) -> Report:
    """Reports told as one. The first gives the label, and the gravest gives the headline."""
    gravest = max(parts, key=_gravity)
    knocked = tuple(ship for part in parts for ship in part.knocked)
    lines = tuple(
        line for part in parts for line in part.lines if line.fact != "holds" or line.ship not in knocked
    )
    label, headline = next((part.label for part in parts if part.label), ""), gravest.headline
    if (attacks := sum(line.opens for line in lines)) > 1:
        label = "attacks"
        headline = (
            headline if gravest.tone in ("knock", "loss") else Line(f"{attacks} attacks", audience="all")
        )
    return Report(
        label,
        headline,
        gravest.tone,
        lines,
        tuple(row for part in parts for row in part.dice),
        tuple(blow for part in parts for blow in part.blows),
        tuple(knock for part in parts for knock in part.knocks),
        any(part.story for part in parts),
        knocked,
    )


def undone(report: Report, differences: Iterable[Line]) -> Report:
    """What an undo takes back, after what it changes on the table."""
    gist = replace(report.headline, audience="referee")
    lines = (*differences, replace(gist, text=f"It had said: “{gist.text}”.", style="detail"))
    return Report(report.label, replace(gist, text=f"Undone: {report.label}"), lines=lines)


def _gravity(report: Report) -> tuple[int, bool, bool]:
    return _TONES.index(report.tone), bool(report.blows), bool(report.headline.text)


def _about_several(report: Report, happened: Sequence[events.Event], ships: int) -> Report:
    match happened[0]:
        case events.Moved():
            return replace(report, label="move", headline=Line(f"{ships} ships move", audience="all"))
        case events.Ordered():
            return replace(
                report, label="orders", headline=Line(f"Orders for {ships} ships", audience="referee")
            )
        case events.Happened(what="dogfight"):
            return replace(report, label="dogfight", headline=Line("Dogfight", audience="all"))
        case events.Happened(what="repaired" | "not repaired"):
            return replace(
                report, label="repairs", headline=Line(f"Repairs on {ships} ships", audience="all")
            )
        case events.Happened(what=what) if what in _ONE_SHIP_AT_ANOTHER:
            return report
        case events.Happened(what="launched" | "used"):
            return replace(report, label="launch", headline=Line(f"{ships} ships launch", audience="all"))
        case events.SetByHand() | events.Happened():
            is_private = all(line.audience == "referee" for line in report.lines)
            headline = Line(f"Changes on {ships} ships", audience="referee" if is_private else "all")
            return replace(report, label="changes", headline=headline)
    return report


def dice_row(throw: Throw) -> DiceRow:
    roll = throw.roll
    name = "knock die" if roll.purpose == Purpose.COURSE else roll.name
    label = name[0].upper() + name[1:] + f" d{roll.sides}" * (roll.sides != 6)
    return DiceRow(
        roll.roller,
        label,
        throw.answers,
        tuple(n for n, face in enumerate(throw.answers) if roll.fails(n, face)),
        public=roll.purpose in _SEEN_BY_ALL,
        ship=roll.subject(0).ship,
        attack=roll.attack,
    )


def _line(ship: Ship, text: str, style: Style = "result", audience: Audience = "side", **data: Any) -> Line:
    return Line(text, style, ship.id, ship.title, audience, **data)


def _headline(ship: Ship, text: str, audience: Audience = "side") -> Line:
    return _line(ship, text and f"{ship.title} {text}", audience=audience)


def _describe(event: events.Event, rules: Rules) -> Report:
    match event:
        case events.Damaged():
            return _damaged(event, rules)
        case events.Checked():
            return _checked(event, rules)
        case events.Knocked():
            return _knocked(event, rules)
        case events.Attacked(attacker, target, weapons, distance, by):
            at = "" if distance is None else f" at range {distance:g}"
            text = f"{attacker.title} attacks with" if attacker else "Attacked by"
            line = _line(target, f"{text} {tallied(weapons) or 'no dice'}{at}.", "detail", "referee")
            return Report(
                f"attack on {target.number}",
                Line(""),
                lines=(replace(line, opens=True, fact="attack", attack=by),),
            )
        case events.FightersLost(ship, group, lost, by):
            left, size = ship.flights[group].strength, ship.design.groups[group].size
            text = f"Group {group + 1} {f'has {left} left' if left else 'is wiped out'}."
            line = _line(
                ship, text, audience="all", fact="group", figures=(group, left, size, lost), attack=by
            )
            return Report("", _headline(ship, ""), lines=(line,))
        case events.Ordered(ship, move, illegal):
            told = ("The order is illegal, so straight on. " if illegal else "") + phrases.move_told(
                move, ship.vector(rules)
            )
            headline = _headline(ship, phrases.order_told(ship), "referee")
            return Report(
                f"order for {ship.number}",
                headline,
                lines=(_line(ship, told, audience="referee"),),
                story=False,
            )
        case events.Moved(ship, move):
            brief = phrases.move_in_two(move, ship.vector(rules))
            line = _line(ship, " ".join(brief), "instruction", "all", fact="move", brief=brief)
            return Report(
                f"move of {ship.number}", _headline(ship, "moves", "all"), lines=(line,), story=False
            )
        case events.SetByHand(ship, "fired", "yes"):
            told = "has finished firing" if ship.turn.targets else "fires nothing more this turn"
            gist = _line(ship, f"She {told}.", "gist", "referee")
            return Report(
                f"ceasefire for {ship.number}", _headline(ship, told, "referee"), lines=(gist,), story=False
            )
        case events.SetByHand(ship, what, value):
            headline = _line(ship, f"{ship.title}: {what} set to {value}", audience="referee")
            gist = _line(ship, f"{what} set to {value}.", "gist", "referee")
            return Report(f"change to {ship.number}", headline, lines=(gist,), story=False)
        case events.Happened(ship):
            words = next(filter(None, (each.words_for(event) for each in _HAPPENINGS)))
            headline, line = (
                _headline(ship, words.headline, words.audience),
                _line(ship, words.line, audience=words.audience, fact=words.fact),
            )
            return Report(
                words.label and f"{words.label} on {ship.number}",
                headline,
                words.tone,
                (replace(line, opens=event.what in _OPEN_AN_ATTACK),),
                story=words.audience != "referee",
            )
    return about_the_battle(event, rules)


def _damaged(event: events.Damaged, rules: Rules) -> Report:
    ship, total, armour, hull, checks, attacker = event
    shares = listed((f"{n} {what}" for n, what in ((armour, "armour"), (hull, "hull")) if n))
    source = f" from {attacker.title}" if attacker else ""
    detail = f"{total} damage{source}: {shares}." if total else f"No damage{source}."
    tone: Tone = "loss" if ship.destroyed else "check" if checks else "plain"
    if ship.destroyed:
        headline = _headline(ship, "is destroyed", "all")
        lines = [
            _line(ship, "Destroyed.", "gist", "all", fact="destroyed", brief=("Take her off.",)),
            _line(ship, "Take the model off the table.", "instruction", "all", fact="said"),
        ]
    else:
        headline, lines = _headline(ship, f"takes {total or 'no'} damage"), []
    if checks:
        when = " when the phase ends" if checks[0].gathering else ""
        how_many = "one check" if len(checks) == 1 else "a check each"
        detail += f" {phrases.rows_gone(checks).capitalize()} gone: {how_many}{when},"
        detail += f" lost on {phrases.targets(checks, rules)}."
    elif not ship.destroyed and not ship.dummy:
        boxes = ship.boxes_to_check(rules)
        next_check = f"Next check in {boxes}." if boxes else "This is her last row."
        check = "An earlier check is still waiting." if ship.damage.checks else "No check."
        lines.append(
            _line(ship, f"{check} Hull {ship.hull_left} of {ship.design.hull}. {next_check}", fact="said")
        )
    blow = Blow(
        attacker.title if attacker else "",
        ship.title,
        total,
        attacker.id if attacker else None,
        ship.id,
        ship.destroyed,
    )
    waits = ship.damage.checks
    owed = (f"A check waits, on {phrases.targets(waits, rules)}",) if waits else ("", "No check")
    hit = _line(ship, detail, "detail", fact="damage", figures=(ship.hull_left, ship.design.hull), brief=owed)
    return Report(f"hit on {ship.number}", headline, tone, (hit, *lines), blows=(blow,))


def _checked(event: events.Checked, rules: Rules) -> Report:
    ship, check, failed = event
    lost = tallied(fitting.system.title(rules) for fitting in failed if fitting.system.kind != "drive")
    told = [f"Lost: {lost}."] if lost else [] if failed else ["No systems are lost."]
    for fitting in failed:
        if fitting.system.kind == "drive":
            thrust = "" if ship.design.is_alive else f": thrust {ship.thrust}"  # hers is bought each turn
            told.append(f"Drive {fitting.state}{thrust}.")
    if any(fitting.system.kind == "screen" for fitting in failed):
        told.append(
            f"Screen is now level {ship.screen(rules)}." if ship.screen(rules) else "No screen is left."
        )
    headline = _headline(ship, f"checks on {phrases.targets([check], rules)}")
    drive = [f"Drive (thrust {ship.thrust})"] * any(fitting.system.kind == "drive" for fitting in failed)
    line = _line(ship, " ".join(told), fact="check", brief=(", ".join(filter(None, (lost, *drive))),))
    return Report(f"check on {ship.number}", headline, "check", (line,))


def _knocked(event: events.Knocked, rules: Rules) -> Report:
    ship, before, course_points, facing_points = event
    told = phrases.knock_told(ship.helm, course_points, facing_points, ship.vector(rules))
    brief = phrases.knock_in_brief(ship.helm, course_points, ship.vector(rules))
    lines = [
        _line(ship, "Knocked off course.", "gist", "all", fact="knock", brief=brief),
        _line(ship, told, "instruction", "all", fact="said"),
    ]
    if not ship.turn.fired and ship.under_control and ship.helm.facing != before.facing:
        lines.append(_line(ship, phrases.arcs_moved(ship, before, rules), fact="arcs"))
    headline = _headline(ship, "is knocked off course", "all")
    return Report(
        f"knock on {ship.number}",
        headline,
        "knock",
        tuple(lines),
        knocks=(f"{ship.title}: {told}",),
        knocked=(ship.id,),
    )
