"""The questions of a hazard, a ram and laying a mine."""

from offcourse.play.forms.preview import Unfinished
from offcourse.play.forms.topics.questions import Plan, Questions, titles_of
from offcourse.play.messages.phrases import percent
from offcourse.play.output.briefing import reminders_for
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.engine.dice import chance_to_fail, failing_faces
from offcourse.rules.hazards.perils import HAZARDS, MeetHazard, needed_to_dodge
from offcourse.rules.hazards.ramming import USUALLY_OBEYS_ON, Ram, chance_to_ram
from offcourse.rules.model.ship import Ship

_NOBODY = 0  # no ship has this id
_RAMMING = (
    "If her crew obeys, she needs more than her target on a d6 plus thrust. Each then deals a d6 times the hull "
    "boxes that she has left."
)


def hazard(questions: Questions) -> Plan:
    """The one that a reminder offers is suggested."""
    battle, keys = questions.battle, list(HAZARDS)
    told = (
        battle.reminders_due
        if questions.viewpoint.is_the_referee_s
        else reminders_for(questions.ship.side, battle)
    )
    offered = next((keys.index(each.hazard) for each in told if each.hazard), None)
    key = keys[
        questions.one("hazard", "What", {n: HAZARDS[each].title for n, each in enumerate(keys)}, offered)
    ]
    own = filter(questions.viewpoint.actor.owns, battle.ships)
    able = titles_of(each for each in own if each.on_table or (key == "ftl" and each.in_reserve))
    ships = questions.several("ships", "Which ships", able, [questions.ship.id])
    layer = _NOBODY
    if key in ("mine", "sweep") and (
        layers := [each for each in battle.ships if each.design.indexes("minelayer")]
    ):
        layer = questions.one(
            "layer", "Laid by", titles_of(layers) | {_NOBODY: "Nobody"}, _likely(layers, questions)
        )
    if not ships:
        raise Unfinished(f"{HAZARDS[key].rule} Tick the ships.")
    odds = [
        f"{ship.title} gets by: {percent(chance_to_fail(needed_to_dodge(ship)))}."
        for ship in map(battle.ship, ships[:4])
        if key == "asteroid"
    ]
    return Plan(MeetHazard(ships, key, layer or None), " ".join([HAZARDS[key].rule, *odds]))


def _likely(layers: list[Ship], questions: Questions) -> int:
    enemies = (each.id for each in layers if not questions.battle.are_allies(each.side, questions.ship.side))
    return next(enemies, _NOBODY)


def ram(questions: Questions) -> Plan:
    ship, target = questions.ship, questions.one_ship("target", "Her target, within 2 MU", questions.enemies)
    obeys_on = USUALLY_OBEYS_ON
    if questions.viewpoint.is_the_referee_s:
        rolls = {n: failing_faces(n, low=False) for n in range(6, 0, -1)}
        obeys_on = questions.one("obeys", "Her crew obeys on", rolls)
    command = Ram(ship.id, target.id, obeys_on)
    odds = f" Her chance is {percent(chance_to_ram(command, ship, target))}." * questions.can_see(target)
    return Plan(command, _RAMMING + odds)


def mine(questions: Questions) -> Plan:
    ship = questions.ship
    layers = {place: f"Minelayer, with {ship.shots_left(place)} left" for place in free_minelayers(ship)}
    place = questions.one("layer", "From", layers)
    return Plan(
        UseSystem(ship.id, place), "It goes anywhere on her path, and she moves before the other ships."
    )


def free_minelayers(ship: Ship) -> list[int]:
    return [
        place for place in ship.working("minelayer") if ship.shots_left(place) and place not in ship.turn.used
    ]
