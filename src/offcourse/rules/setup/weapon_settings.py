"""What a ship can be set to: a pulser's range, a turret's arc, and fields that are switched on."""

from dataclasses import replace
from typing import Literal

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.events import SetByHand
from offcourse.rules.model import arcs
from offcourse.rules.model.design import Design, System
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import CLOAKED_VELOCITY, Ship
from offcourse.rules.model.words import counted, listed, quoted

Field = Literal["shroud", "cloak", "reflex", "ecm"]

_RANGES = {"short": "short-range", "medium": "medium-range", "long": "long-range"}
# By kind: each setting's word, and the trait that it gives.
SETTINGS = {
    "pulser": _RANGES,
    "torpedo": _RANGES,
    "fusion": {"flare": "flare-mode", "torpedo": "torpedo-mode"},
}
FIELDS: dict[Field, tuple[str, ...]] = {
    "shroud": ("shroud",),
    "cloak": ("cloak_device", "cloak_field"),
    "reflex": ("reflex",),
    "ecm": ("ecm",),
}
_NOTES = {"shroud": "shrouded", "reflex": "reflecting", "ecm": "jamming"}


def is_adjustable(system: System) -> bool:
    return system.kind in SETTINGS and (system.kind != "torpedo" or "variable" in system.traits)


def setting_of(system: System) -> str:
    """Empty until it has been set."""
    return next((word for word, trait in SETTINGS[system.kind].items() if trait in system.traits), "")


def with_setting(design: Design, places: list[int], setting: str) -> Design:
    systems = list(design.systems)
    for place in places:
        traits = SETTINGS[systems[place].kind]
        others = tuple(trait for trait in systems[place].traits if trait not in traits.values())
        systems[place] = replace(systems[place], traits=(traits[setting], *others))
    return replace(design, systems=tuple(systems))


def is_on(ship: Ship, field: Field) -> bool:
    return ship.cloaked if field == "cloak" else bool(getattr(ship.turn, _NOTES[field]))


def places_of(ship: Ship, field: Field) -> list[int]:
    """Only area ECM has to be switched."""
    places = ship.design.indexes(*FIELDS[field])
    return [at for at in places if field != "ecm" or "area" in ship.design.systems[at].traits]


@command("set weapon")
class SetWeapon:
    ship: ShipId
    kind: str
    setting: str
    place: int | None = None  # None for every one on the ship

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        systems, name = ship.design.systems, f"variable {self.kind}" if self.kind == "torpedo" else self.kind
        places = [
            at
            for at in ship.design.indexes(self.kind)
            if is_adjustable(systems[at]) and self.place in (None, at)
        ]
        if not places:
            raise Refusal(f"{ship.title} has no {name}.")
        if self.setting not in SETTINGS[self.kind]:
            raise Refusal(
                f"A {name} is set to {listed(SETTINGS[self.kind], 'or')}, not {quoted(self.setting)}."
            )
        changed = [
            at for at in places if setting_of(systems[at]) not in ("", self.setting) and action.turn > 1
        ]
        if changed and self.kind == "pulser":
            action.warn("A pulser is set before the battle, and stays so.")
        if changed and self.kind == "fusion":
            action.advise("A fusion array does not fire in the turn that its mode is changed.")
            ship = ship.noting(retuned=tuple(sorted({*ship.turn.retuned, *changed})))
        ship = action.put(replace(ship, design=with_setting(ship.design, places, self.setting)))
        action.tell(SetByHand(ship, counted(len(places), name), self.setting))


@command("set turret")
class PointTurret:
    ship: ShipId
    turret: int  # from 1
    arc: str

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        turrets = ship.design.indexes("turret")
        if not 1 <= self.turret <= len(turrets):
            raise Refusal(f"{ship.title} has {counted(len(turrets), 'turret')}, so no turret {self.turret}.")
        if self.arc not in arcs.SIX:
            raise Refusal(f"There is no arc {quoted(self.arc)}. The arcs are {listed(arcs.SIX)}.")
        _, turret, state = ship.fitting(turrets[self.turret - 1])
        if state != "working":
            action.warn(f"Turret {self.turret} of {ship.title} is out, and cannot turn.")
        if turret.arcs and self.arc not in turret.arcs:
            action.warn(f"Turret {self.turret} of {ship.title} turns only to {' '.join(turret.arcs)}.")
        systems = (
            replace(each, arcs=(self.arc,)) if each.turret == self.turret else each
            for each in ship.design.systems
        )
        ship = action.put(replace(ship, design=replace(ship.design, systems=tuple(systems))))
        action.tell(SetByHand(ship, f"turret {self.turret}", self.arc))


@command("set field")
class SwitchField:
    """A cloak lasts until it is switched off, and the rest for the turn."""

    ship: ShipId
    field: Field
    on: bool

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        name = {"reflex": "reflex field", "ecm": "area ECM"}.get(self.field, self.field)
        if self.on and not places_of(ship, self.field):
            raise Refusal(f"{ship.title} has no {name}.")
        if self.on and not ship.working(*FIELDS[self.field]):
            action.warn(f"{ship.title}'s {name} has been lost.")
        if self.on and ship.turn.used:
            action.warn(f"{ship.title} has fired this turn, which her {name} does not allow.")
        if self.field == "cloak":
            ship = replace(ship, cloaked=self.on)
            if ship.cloaked and not ship.in_her_cloak:
                action.advise(f"Above velocity {CLOAKED_VELOCITY}, her cloak hides nothing.")
        else:
            ship = ship.noting(**{_NOTES[self.field]: self.on})
        action.tell(SetByHand(action.put(ship), name, "on" if self.on else "off"))
