"""Fuzz a parser with atheris. Only a Refusal may come out, and what is accepted must be usable.

pip install atheris; python -m tests.stress.fuzz TARGET -max_total_time=600
"""

import json
import sys
import tempfile
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["offcourse"]):
    from offcourse.files import bundle
    from offcourse.files.battle import entities
    from offcourse.files.battle.history import History
    from offcourse.files.fleets import fleet_file, library
    from offcourse.files.fleets.importing import import_bytes
    from offcourse.files.readers.classes import Classes
    from offcourse.files.readers.delimited import csv_bytes
    from offcourse.files.readers.plain_text.reader import read_text
    from offcourse.files.readers.systems_text import systems_text, with_listed
    from offcourse.files.readers.writing.outfit import Dialect
    from offcourse.phones import PhoneHost, requests
    from offcourse.play.forms.preview import preview
    from offcourse.play.game import Game
    from offcourse.play.host import BattleHost
    from offcourse.play.notation.entry import parse_entry
    from offcourse.play.output import listing
    from offcourse.play.rollers import program_dice
    from offcourse.rules.engine.action import Command
    from offcourse.rules.model.battle import Battle, Fleet
    from offcourse.rules.model.design import Design
    from offcourse.rules.model.editions import Rules
    from offcourse.rules.model.errors import Refusal
    from offcourse.rules.moving.orders import parse_order
    from offcourse.rules.setup.arrivals import add_fleets
    from tests.files.readers.test_club_writing import mail
    from tests.files.readers.test_plain_text import LAYOUTS
    from tests.files.readers.test_spreadsheets import CLUB_TABLES
    from tests.play.test_any_battle import FOR_ALL, FOR_ONE, SHIPS
    from tests.support import FIXTURES, battle

STATE = battle(*SHIPS, core="on")
CLASSES = Classes(*library.context_of([], Rules())[1:])


def entries(data):
    with suppress(Refusal):
        if isinstance(entry := parse_entry(data.decode(errors="replace"), STATE), Command):
            preview(STATE, entry)


@cache
def seated():
    folder = tempfile.TemporaryDirectory()
    history = History.create(Path(folder.name, "fuzz.ocbattle"), STATE)
    table = PhoneHost(BattleHost(history, autosave=False), lambda: program_dice(1))
    table.host.pick_up = lambda: False
    table.publish()
    return table, folder


def phone(data):
    """A route and its JSON, or else an entry. The first ship is never this seat's to order."""
    table, (route, _, body) = seated()[0], data.partition(b" ")
    try:
        asked = msgspec.json.decode(body, type=requests.ROUTES[route.decode()])
    except (KeyError, ValueError, RecursionError):
        asked = requests.Entry(uuid.uuid4().hex, data.decode(errors="replace"), own_dice=len(data) % 2 == 0)
    with suppress(Refusal):
        table.answer(table.seating.seats["Side 2"].secret, asked)
    game = table.host.game
    assert set(game.sealed.waiting) <= {2}
    assert game.battle.ships[0].helm.velocity == STATE.ships[0].helm.velocity
    if game.history.position > 6:
        while game.history.position:
            game.history.undo()
        game.history.wait_for_players({})
        table.host.game = Game(game.history)
        table.touch()


def orders(data):
    for vector in (False, True):
        try:
            order = parse_order(data.decode(errors="replace"), vector)
        except Refusal:
            continue
        assert parse_order(str(order), vector) == order._replace(old_velocity=None, new_velocity=None)


def systems_in(text, warn):
    return with_listed(Design(hull=1), text, warn, Dialect(Rules())).systems


def systems(data):
    try:
        found = systems_in(data.decode(errors="replace"), len)
    except Refusal:
        return
    assert systems_in(systems_text(found), len) == found


def files(data):
    try:
        fleets = import_bytes(data).fleets
    except Refusal:
        return
    check_usable(fleets)


def texts(data):
    try:
        ships = read_text(data.decode(errors="replace"), Rules(), CLASSES).ships
    except Refusal:
        return
    check_usable([Fleet("Text", ships)])


def check_usable(fleets):
    state = add_fleets(Battle(), fleets, len)
    listing.as_text(state, True)
    assert entities.patched(None, entities.differences(None, state)) == state


def sample(*parts):
    return bundle.resource(*parts).read_bytes()


WRITTEN, LISTS = FIXTURES / "written", FIXTURES / "lists"
TARGETS = {
    "texts": (texts, [*map(Path.read_bytes, WRITTEN.glob("*.txt")), *map(str.encode, LAYOUTS.values())]),
    "lists": (
        texts,
        [
            *map(Path.read_bytes, LISTS.glob("*.txt")),
            *(mail(seed)[0].encode() for seed in range(3)),
            b'Blue: 1 Halcyon CL "Dawn", 2x Kestrel (119 pts each)\n== Red ==\nthree destroyers\nTotal: 400 pts',
        ],
    ),
    "club-tables": (
        files,
        [*map(Path.read_bytes, LISTS.glob("*sv")), *map(str.encode, CLUB_TABLES.values())],
    ),
    "fleetmanager": (
        files,
        [json.dumps(json.loads((WRITTEN / "fleetmanager-1.FTFleet").read_bytes())).encode()],
    ),
    "entries": (entries, [text.encode() for text in FOR_ALL + [f"2 {text}" for text in FOR_ONE]]),
    "phone": (
        phone,
        [
            *(f"2 {text}".encode() for text in FOR_ONE),
            b'command {"id": "a", "command": {"command": "give handful", "roll": 0, "faces": [4], "failed": [0]}}',
            b'command {"id": "b", "command": {"command": "aim", "flyer": [2, "group", 0], "target": 1}}',
            b'command {"id": "c", "command": {"command": "use", "ship": 2, "place": 1}, "own_dice": true}',
            b'repairs-form {"ship": 2, "jobs": [{"ship": 2, "place": 0, "parties": 1}]}',
            b'command {"id": "d", "command": {"command": "draft order", "ship": 2, "text": "P1"}}',
            b'command {"id": "e", "command": {"command": "reopen handful", "roll": 0, "throw": 0, "die": 1}}',
            b'topic-form {"ship": 2, "topic": "ram", "answers": {"target": [1]}}',
            b'fire-form {"ship": 2, "target": 1, "range": 5, "arc": "F", "toggled": [4]}',
        ],
    ),
    "orders": (
        orders,
        [b"8P2+4: 12", b"Roll, S1 -2 ET", b"TP3 MD6 PS1", b"FTL", b"P1 power move 5 attack 12 d3"],
    ),
    "systems": (
        systems,
        [
            b'2x Beam-3 (FP F FS); class 2 heavy graser [all], Salvo launcher (F mag1), "a, b", 2 fighters',
            b'Turret, "Lance" (F turret1 rolls shot 6mu 2/3 sap d6+2 screens-none)',
        ],
    ),
    "tables": (files, [csv_bytes(SHIPS), sample("template.csv"), "sep=;\nName;Hull\nÉ;1,0".encode("utf-16")]),
    "json": (
        files,
        [
            sample("self-test", "shipbuilder.json"),
            sample("self-test", "viewer.ftgame.json"),
            fleet_file.fleet_json(Fleet("F", (SHIPS[1],)), True),
        ],
    ),
    "links": (files, [sample("self-test", name) for name in ("link.txt", "workbook.xlsx", "workbook.ods")]),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for n, seed in enumerate(seeds):
            Path(corpus, str(n)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *sys.argv[2:]], target)
        atheris.Fuzz()
