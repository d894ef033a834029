"""Every command, by the name that a battle file knows it by. Each is declared beside its rule."""

from offcourse.rules import bogeys
from offcourse.rules.combat import ammunition, fire, special_effects
from offcourse.rules.combat.flight import fighters, guns_at_groups, strikes
from offcourse.rules.damage import checks, repairs, volley
from offcourse.rules.engine import together
from offcourse.rules.engine.declaration import DECLARATIONS
from offcourse.rules.moving import movement
from offcourse.rules.setup import briefings, by_hand, roster, weapon_settings
from offcourse.rules.turn import departures, ending, objectives, reserves, turns, upkeep

# Importing these is what declares their commands.
_HOMES = (
    ammunition,
    bogeys,
    briefings,
    checks,
    by_hand,
    departures,
    ending,
    fighters,
    fire,
    guns_at_groups,
    movement,
    objectives,
    repairs,
    reserves,
    roster,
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
