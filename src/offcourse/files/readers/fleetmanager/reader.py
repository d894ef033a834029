"""FleetManager's files as fleets."""

from dataclasses import replace
from typing import Any

from offcourse.files.readers.fleetmanager.book_ships import BookShips, OwnFleets, book_name, is_a_book_ship
from offcourse.files.readers.fleetmanager.damage import with_damage
from offcourse.files.readers.fleetmanager.designs import Fitted, read_design, read_gunboats, rules_of
from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.values import Warn, naming, prefixed
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, quoted
from offcourse.rules.setup.refit import refitted

SCHEMA = 2
BACKUP = "FTBackup"

_KINDS = ("FTDesign", "FTFleet", "FTCampaign", "FTStarmap", BACKUP)
_HOW_BOOK_SHIPS_TRAVEL = (
    "FleetManager does not save the statistics of book ships. Save them there as variants, or add ships with the "
    "books' names to your fleets here, and then import it again."
)


def is_fleetmanager(document: object) -> bool:
    return isinstance(document, dict) and (document.get("kind") in _KINDS or _bare_kind(document) != "")


def _bare_kind(document: dict[str, Any]) -> str:
    """The files inside a backup have no wrapping."""
    if "ruleset" not in document:
        return ""
    return "design" if "tmf" in document else "fleet" if "squadrons" in document else ""


def read_fleets(document: Any, name: str, warn: Warn, rules: Rules, own_fleets: OwnFleets) -> list[Fleet]:
    file = Fields({bare: document} if (bare := _bare_kind(document)) else document)
    if file.text("kind") == "FTStarmap":
        raise Refusal("It is a FleetManager star map, which has no ships. Export the campaign or a fleet.")
    designs, fleets = _all_of(file, "design"), _all_of(file, "fleet")
    for each in (file, *designs, *fleets):
        if (version := each.number("schema_version", 10**6, default=1)) > SCHEMA:
            raise Refusal(
                f"It was saved by a newer FleetManager (schema {version}). Off Course reads up to {SCHEMA}."
            )
    entries = [fleet.children("ships", limits.SHIPS) for fleet in fleets]
    limits.ships_in_file(sum(map(len, entries)))
    yard = _Yard(designs, BookShips(own_fleets), warn)
    found = []
    for fleet, ships in zip(fleets, entries, strict=True):
        found.append(Fleet(fleet.text("name") or name, _with_gunboats(yard.ships(ships), fleet, warn)))
        _compare_rules(fleet, found[-1].name, rules, warn)
    if not fleets or file.text("kind") == BACKUP:
        used = {entry.text("design_id") for ships in entries for entry in ships}
        spare = [design for design in designs if design.text("id") not in used]
        found.append(Fleet("Designs" if fleets else name, tuple(yard.prototype(each) for each in spare)))
    if yard.left_out and not any(fleet.ships for fleet in found):
        raise Refusal(" ".join(yard.left_out))
    for reason in yard.left_out:
        warn(reason)
    return found


def _all_of(file: Fields, key: str) -> list[Fields]:
    return [file.child(key)] if file.get(key) else file.children(f"{key}s", limits.SHIPS)


def _with_gunboats(ships: tuple[Ship, ...], fleet: Fields, warn: Warn) -> tuple[Ship, ...]:
    """Squadrons with their own FTL need no carrier. Every group is on some ship's sheet, so the largest has them."""
    squadrons = tuple(
        read_gunboats(each, "ftl") for each in fleet.children("gunboat_squadrons", limits.GROUPS)
    )
    told = counted(len(squadrons), "FTL gunboat squadron")
    if squadrons and not ships:
        warn(f"Left out, since the fleet has no ship: {told}.")
    if not squadrons or not ships:
        return ships
    largest = max(ships, key=lambda ship: (ship.fighting, ship.design.hull))
    design = replace(largest.design, groups=(*largest.design.groups, *squadrons))
    limits.within(len(design.groups), "The number of fighter groups", 0, limits.GROUPS)
    warn(f"The sheet of {quoted(largest.name)} has the fleet's {told}, already in flight.")
    return tuple(refitted(ship, design) if ship is largest else ship for ship in ships)


