"""A FleetManager design, with the fighters and salvos of one loadout."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from offcourse.files import validation
from offcourse.files.readers.fleetmanager.systems import read_systems, with_arcs
from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.values import Warn, whole_number
from offcourse.files.readers.writing.names import fighter_type
from offcourse.files.readers.writing.outfit import loaded_magazine
from offcourse.rules.model import limits
from offcourse.rules.model.design import (
    Design,
    Group,
    Layer,
    System,
    full_group,
    main_drive,
    usual_group,
    with_a_living_drive,
)
from offcourse.rules.model.editions import EDITIONS, FLEET_BOOK, Rules
from offcourse.rules.model.equipment import BERTHS
from offcourse.rules.model.mountings import in_turret
from offcourse.rules.model.words import counted

_RULESETS = {"fb": FLEET_BOOK, "ft2": EDITIONS["ft2"], "ftcd": EDITIONS["cd"], "ftpc": EDITIONS["pc"]}
_PULSER_MODES = {"L": "long-range", "M": "medium-range", "C": "short-range"}

Places = dict[str, list[int]]  # of the systems that each uid became


class Fitted(NamedTuple):
    design: Design
    places: Places


def rules_of(fields: Fields) -> Rules:
    return _RULESETS.get(fields.text("ruleset"), FLEET_BOOK)


def read_design(fields: Fields, loadout: Fields | None, warn: Warn) -> Fitted:
    """Without a loadout, it has the design's own."""
    rules, loadout = rules_of(fields), loadout or fields.child("default_loadout")
    entries = fields.children("systems", limits.SYSTEMS)
    _name_what_is_not_applied(fields, warn)
    flawed = any(entry.text("type") == "flawed_design" for entry in entries)
    entries = [entry for entry in entries if entry.text("type") != "flawed_design"]
    systems, places = _systems(entries, rules, warn)
    _load_magazines(systems, places, entries, loadout, warn)
    for pulser in loadout.children("pulsers", limits.SYSTEMS):
        for place in places.get(pulser.text("pulser"), []):
            if systems[place].kind == "pulser" and (mode := _PULSER_MODES.get(pulser.text("mode"))):
                systems[place] = replace(systems[place], traits=(mode,))
    thrust, advanced = fields.number("thrust", limits.THRUST), fields.flag("drive_advanced")
    if fields.flag("ftl"):
        systems.append(System("ftl", traits=("advanced",) if fields.flag("ftl_advanced") else ()))
    design = replace(
        _hull(fields, rules),
        ship_class=fields.text("type_label"),
        armour=_armour(fields),
        thrust=thrust,
        systems=(*systems, *main_drive(thrust, advanced or fields.text("race") == "kravak")),
        groups=_groups(systems, places, loadout, warn),
        points=fields.child("source").number("npv_book", limits.POINTS),
        notes=fields.paragraphs("notes"),
        stealth=fields.number("stealth_hull", 2),
        flawed=flawed,
    )
    validation.check_design(design := with_a_living_drive(design))
    return Fitted(design, places)


def _name_what_is_not_applied(fields: Fields, warn: Warn) -> None:
    special = {
        "streamlining": fields.text("streamlining") not in ("", "none"),
        "starbases": fields.text("hull_kind") in ("starbase", "section"),
    }
    for rule in filter(special.get, special):
        warn(f"Off Course does not apply the rules for {rule}.")


