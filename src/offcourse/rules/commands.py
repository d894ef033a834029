"""Every command, by the name that a battle file knows it by. Each is declared beside its rule."""

from offcourse.rules import bogeys
from offcourse.rules.boarding import contest, crossing, fight
from offcourse.rules.combat import ammunition, fire, special_effects
from offcourse.rules.combat.flight import fighters, guns_at_groups, strikes
from offcourse.rules.damage import checks, repairs, volley
from offcourse.rules.engine import together
from offcourse.rules.engine.declaration import DECLARATIONS
from offcourse.rules.hazards import perils, ramming
from offcourse.rules.moving import movement
from offcourse.rules.savasku import biomass, growing, leeches, sharing
from offcourse.rules.setup import briefings, by_hand, roster, weapon_settings
from offcourse.rules.turn import departures, ending, objectives, reserves, turns, upkeep

# Importing these is what declares their commands.
_HOMES = (
    ammunition,
    biomass,
    bogeys,
    briefings,
    checks,
    by_hand,
    contest,
    crossing,
    departures,
    fight,
    ending,
    fighters,
    fire,
    growing,
    guns_at_groups,
    leeches,
    movement,
    objectives,
    perils,
    ramming,
    repairs,
    reserves,
    roster,
    sharing,
    special_effects,
    strikes,
    together,
    turns,
    upkeep,
    volley,
    weapon_settings,
)


def kind_called(name: object) -> type | None:
    return next((kind for kind, declared in DECLARATIONS.items() if declared.name == name), None)
