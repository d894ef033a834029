"""Two battles differ only in a secret. Every byte that a viewer gets from them must be the same."""

import pytest

from offcourse.play.forms.topics.catalogue import TOPICS
from offcourse.rules.setup.roster import ShowSide
from tests.phones.conftest import GUNS, fleets
from tests.rules.savasku.living import ORGANS

ENTRIES = (
    *("3 lose pds", "3 order P1", "3 repair", "repair", "1 f 3 99 F", "1 f 3 30 F with beam", "1 f 3 6 A"),
    *(
        "1 f 3 6 F aim pds",
        "1 f 3 6 F aim screen",
        "1 f 3 group 1 6 F",
        "1 f 3 group 2 6 F",
        "3 group 2 attack 1",
    ),
    *("1 group 1 attack 3", "1 group 1 intercept 3", "1 salvo pds 2 from 3", "1 order P1"),
    *("1 ram 3", "1 raid 3 pds", "1 direct 3 duel 1"),
)
_AT_FLINT = {"command": "fire", "attacker": 1, "target": 3, "range": 6, "arc": "F"}
COMMANDS = (
    *(_AT_FLINT | {"needle_at": place} for place in (0, 6, 99)),
    _AT_FLINT | {"guns": [1], "range": 20},
    _AT_FLINT | {"guns": [], "cover": 3},
    {"command": "guns at group", "ship": 1, "carrier": 3, "group": 1, "range": 6, "arc": "F"},
    {"command": "repair", "jobs": [{"ship": 3, "place": 3, "parties": 1}]},
    {"command": "aim", "flyer": [3, "group", 1], "target": 1},
    {"command": "defend", "ship": 1, "flyer": [3, "group", 0], "dice": [1, 0, 0]},
    {"command": "escort", "ship": 1, "flyer": [3, "group", 1], "escort": None},
)


def everything_for(table, viewer):
    phone = table.phone(viewer)
    received = [
        phone.get("state"),
        next(phone.events()),
        phone.get(""),
        phone.post("news"),
        phone.post("help"),
    ]
    received += [phone.post("fire-form", ship=1, target=3, range=distance, arc="F") for distance in (6, 20)]
    received += [phone.post("fire-form", ship=1, target=[3, "group", 0], range=6, arc="F")]
    received += [phone.post("topic-form", ship=1, topic=topic) for topic in TOPICS]
    received += [phone.post("repairs-form", ship=ship) for ship in (None, 3)]
    received += [phone.post("command", command=command) for command in COMMANDS]
    return [*received, *(phone.post("entry", entry=entry) for entry in ENTRIES), phone.get("state")]


def sealing(order):
    return lambda table: table.phone("Bo").enter(f"3 order {order}")


def typing(*entries, dice=""):
    return lambda table: table.referee(*entries, dice=dice)


def nothing(table):
    pass