def _hull(fields: Fields, rules: Rules) -> Design:
    mass, merchant = fields.number("tmf", limits.MASS), fields.text("hull_kind") == "merchant"
    design = Design(fields.number("hull_boxes", limits.HULL), mass=mass, civilian=merchant)
    if rules.rows == "mass":
        design = replace(design, hull=design.hull or -(-mass // (4 if merchant else 2)))
        rows = design.hull_rows(rules)
        return replace(design, rows=len(rows), row_boxes=rows)
    if rules.edition in ("cd", "pc") and fields.flag("hull_advanced") and design.hull >= 4:
        return replace(design, rows=3)  # whatever “hull_rows” says
    return replace(design, rows=fields.number("hull_rows", limits.ROWS, least=1, default=4))


def _armour(fields: Fields) -> tuple[Layer, ...]:
    """Theirs is innermost first."""
    stated = fields.items("armour_layers", limits.LAYERS) or [fields.get("armour") or 0]
    boxes = filter(None, (whole_number(each, "“armour”", 0, limits.ARMOUR) for each in reversed(stated)))
    return tuple(Layer(0, each) if fields.flag("armour_regen") else Layer(each) for each in boxes)


def _systems(entries: list[Fields], rules: Rules, warn: Warn) -> tuple[list[System], Places]:
    read = [(entry, read_systems(entry, rules, warn)) for entry in entries]
    limits.within(sum(len(made) for _, made in read), "The number of systems", 0, limits.SYSTEMS)
    turrets = [(entry, made[0]) for entry, made in read if entry.text("type") == "turret"]
    mounted = {
        str(gun): (number, turret)
        for number, (entry, turret) in enumerate(turrets, 1)
        for gun in entry.items("mounts", limits.SYSTEMS)
    }
    systems: list[System] = []
    places: Places = {}
    for entry, made in read:
        places[entry.text("uid")] = list(range(len(systems), len(systems) + len(made)))
        if mount := mounted.get(entry.text("uid")):
            systems += [in_turret(system, *mount) for system in made]
        else:
            systems += [with_arcs(system, rules, warn) for system in made]
    return systems, places


def _load_magazines(
    systems: list[System], places: Places, entries: list[Fields], loadout: Fields, warn: Warn
) -> None:
    """A launcher that several magazines feed draws on any."""
    loads = {load.text("magazine"): load for load in loadout.children("magazines", limits.SYSTEMS)}
    magazines = [entry for entry in entries if entry.text("type") == "sm_magazine"]
    feeds = [set(map(str, entry.items("feeds", limits.SYSTEMS))) for entry in magazines]
    fed_by = Counter(launcher for launchers in feeds for launcher in launchers)
    for number, (entry, launchers) in enumerate(zip(magazines, feeds, strict=True), 1):
        if load := loads.get(entry.text("uid")):
            salvos = load.items("salvos", limits.RATING)
            magazine = loaded_magazine(len(salvos) - salvos.count("er"), salvos.count("er"), warn)
            if load.text("stages") == "2":
                magazine = replace(magazine, traits=(*magazine.traits, "two-stage"))
        else:
            magazine = System("magazine", entry.number("capacity", limits.RATING) // 2)
            warn(
                f"A magazine has no loadout, and is filled with {counted(magazine.rating, 'standard salvo')}."
            )
        for place in places[entry.text("uid")]:
            systems[place] = magazine
        for place in (place for uid in launchers if fed_by[uid] == 1 for place in places.get(uid, [])):
            systems[place] = replace(systems[place], magazine=number if len(magazines) > 1 else 0)


def _groups(systems: list[System], places: Places, loadout: Fields, warn: Warn) -> tuple[Group, ...]:
    free = {uid: [place for place in own if systems[place].kind in BERTHS] for uid, own in places.items()}
    wanted = [
        *(
            (entry.text("hangar"), _fighters(entry, warn))
            for entry in loadout.children("fighters", limits.GROUPS)
        ),
        *(
            (entry.text("carrier"), read_gunboats(entry))
            for entry in loadout.children("gunboats", limits.GROUPS)
        ),
    ]
    groups = [replace(group, berth=free[uid].pop(0) if free.get(uid) else None) for uid, group in wanted]
    for craft in loadout.children("craft", limits.GROUPS):
        free.pop(craft.text("hangar"), None)
        warn("A hangar carries small craft, which Off Course does not track. It is left empty.")
    if unloaded := [place for own in free.values() for place in own]:
        warn(f"Its loadout leaves room for {counted(len(unloaded), 'group')}, taken to be of the usual kind.")
    groups += [usual_group(systems[place], place) for place in unloaded]
    return tuple(sorted(groups, key=lambda group: limits.SYSTEMS if group.berth is None else group.berth))


def _fighters(entry: Fields, warn: Warn) -> Group:
    words = _words(*entry.items("extras", 10), entry.text("type"))
    if entry.get("swing"):
        warn("Off Course does not apply the rules for swing-role fighters.")
    return full_group(fighter_type(words) or words)


def read_gunboats(entry: Fields, *extras: str) -> Group:
    """Named as ftShipBuilder's are, such as `beam×4 plasma×2 gunboat`."""
    boats = Counter(map(_words, entry.items("types", 6) or [entry.text("type")]))
    types = [name if len(boats) == 1 else f"{name}×{n}" for name, n in boats.items()]
    ecm = entry.number("ecm", 3)
    words = [
        _words(*dict.fromkeys(map(str, (*extras, *entry.items("extras", 10))))),
        f"ecm-{ecm}" * bool(ecm),
        *types,
        "gunboat",
    ]
    return Group(" ".join(filter(None, words))[-limits.NAME :])


def _words(*names: object) -> str:
    return " ".join(re.findall(r"[a-z][a-z-]*", " ".join(map(str, names)).lower().replace("_", "-")))[
        :100
    ].strip()
