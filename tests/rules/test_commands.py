"""What holds for every command: its name, who may send it, and the numbers that it is given."""

import importlib
import inspect
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from offcourse import rules
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.defences import Defence
from offcourse.rules.combat.flight.dogfights import Dogfight
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.fighters import Launch, Rearm, Recover, SetGroup
from offcourse.rules.combat.flight.ordnance import MissileAttack
from offcourse.rules.commands import kind_called
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.checks import RollCheck, RollChecks
from offcourse.rules.damage.repairs import Job, Repair
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import Command, Refused, resolve
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, check_allowed
from offcourse.rules.engine.declaration import DECLARATIONS, ships_named_by
from offcourse.rules.engine.together import Together
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.setup.by_hand import SetCountdown, SetShots, SetSystem
from tests.support import battle, ship

ARMED = "Needle (F), Beam-1, Fire control, Magazine 2, Hangar"
TABLE = battle(
    ship(systems=ARMED, player="Ann", side="Blue"),
    ship(systems=ARMED, player="Bo", side="Blue"),
    ship(systems=ARMED, side="Red"),
)
ANN = Actor("Ann")


def test_every_rule_that_can_be_played_is_declared():
    modules = [
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(rules.__path__, "offcourse.rules.")
    ]
    classes = {kind for module in modules for _, kind in inspect.getmembers(module, inspect.isclass)}
    assert {kind for kind in classes if hasattr(kind, "play")} - {Command} <= set(DECLARATIONS)


def test_a_battle_file_can_name_any_rule_before_anything_else_has_loaded_it():
    loading = "import offcourse.rules.commands as c; print(*sorted(each.__name__ for each in c.DECLARATIONS))"
    loaded = subprocess.run(
        [sys.executable, "-c", loading], capture_output=True, text=True, check=True
    ).stdout
    declared = [
        name
        for path in Path(rules.__file__).parent.rglob("*.py")
        for name in re.findall(r"(?m)^@command\((?:.|\n)*?^class (\w+)", path.read_text("utf-8"))
    ]
    assert loaded.split() == sorted(declared)


def test_no_two_commands_share_a_name():
    assert [kind for kind, declared in DECLARATIONS.items() if kind_called(declared.name) is not kind] == []


@pytest.mark.parametrize(
    ("command", "ships"),
    [
        (Fire(1, 3, 5, "F", guns=(7,), needle_at=8, cover=2), {1, 2, 3}),
        (Repair((Job(1, 5, 3), Job(2, 5, 3))), {1, 2}),
        (MissileAttack(1, "bolt", Defence(9, escort=2), 3, also=(4, 5)), {1, 2, 3, 4, 5}),
        (Together((Dogfight(1, 7, 3, 8), GiveOrder((2,), "P1"))), {1, 2, 3}),
        (RollChecks(), set()),
    ],
)
def test_a_command_says_which_ships_it_names(command, ships):
    assert set(ships_named_by(command)) == ships


def test_the_names_that_release_1_stored_still_mean_the_same():
    released = {
        "check": "RollCheck",
        "fire": "Fire",
        "missiles": "MissileAttack",
        "fighters": "FighterAttack",
        "dogfight": "Dogfight",
        "order": "GiveOrder",
        "repair": "Repair",
        "rearm": "Rearm",
        "jump": "JumpTooClose",
        "initiative": "Initiative",
        "end turn": "EndTurn",
    }
    assert {name: kind_called(name).__name__ for name in released} == released


def naming_system(place):
    return [
        Fire(1, 3, 5, "F", needle_at=place),
        Fire(1, 3, 5, "F", guns=(0, place)),
        UseSystem(1, place),
        SetSystem(1, place, "lost"),
        SetShots(1, place, 1),
        SetCountdown(1, place, 1),
        Repair((Job(1, place, 1),)),
    ]


def naming_group(group):
    return [
        Launch(1, (group,)),
        Recover(1, (group,)),
        Rearm(1, group),
        SetGroup(1, group, 3),
        FighterAttack(1, group, 3, Defence()),
        Dogfight(1, 0, 3, group),
    ]


def naming_ship(ship_id):
    return [
        Fire(ship_id, 3, 5, "F"),
        Fire(1, ship_id, 5, "F"),
        Volley(1, (Hit(1),), ship_id),
        GiveOrder((1, ship_id), "P1"),
        MissileAttack(1, "salvo", Defence(), ship_id),
        RollCheck(ship_id),
    ]


@pytest.mark.parametrize(
    "command",
    [*naming_system(5), *naming_system(-4), *naming_group(1), *naming_group(-1), *naming_ship(99)],
    ids=repr,
)
def test_a_number_that_names_nothing_is_refused(command):
    assert isinstance(resolve(TABLE, command), Refused)


@pytest.mark.parametrize(
    ("actor", "command"),
    [
        (ANN, GiveOrder((1,), "P1")),
        (ANN, Fire(1, 3, 5, "F")),
        (ANN, RollChecks(1)),
        (Actor("Red"), Launch(3)),
    ],
)
def test_a_player_commands_their_own_ships_and_nobody_else_does(actor, command):
    check_allowed(actor, command, TABLE)
    check_allowed(REFEREE, command, TABLE)
    for other in ("Bo", "Blue"):
        with pytest.raises(Forbidden, match="not one of your ships"):
            check_allowed(Actor(other), command, TABLE)


@pytest.mark.parametrize(
    "command",
    [
        GiveOrder((1,), "P9 ! "),
        GiveOrder((), "P1"),
        Fire(1, 3, 5, "F", typed=(Hit(99),)),
        Fire(1, 3, 5, "F", typed_for=(0,)),
        RollCheck(1),
        Volley(1, (Hit(1),)),
        SetSystem(1, 0, "working"),
        RollChecks(),
        Together((GiveOrder((1,), "P1"),)),
    ],
    ids=repr,
)
def test_only_the_referee_overrules_types_damage_or_acts_for_everyone(command):
    with pytest.raises(Forbidden, match="Only the referee"):
        check_allowed(ANN, command, TABLE)


@pytest.mark.parametrize("other", [2, 99])
def test_one_ship_that_is_not_theirs_spoils_an_order_for_several(other):
    with pytest.raises(Forbidden, match="not one of your ships"):
        check_allowed(ANN, GiveOrder((1, other), "P1"), TABLE)
