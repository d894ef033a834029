"""From format 2 to format 3, which stores commands and dice differently. It works on plain JSON values."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec

from offcourse.files.battle import entities
from offcourse.files.battle.database import SET_META
from offcourse.files.battle.migrations.dice_aside import dice_aside_from
from offcourse.files.battle.migrations.hull_taken import with_hull_taken
from offcourse.files.battle.migrations.plus import unrolled_guns
from offcourse.files.battle.migrations.stored_values import before_step
from offcourse.files.battle.save import Statement
from offcourse.rules.engine.purposes import Purpose

Json = dict[str, Any]
_PURPOSES = {each.value for each in Purpose}
_decode, _encode = msgspec.json.decode, msgspec.json.encode


def to_format_3(copy: sqlite3.Connection) -> list[Statement]:
    deeds = copy.execute("SELECT number, value FROM deed").fetchall()
    return [
        *(
            (
                "UPDATE deed SET value = ? WHERE number = ?",
                (_encode(_deed(_decode(value), number, copy)), number),
            )
            for number, value in deeds
        ),
        *((SET_META, (key, _encode(value))) for key, value in _notes(copy)),
        *with_hull_taken(copy),
        ("DELETE FROM meta WHERE key = 'aside'", ()),
        ("PRAGMA user_version = 3", ()),
    ]


def _notes(copy: sqlite3.Connection) -> Iterator[tuple[str, object]]:
    meta = dict(copy.execute("SELECT key, value FROM meta"))
    step = meta.get("position", 0) + 1
    if meta.get("waiting"):
        yield "waiting", _with_its_order_of_dice(_with_commands(_decode(meta["waiting"]), step, copy))
    if "players waiting" in meta:
        rolls = _decode(meta["players waiting"])
        yield "players waiting", {player: _with_commands(roll, step, copy) for player, roll in rolls.items()}
    if "sealed orders" in meta:
        envelopes = _decode(meta["sealed orders"])
        for each in envelopes:
            each["after"] = each.pop("ended_at", step) - 1
            each.pop("opened", None)
        yield "sealed orders", envelopes
    if "phones" in meta:
        seating = _decode(meta["phones"])
        for held in seating["queue"]:
            held["command"] = _entry(held.pop("entry"))
        yield "phones", seating
    if aside := _decode(meta.get("aside", b"{}")):
        values = {(kind, entity_id): value for kind, entity_id, value in copy.execute(entities.PRESENT)}
        found = dice_aside_from(aside, entities.patched(None, values))
        yield "dice aside", [*_decode(meta.get("dice aside", b"[]")), *found]


def _with_its_order_of_dice(waiting: Json) -> Json:
    """Each attack of a roll was made whole before the next, so one that has been given dice goes on that way."""
    for command in waiting["commands"][:1] if waiting.get("answers") else ():
        command |= {"begun": True} if command["command"] == "attacks" else {}
    return waiting


def _deed(deed: Json, step: int, copy: sqlite3.Connection) -> Json:
    for holder in (deed, *deed.get("revisions", ())):
        for tag, *_ in (*holder.get("dice", ()), *holder.get("gained", ())):
            _mend_purpose(tag)
    if [each["name"] for each in deed.get("commands", ())] == ["next phase"]:
        deed["commands"] = [_where_next_led(step, copy)]
    amendment = deed.get("amendment")
    while amendment:
        _with_commands(amendment, amendment["step"], copy)
        if change := amendment.get("die"):
            _mend_purpose(change["tag"])
        amendment = amendment.get("amendment")
    return _with_commands(deed, step, copy)


def _where_next_led(step: int, copy: sqlite3.Connection) -> Json:
    before, after = (before_step(number, entities.HEADER, copy) for number in (step, step + 1))
    if after["turn"] == before["turn"] and after["phase"] != before["phase"]:
        return {"name": "go to phase", "fields": {"phase": after["phase"]}}
    return {"name": "next turn", "fields": {}}


def _ship_before(step: int, edited: Json, copy: sqlite3.Connection) -> Json:
    state, design = (
        before_step(step, key, copy) for key in (("ship", edited["id"]), ("design", edited["id"]))
    )
    return {**state, "design": design, "id": edited["id"]} if state else edited


def _switches_changed(step: int, after: Json, copy: sqlite3.Connection) -> list[tuple[str, str]]:
    """With a change of edition, every switch was set."""
    before = before_step(step, entities.HEADER, copy)["rules"]
    new_edition = before["edition"] != after["edition"]
    return [(name, value) for name, value in after.items() if new_edition or before.get(name) != value]


def _mend_purpose(tag: list[Any]) -> None:
    """A gun or a group that rolled by itself had its name there, such as `Pulse torpedo` or `group 2`."""
    name, _, system, *_ = tag
    if system is None and name.startswith("group "):
        tag[0], tag[3] = name.split()
    elif name not in _PURPOSES:
        tag[0] = "gun"


def _with_commands(holder: Json, step: int, copy: sqlite3.Connection) -> Json:
    for key in ("commands", "followed", "asked", "instead", "first"):
        if holder.get(key):
            holder[key] = [_command(each["name"], each["fields"] or {}, step, copy) for each in holder[key]]
    return holder


def _command(name: str, fields: Json, step: int, copy: sqlite3.Connection) -> Json:
    """Its name goes among its fields."""
    match name:
        case "together":
            _with_commands(fields, step, copy)
        case "launch" | "recover":
            fields["groups"] = fields.get("groups") or None
        case "fire":
            fields["typed_for"] = unrolled_guns(fields, step, copy) if fields.get("typed") else []
            fields.pop("named", None)
        case "revise":
            fields = {
                "edits": [{"was": _ship_before(step, each, copy), "now": each} for each in fields["ships"]]
            }
        case "change rules":
            fields = {"switches": _switches_changed(step, fields["rules"], copy)}
        case "correct step":  # half rolled, with what was typed for it
            instead, first = fields.pop("instead"), fields.pop("first")
            if instead or first:
                return _entry(f"step {fields['step']} {'is' if instead else 'add'} {instead or first}")
    return {"command": name, **fields}


def _entry(text: str) -> Json:
    return {"command": "entry", "text": text}