# Each is the most that the side may show, and two ways for ship 3 to be made and to have been played.
SECRETS = {
    "a sealed order": ("everything", ({}, sealing("P2 +1")), ({}, sealing("S1"))),
    "a sealed share of power": (
        "everything",
        ({"systems": ORGANS}, sealing("P1 power move 9 attack 11")),
        ({"systems": ORGANS}, sealing("P1 power move 9 defence 3 repair 6")),
    ),
    "a share of power in a typed order": (
        "everything",
        ({"systems": ORGANS}, typing("3 order power attack 20")),
        ({"systems": ORGANS}, typing("3 order power defence 3")),
    ),
    "a hidden sheet's power": (
        "condition",
        ({"systems": ORGANS}, typing("3 order power attack 20", "move")),
        ({"systems": ORGANS}, typing("3 order power defence 3", "move", "3 power move 20")),
    ),
    "an order that is typed": ("everything", ({}, typing("3 order P2")), ({}, typing("3 order -1"))),
    "her hull": ("condition", ({}, typing("3 set hull 11")), ({"hull": 40}, typing("3 set hull 38"))),
    "her condition": ("names", ({}, nothing), ({}, typing("3 set hull 2"))),
    "her defences": (
        "condition",
        ({}, nothing),
        ({"systems": f"{GUNS}, 2 Screen, Hangar", "armour": 9, "stealth": 2}, nothing),
    ),
    "her fields": (
        "condition",
        ({}, nothing),
        ({"systems": f"{GUNS}, Holofield, Reflex field, Area screen"}, nothing),
    ),
    "her check": (
        "condition",
        ({}, typing("3 3 by 2", dice="1 " * 7)),
        ({}, typing("3 3 by 2", dice="6 1 1 6 1 1 1")),
    ),
    "her fighters": (
        "condition",
        ({}, typing("3 launch")),
        ({"fighters": "torpedo (2)"}, typing("3 launch")),
    ),
    "a secret objective": ("everything", ({}, nothing), ({}, typing("secret objective Red 80 protect 3"))),
    "what a bogey is": (
        "everything",
        ({}, typing("3 hide", "move", "3 1", "phase fire")),
        ({"name": "Spy", "hull": 40, "systems": "Screen"}, typing("3 hide", "move", "3 1", "phase fire")),
    ),
    "whether a bogey is a dummy": (
        "everything",
        ({}, typing("3 hide", "move", "phase fire")),
        ({}, typing("3 dummy", "move", "phase fire")),
    ),
    "a reserve": (
        "everything",
        ({}, typing("3 arrives turn 9", "next turn")),
        (
            {"name": "Spy", "hull": 40},
            typing("3 arrives turn 2 on 4+", "next turn", "3 2", "3 set course 2", dice="1"),
        ),
    ),
    "why she left": (
        "condition",
        ({}, typing("3 leave")),
        ({}, typing("secret objective Red 80 escape 3", "3 leave")),
    ),
    "an undo": ("condition", ({}, nothing), ({}, typing("3 lose pds", "undo"))),
}

OF_HER_WHOLE_TEAM = (
    "a secret objective",
    "what a bogey is",
    "whether a bogey is a dummy",
    "a reserve",
    "why she left",
)


def tables_for(serve, secret, shown=None):
    most, *versions = SECRETS[secret]
    for cells, play in versions:
        table = serve(*fleets(**cells))
        table.referee(ShowSide("Red", shown or most))
        play(table)
        yield table


@pytest.mark.parametrize("secret", SECRETS)
def test_no_byte_depends_on_a_secret(serve, secret):
    one, other = tables_for(serve, secret)
    for viewer in {"Ann", "Cy", "watch", "join"} - ({"Cy"} if secret in OF_HER_WHOLE_TEAM else set()):
        assert everything_for(one, viewer) == everything_for(other, viewer), viewer
    assert secret == "an undo" or one.phone("Bo").state != other.phone("Bo").state


def test_the_comparison_sees_what_is_disclosed(serve):
    one, other = tables_for(serve, "her defences", "everything")
    pads = [
        each.phone("Ann").post("fire-form", ship=1, target=3, range=6, arc="F")[1] for each in (one, other)
    ]
    assert pads[0]["preview"]["text"] != pads[1]["preview"]["text"]
    assert everything_for(one, "watch") != everything_for(other, "watch")


def test_of_a_bogey_others_see_only_her_number_side_course_and_velocity(table):
    table.referee("3 set course 3", "3 hide", "show Red everything")
    seen = {each["number"]: each for each in table.phone("Ann").state["others"]}
    assert seen[3] == {
        "number": 3,
        "name": "Bogey",
        "side": "Red",
        "course": 90,
        "velocity": 8,
        "summary": "course 3, velocity 8",
        "hidden": True,
    }
    assert [each["name"] for each in table.phone("Cy").state["others"]] == ["Wren", "Lark", "Flint"]


def test_a_reserve_has_her_seat_and_sheet_and_is_seen_by_her_team_alone(table):
    table.referee("3 arrives turn 2 on 4+")
    (own,) = table.phone("Bo").state["ships"]
    assert own["phone"]["notes"] == ["→ reserve", "due from turn 2, on 4+"]
    seen = {
        viewer: [each["number"] for each in table.phone(viewer).state["others"]]
        for viewer in ("Ann", "Cy", "watch")
    }
    assert seen == {"Ann": [4], "Cy": [1, 2, 3], "watch": [1, 2, 4]}
    table.referee("next turn", dice="4")
    assert [each["number"] for each in table.phone("Ann").state["others"]] == [3, 4]
    assert table.phone("Bo").state["to_do"][0]["text"] == "Put her on the table, so that she faces 12."
