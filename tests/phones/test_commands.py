"""A command from a phone is checked as strictly as an entry is."""

from contextlib import closing

import msgspec
import pytest

from offcourse.phones.requests import Entry, Receipt, Submission
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.actors import Actor, Forbidden
from offcourse.rules.engine.declaration import DECLARATIONS, the_referee
from offcourse.rules.model.errors import Refusal
from tests.phones.hosting import Hosting
from tests.play.notation.test_writing import FOR_SHIPS, FOR_THE_BATTLE

ANN = Actor("Ann")
FIRE = {"command": "fire", "attacker": 1, "target": 3, "range": 6, "arc": "F"}


def test_a_command_is_answered_as_its_entry_is(serve):
    """Both tables queue what they accept, so that each request meets the same battle."""
    tables = serve(), serve()
    for table in tables:
        table.referee("1 lose pds", "1 launch")
        table.on_the_host(table.phones.hold_entries, True)
    answered = set()
    for text in [
        *FOR_THE_BATTLE.split(";"),
        *(f"{n} {each}" for n in (1, 3) for each in FOR_SHIPS.split(";")),
    ]:
        entry = text.format(a=1, b=3, c=2, n=6)
        try:
            command = parse_entry(entry, tables[0].host.game.viewpoint_of(ANN).battle)
        except Refusal:
            continue
        if command == Repair(()):  # with no jobs, it no longer says whose ship the entry named
            continue
        sent = Entry(entry, entry), Submission(entry, msgspec.Raw(msgspec.json.encode(command)))
        as_entry, as_command = (
            answer_to(request, table) for request, table in zip(sent, tables, strict=True)
        )
        assert as_command == as_entry, entry
        answered.add(as_entry)
    assert answered == {Receipt, Forbidden, Refusal}


def answer_to(request, table):
    try:
        return type(table.on_the_host(table.phones.answer, table.phones.seating.seats["Ann"].secret, request))
    except Refusal as refusal:
        return type(refusal)


def test_these_are_all_that_a_player_can_ever_send():
    assert {each.name for each in DECLARATIONS.values() if each.senders is not the_referee} == {
        *("order", "seal", "fire", "guns at group", "repair", "checks", "set flag", "dump core", "charge"),
        *("use", "launch", "recover", "rearm", "dash", "aim", "defend", "escort", "range"),
        *(
            "target",
            "share kills",
            "hazard",
            "ram",
            "board",
            "send",
            "raid",
            "direct boarders",
            "fight boarders",
        ),
        *("regrow", "grow drones", "kill leech"),
        *("give dice", "give handful", "mark dice", "reopen handful", "roll the rest", "leave roll"),
        *("draft order", "take back step", "entry", "done"),
    }


@pytest.mark.parametrize(
    ("status", "command"),
    [
        (403, FIRE | {"attacker": 3, "target": 1}),
        (403, FIRE | {"typed": [{"amount": 9}]}),
        (403, {"command": "together", "commands": [FIRE]}),
        (403, {"command": "set flag", "ship": 1, "what": "fired", "on": False}),
        (403, {"command": "check", "ship": 1}),
        (403, {"command": "hazard", "ships": [1, 3], "hazard": "asteroid"}),
        (403, {"command": "ram", "ship": 1, "target": 3, "obeys_on": 1}),
        (403, {"command": "fight boarders", "ship": 1, "on_marines": 0}),
        (403, {"command": "power", "ship": 1, "power": {"move": 1}}),
        (403, {"command": "seal", "ships": [1, 3], "text": "P1"}),
        (403, {"command": "take back"}),
        (403, {"command": "draft order", "ship": 3, "text": "P1"}),
        (422, {"command": "draft order", "ship": 1, "text": "P1" * 999}),
        (422, {"command": "take back step", "key": 0}),
        (403, {"command": "blast", "flyer": [1, "group", 0], "also": []}),
        (422, {"command": "seal", "ships": [1], "text": "P3"}),
        (422, {"command": "seal", "ships": [1], "text": "P3!"}),
        (422, FIRE | {"range": -1}),
        (422, FIRE | {"target": 99}),
        (422, FIRE | {"guns": [-1]}),
        (422, FIRE | {"guns": "all"}),
        (422, {"command": "launch", "ship": 1, "groups": []}),
        (422, {"command": "give handful", "roll": 0, "faces": [6]}),
        (422, {"command": "no such thing"}),
        (422, {"command": ["fire"]}),
        (422, "1 fire 3 6 F"),
        (422, None),
    ],
    ids=repr,
)
def test_a_refused_command_says_why_and_changes_nothing(table, status, command):
    ann = table.phone("Ann")
    before = ann.state, table.path.read_bytes()
    code, said = ann.post("command", command=command)
    assert code == status
    assert said["message"]
    assert (ann.state, table.path.read_bytes()) == before


def test_a_held_command_survives_a_restart(table):
    table.on_the_host(table.phones.hold_entries, True)
    table.phone("Ann").send(FIRE, guns=[1])
    with closing(Hosting(table.path)) as again:
        again.will_roll("4")
        again.say(True)
        assert again.ship(3).damage.hull == 1