def _compare_rules(fleet: Fields, name: str, rules: Rules, warn: Warn) -> None:
    if dummies := fleet.number("dummy_bogeys", limits.SHIPS):
        warn(
            f"{quoted(name)} has {counted(dummies, 'dummy', 'dummies')}. For each, add any ship and make her a dummy."
        )
    theirs = rules_of(fleet)
    if theirs.edition != rules.edition:
        warn(f"{quoted(name)} was made for another edition: {theirs.label('edition')}.")
    if fleet.child("options").flag("vector_movement") and rules.movement != "vector":
        warn(f"{quoted(name)} was made for vector movement. Choose that in the battle's rules.")


class _Yard:
    """Builds ships to their designs, and keeps count of those that it cannot."""

    def __init__(self, designs: list[Fields], book_ships: BookShips, warn: Warn) -> None:
        self._designs = {design.text("id"): design for design in designs}
        self._book_ships, self._warn = book_ships, warn
        self._unmatched: list[str] = []
        self._without_a_design: list[str] = []
        self._destroyed: list[str] = []
        self._systems = 0

    @property
    def left_out(self) -> list[str]:
        reasons = (
            ("Left out: {}. " + _HOW_BOOK_SHIPS_TRAVEL, self._unmatched),
            ("Left out, since the file does not hold the design: {}.", self._without_a_design),
            ("Left out as destroyed: {}.", self._destroyed),
        )
        return [reason.format(listed(names)) for reason, names in reasons if names]

    def ships(self, entries: list[Fields]) -> tuple[Ship, ...]:
        return tuple(filter(None, (self._ship(entry, n) for n, entry in enumerate(entries, 1))))

    def prototype(self, design: Fields) -> Ship:
        name = design.text("name") or design.text("type_label") or "Design"
        with naming("Design", name):
            return self._counted(
                Ship(name, read_design(design, None, prefixed(quoted(name), self._warn)).design)
            )

    def _ship(self, entry: Fields, position: int) -> Ship | None:
        with naming(f"Ship {position}", entry.get("name")):
            name = entry.text("name") or entry.text("table_id") or f"Ship {position}"
            if entry.text("status") == "destroyed":
                self._destroyed.append(quoted(name))
                return None
            warn = prefixed(quoted(name), self._warn)
            if not (fitted := self._fitted(entry, name, warn)):
                return None
            notes = "\n".join(filter(None, (entry.paragraphs("notes"), fitted.design.notes)))
            ship = Ship(name, replace(fitted.design, notes=notes[: limits.NOTES]))
            if entry.text("status") == "docked":
                warn("It is in dock in its campaign, and is brought in all the same.")
            ship = replace(ship, fate="hulk" if entry.text("status") == "hulk" else "")
            return self._counted(with_damage(ship, entry.child("damage"), fitted.places, warn))

    def _fitted(self, entry: Fields, name: str, warn: Warn) -> Fitted | None:
        design_id, loadout = entry.text("design_id"), entry.child("loadout") if entry.get("loadout") else None
        if fields := self._designs.get(design_id):
            design, places = read_design(fields, loadout, warn)
            return Fitted(
                replace(design, ship_class=_class_of(fields.text("name"), design.ship_class)), places
            )
        if not is_a_book_ship(design_id):
            self._without_a_design.append(quoted(name))
        elif match := self._book_ships.find(design_id):
            warn(
                f"It is a book ship, and has the design of {quoted(match.ship.name)} in {quoted(match.fleet)}."
            )
            if loadout:
                warn("Its own loadout cannot be matched to that design, and is not used.")
            return Fitted(match.ship.design, {})
        else:
            self._unmatched.append(f"{quoted(name)} ({book_name(design_id)})")
        return None

    def _counted(self, ship: Ship) -> Ship:
        self._systems += len(ship.design.systems)
        limits.systems_in("It has at least", self._systems)
        return ship


def _class_of(design_name: str, kind: str) -> str:
    return (design_name if kind.casefold() in design_name.casefold() else f"{design_name} {kind}").strip()[
        : limits.NAME
    ]
