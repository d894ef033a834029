"""The questions of regrowth, drones and leeches."""

from offcourse.play.forms.preview import Unfinished
from offcourse.play.forms.topics.questions import Plan, Questions
from offcourse.rules.damage.repairs import MOST_PARTIES, broken
from offcourse.rules.savasku.growing import (
    BROOD,
    REGROWS_ON,
    GrowDrones,
    Regrow,
    can_grow_drones,
    price_of,
    worth_regrowing,
)
from offcourse.rules.savasku.leeches import BURN, KillLeech, effort_left
from offcourse.rules.savasku.sharing import repair_left


def regrow(questions: Questions) -> Plan:
    ship, rules = questions.ship, questions.battle.rules
    offered = {
        each.place: f"{each.system.title(rules)}, for {price_of(ship, each.place)} Repair"
        for each in broken(ship)
    }
    if not (places := questions.several("systems", "To regrow", offered, worth_regrowing(ship))):
        raise Unfinished("Choose what she tries to regrow.")
    told = f"She has {repair_left(ship)} Repair. Each regrows on {REGROWS_ON}+, and then takes 1 biomass."
    told += f" To grow drones afterwards, leave her {BROOD}." * can_grow_drones(ship)
    return Plan(Regrow(ship.id, places), told)


def drones(questions: Questions) -> Plan:
    ship = questions.ship
    told = (
        f"{BROOD} drones take {BROOD} of her {repair_left(ship)} Repair, and {BROOD} of her {ship.hull_left} biomass. "
        "They launch in the next turn, as fighters."
    )
    return Plan(GrowDrones(ship.id), told)


def leech(questions: Questions) -> Plan:
    ship = questions.ship
    most = max(1, min(MOST_PARTIES, effort_left(ship, questions.battle.rules)))
    needs = {effort: f"{effort}, to kill it on {7 - effort}+" for effort in range(1, most + 1)}
    effort = questions.one("effort", "Repair" if ship.design.is_alive else "Repair parties", needs, most)
    told = (
        f"A leech that lives does {BURN} damage as each later turn ends. What fights it repairs nothing else."
    )
    return Plan(KillLeech(ship.id, effort), told)
