"""How a roll is put to the table."""

from offcourse.files.battle.record import Report
from offcourse.play.pending.handfuls import Asking, Handful
from offcourse.play.pending.rolls import RollInHand
from offcourse.rules.combat.flight import markers
from offcourse.rules.combat.flight.dogfights import Dogfight
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.ordnance import MissileAttack
from offcourse.rules.combat.flight.sorties import Intercept
from offcourse.rules.combat.flight.strikes import Attack, RollAttacks, flyers_in
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.engine.dice import CANNOT_FAIL, Roll, failing_faces
from offcourse.rules.engine.purposes import NAMED_BY_ITS_ROLL, Purpose
from offcourse.rules.model import clock
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.words import counted

_PURPOSES = {
    Purpose.SYSTEMS: "the threshold check",
    Purpose.COURSE: "Knocked Off Course",
    Purpose.FACING: "the facing",
    Purpose.DIRECTION: "which way she turns",
    Purpose.ARROW: "which way the course arrow turns",
    Purpose.TUMBLE: "the tumble",
    Purpose.BRIDGE: "the bridge hit",
    Purpose.REROLLS: "the re-rolled sixes",
    Purpose.ARMOUR: "regenerative armour",
}
MOST_FACES = 20  # that have buttons
_NAMED_BY_THEIR_GUNS = (Purpose.BEAMS, Purpose.PDS, Purpose.BEAM_1, Purpose.SCATTERGUNS)
_TAPS = {
    Asking.FAILURES: "Roll a die for each, in this order. Tap each one that failed.",
    Asking.SCORES: "Tap only the dice that scored.",
    Asking.FACES: "Tap the faces in order.",
    Asking.DIRECTION: "She is knocked off course. Tap the number rolled.",
    Asking.CLOCK: "12 is where she faces now. Tap the number rolled.",
}


def question(roll: Roll) -> str:
    if roll.purpose == Purpose.INITIATIVE:
        return "Initiative: roll a die for each side"
    dice = counted(roll.count, "die", "dice")
    if roll.sides != 6:
        dice = f"{roll.count if roll.count > 1 else 'a '}d{roll.sides}"
    failing = "lost" if roll.purpose == Purpose.SYSTEMS else "fails"
    target = f", {failing} on {failing_faces(roll.targets[0], roll.low)}" if roll.targets else ""
    if roll.scores_on:
        target = f", {'hitting' if roll.then else 'scoring'} on {failing_faces(roll.scores_on, low=False)}"
    what = _PURPOSES.get(roll.purpose, roll.name)
    if roll.weapon and roll.purpose not in NAMED_BY_ITS_ROLL:
        what = roll.weapon if roll.purpose in _NAMED_BY_THEIR_GUNS else f"{roll.weapon} {what}"
    return f"{roll.roller}: roll {dice} for {what}{target}"


def title_for(handful: Handful) -> str:
    """It does not count the dice that cannot fail, which nobody rolls."""
    roll = handful.roll
    if handful.asking is not Asking.HITS:
        return question(
            roll.only([die for die in range(roll.count) if roll.targets[die:][:1] < (CANNOT_FAIL,)])
        )
    dice = counted(roll.count, "die", "dice")
    hitting = failing_faces(roll.scores_on, False)
    return f"{roll.roller}: roll {dice} for {roll.name}, hitting on {hitting}, and then a {roll.then} for each hit"


def how_to_give(handful: Handful) -> str:
    roll = handful.roll
    match handful.asking:
        case Asking.HITS:
            return f"Do not give the rolls to hit. Give only the {roll.then} of each that hit."
        case Asking.SCORES:
            return "Give only the dice that scored."
        case Asking.DIRECTION:
            return "She is knocked off course. Click the number rolled, or type it."
        case Asking.CLOCK:
            return "12 is where she faces now. Click the number rolled, or type it."
        case Asking.FAILURES if handful.has_knock_die and handful.first:
            return "Now the last die, which is for Knocked Off Course."
        case Asking.FAILURES if roll.count > 1:
            then = " and then give the knock die" * handful.has_knock_die
            return f"Click those that failed{then}, or give every face in order."
    return how_to_answer(roll)


