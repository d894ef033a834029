"""Fighter groups firing at each other."""

from collections.abc import Collection, Sequence

from offcourse.rules.combat.flight import fighter_types
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.quarry import kills_by
from offcourse.rules.combat.flight.sorties import group_name, has_fought, lose_fighters, roll_by, sortie
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.errors import Refusal


@command("dogfight")
class Dogfight:
    """One group fires at another, which fires back at the same moment."""

    carrier: ShipId
    group: int
    enemy: ShipId
    enemy_group: int

    @property
    def flyer(self) -> Flyer:
        return Flyer(self.carrier, "group", self.group)

    @property
    def foe(self) -> Flyer:
        return Flyer(self.enemy, "group", self.enemy_group)

    def play(self, action: Action) -> None:
        fight(action, [self])


def meetings(dogfights: Sequence[Dogfight]) -> list[Dogfight]:
    """Two groups that are aimed at each other meet once."""
    first: dict[frozenset[Flyer], Dogfight] = {}
    for each in dogfights:
        first.setdefault(frozenset((each.flyer, each.foe)), each)
    return list(first.values())


def fight(action: Action, dogfights: Sequence[Dogfight], pressing_on: Collection[Flyer] = ()) -> None:
    """All at the same moment. Each group rolls once, at the groups that it names, or else at all that name it.

    Those that are `pressing_on` to some other attack take the fire unanswered.
    """
    groups = list(dict.fromkeys(group for each in dogfights for group in (each.flyer, each.foe)))
    left = {each: sortie(action, action.ship(each.ship), each.place).strength for each in groups}
    for each in meetings(dogfights):
        if each.flyer == each.foe:
            raise Refusal("A group cannot fight itself.")
        foe = f"group {each.enemy_group + 1} of {action.ship(each.enemy).title}"
        action.tell(Happened(action.ship(each.carrier), "dogfight", each.group + 1, foe))
    answering = []
    for group in groups:
        named = list(dict.fromkeys(each.foe for each in dogfights if each.flyer == group))
        if named or group not in pressing_on:
            with action.dice.of_attack(group.tag):
                _fire(action, group, named or [each.flyer for each in dogfights if each.foe == group], left)
            answering.append(group)
    for group in groups:
        carrier = (
            has_fought(action, group.ship, group.place) if group in answering else action.ship(group.ship)
        )
        lose_fighters(action, carrier.id, group.place, carrier.flights[group.place].strength - left[group])


def _fire(action: Action, group: Flyer, foes: Sequence[Flyer], left: dict[Flyer, int]) -> None:
    """Its kills are shared as evenly as they can be. If its foes need different rolls, its dice are."""
    carrier = action.ship(group.ship)
    flight, design = carrier.flights[group.place], carrier.design.groups[group.place]
    if group.place in carrier.turn.fought:
        action.warn(
            f"{group_name(carrier, group.place)} has already fought this turn, and does not roll again. "
            "To share its kills, roll all its dogfights together."
        )
        return
    dice = fighter_types.dice_of(design, flight.strength)
    die_for = {
        foe: fighter_types.dogfight_die(
            design, flight, action.ship(foe.ship).design.groups[foe.place], action.rules
        )
        for foe in foes
    }
    for die in dict.fromkeys(die_for.values()):
        alike = [foe for foe in foes if die_for[foe] == die]
        share = sum(foes[n % len(foes)] in alike for n in range(dice))
        for _ in range(kills_by(action, roll_by(carrier, group.place, share), die)):
            if foe := next((foe for foe in alike if left[foe]), None):
                left[foe] -= 1
                alike.append(alike.pop(alike.index(foe)))