def how_to_tap(handful: Handful) -> str:
    how, hint = _TAPS.get(handful.asking) or how_to_give(handful), handful.roll.hint
    return f"{hint.capitalize()}. {how}" if hint and handful.asking is Asking.FACES else how


def all_tapped(handful: Handful, ticks: int, hits: int) -> str:
    """The label of a phone's button that says that there is nothing more to give."""
    if handful.asking is Asking.FAILURES:
        return f"{ticks or 'None'} failed"
    if handful.asking is Asking.SCORES and handful.roll.count == 1:
        return "It did not score"
    return way_to_finish(handful, ticks, hits)[0]


def way_to_finish(handful: Handful, ticks: int, hits: int) -> tuple[str, str]:
    """The label and the key of the button that says that there is nothing more to give."""
    begun = len(handful.throw.answers) > handful.first
    if handful.asking is Asking.HITS:
        return (f"Only {hits} hit", "Enter") if hits else ("No hit", "0")
    if handful.asking is Asking.SCORES:
        return ("No more scored", "Enter") if begun else ("None scored", "0")
    if ticks:
        return f"{ticks} failed", "Enter"
    if begun:
        return "No more failed", "0, then Enter"
    if handful.end - handful.first == 1 and handful.roll.subject(handful.first).system is None:
        return "It held", "0"
    return "No system failed" if handful.has_knock_die else "None failed", "0"


def how_to_answer(roll: Roll) -> str:
    hint = f"({roll.hint}.) " if roll.hint else ""
    if roll.sides > MOST_FACES:
        return "Type each face, and Enter after any that is not taken at once."
    if roll.count == 1:
        return f"{hint}Click or type the face."
    return f"{hint}Click or type the faces in order" + (
        ", or click only those that failed." if roll.targets else "."
    )


def unfinished(to_come: int) -> str:
    """For an Enter in the middle of a roll, which may be the end of a hit typed in the wrong place."""
    return (
        f"Those were taken as dice, with {to_come} to come. If you meant a hit, take them back with "
        "Backspace and press Esc."
    )


def die_label(roll: Roll, die: int) -> str:
    """A die whose target differs from the rest says so."""
    if roll.targets and roll.targets[die] != roll.targets[0]:
        return f"{roll.labels[die]}: {failing_faces(roll.targets[die], roll.low)}"
    return roll.labels[die]


def would_do(purpose: Purpose, helm: Helm) -> str:
    """What one face of a knock's die comes to."""
    if purpose == Purpose.ARROW:
        return f"The arrow turns to {clock.told(helm.course)}."
    return f"She turns to face {helm.facing} o'clock."


def occasion(roll: RollInHand, battle: Battle, report: Report | None) -> str:
    """What the dice are part of: the hit behind a check, or one of the board's attacks."""
    command, titles = roll.work.commands[0], {ship.id: ship.title for ship in battle.ships}
    match (
        _attack_being_rolled(command, roll.needs.throw.roll) if isinstance(command, RollAttacks) else command
    ):
        case RollCheck(ship) if report and report.blows and report.blows[-1].target_id == ship:
            details = (
                line for line in reversed(report.lines) if line.style == "detail" and line.ship == ship
            )
            return next((line.text for line in details), "")
        case FighterAttack(carrier, group, target):
            return f"Group {group + 1} of {titles[carrier]} attacks {titles[target]}."
        case MissileAttack(target, kind, _, int(attacker)):
            return f"{titles[attacker]}'s {markers.NAMES[kind]} attacks {titles[target]}."
        case Dogfight(carrier, group, enemy, enemy_group):
            return f"Group {group + 1} of {titles[carrier]} dogfights group {enemy_group + 1} of {titles[enemy]}."
        case Intercept(carrier, group, launcher):
            return f"Group {group + 1} of {titles[carrier]} intercepts what {titles[launcher]} launched."
    return ""


def _attack_being_rolled(attacks: RollAttacks, roll: Roll) -> Attack | None:
    """A group's own dogfight, before one that it was drawn into."""
    rolling = (each for each in attacks.attacks if roll.attack in (flyer.tag for flyer in flyers_in(each)))
    return min(rolling, key=lambda each: flyers_in(each)[0].tag != roll.attack, default=None)
