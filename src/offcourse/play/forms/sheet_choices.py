"""What a click on a ship's sheet means, and what its menus offer."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from offcourse.play.forms.offers import Offer
from offcourse.rules.bogeys import Hide, Unmask
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.flight import fighters
from offcourse.rules.combat.flight.sorties import Dash
from offcourse.rules.combat.special_effects import EMP_REACHES, ChargeWaveGun, SpendEmp
from offcourse.rules.damage.armour import Hit, absorb
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.volley import FinishRow
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import together
from offcourse.rules.model import arcs
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Movement, Rules
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE, Fate, Ship, State
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.rules.savasku.biomass import SetConsumed
from offcourse.rules.setup import by_hand
from offcourse.rules.setup.roster import RemoveShips
from offcourse.rules.setup.weapon_settings import (
    FIELDS,
    SETTINGS,
    PointTurret,
    SetWeapon,
    SwitchField,
    is_adjustable,
    is_on,
    places_of,
    setting_of,
)
from offcourse.rules.turn.departures import Capture, JumpTooClose, SetFate
from offcourse.rules.turn.reserves import Arrive
from offcourse.rules.turn.upkeep import DumpCore

_FATES: dict[str, Fate] = {
    "In the fight": "",
    "Left the table": "left",
    "Jumped out": "jumped",
    "Escaped": "escaped",
    "Surrendered": "surrendered",
    "Abandoned": "abandoned",
}
_MOVEMENTS: dict[str, Movement | None] = {
    "Moves as the battle does": None,
    "Always cinematic": "cinematic",
    "Always vector": "vector",
}
_FIELD_LABELS = {
    "shroud": "Shrouded this turn",
    "cloak": "Cloaked",
    "reflex": "Reflex field on this turn",
    "ecm": "Area ECM on this turn",
}
_MOST_SHOTS_OFFERED = 12


def box_clicked(ship: Ship, box: int, layer: int | None) -> Command:
    """Boxes go in order: a click crosses off up to this one, or gives back from this one on."""
    if layer is None and box >= ship.hull_unspent:
        return SetConsumed(ship.id, ship.design.hull - box - 1)
    if layer is None:
        return by_hand.SetHull(ship.id, box if box < ship.damage.hull else box + 1)
    left, boxes = list(ship.armour_left), ship.design.armour[layer].boxes
    left[layer] = boxes - (box if box < boxes - left[layer] else box + 1)
    return by_hand.SetArmour(ship.id, tuple(left))


def damage_to_reach(
    ship: Ship, box: int, layer: int | None, like: Hit, others: Sequence[Hit], rules: Rules
) -> int:
    """The least that a hit of this kind must do, beside the others, to take this box. 0 if it need not, or cannot."""

    def takes_it(amount: int) -> bool:
        armour, through = absorb(ship.armour_left, [*others, replace(like, amount=amount)], rules)
        lost = (
            ship.damage.hull + through if layer is None else ship.design.armour[layer].boxes - armour[layer]
        )
        return lost > box

    amounts = range(2 * (sum(ship.armour_left) + ship.hull_left) + 1)
    return bisect_left(amounts, True, key=takes_it) % len(amounts)


def system_clicked(ship: Ship, place: int) -> Command:
    state: State = ship.state_after_failure(place) if ship.fitting(place).live else "working"
    return by_hand.SetSystem(ship.id, place, state)


def for_system(ship: Ship, place: int) -> list[list[Offer[Command]]]:
    _, system, state = ship.fitting(place)
    sort, wrecked = system.sort, place in ship.damage.wrecked
    uses: list[Offer[Command]] = (
        [Offer("Launch or fire it", UseSystem(ship.id, place))]
        if sort.role != "system" or sort.one_shot
        else []
    )
    if place == POWER_CORE:
        uses.append(Offer("Dump the core", DumpCore(ship.id)))
    states: list[State] = ["working", "damaged", "lost"] if system.kind == "drive" else ["working", "lost"]
    states += ["spent"] if sort.one_shot else []
    marks: list[Offer[Command]] = [
        Offer(each.capitalize(), by_hand.SetSystem(ship.id, place, each), each == state and not wrecked)
        for each in states
    ]
    marks.append(Offer("Beyond repair", by_hand.SetSystem(ship.id, place, "lost", wrecked=True), wrecked))
    counts: list[Offer[Command]] = []
    if sort.rating == "shots":
        left = ship.shots_left(place)
        near = range(max(0, left - _MOST_SHOTS_OFFERED), min(system.rating, left + _MOST_SHOTS_OFFERED) + 1)
        counts = [Offer(f"{n} left", by_hand.SetShots(ship.id, place, n), n == left) for n in reversed(near)]
    elif place in (BRIDGE, LIFE_SUPPORT):
        counts = [Offer(f"Countdown {n}", by_hand.SetCountdown(ship.id, place, n)) for n in range(1, 7)]
    if ship.emp_hits_left and system.kind in EMP_REACHES:
        uses.append(Offer(f"Spend an EMP hit on it ({ship.emp_hits_left} left)", SpendEmp(ship.id, (place,))))
    if system.kind == "wave":
        uses.append(Offer(f"Charge it (now {ship.damage.charge})", ChargeWaveGun(ship.id)))
    return [uses, _settings_of(ship, place), marks, counts]


def _settings_of(ship: Ship, place: int) -> list[Offer[Command]]:
    system = ship.fitting(place).system
    if is_adjustable(system):
        return [
            Offer(f"Set to {each}", SetWeapon(ship.id, system.kind, each, place), each == setting_of(system))
            for each in SETTINGS[system.kind]
        ]
    turrets = ship.design.indexes("turret")
    number = turrets.index(place) + 1 if place in turrets else system.turret
    if 0 < number <= len(turrets):
        now = next((gun.arcs for gun in ship.design.systems if gun.turret == number), ())
        reach = ship.design.systems[turrets[number - 1]].arcs or arcs.SIX
        return [
            Offer(f"Point the turret {arc}", PointTurret(ship.id, number, arc), now == (arc,))
            for arc in reach
        ]
    return _fields([ship], system.kind)


def _fields(ships: Sequence[Ship], kind: str | None = None) -> list[Offer[Command]]:
    offers = []
    for field, kinds in FIELDS.items():
        if (fitted := [ship for ship in ships if places_of(ship, field) and not ship.destroyed]) and kind in (
            None,
            *kinds,
        ):
            on = is_on(fitted[0], field)
            switches = together(SwitchField(ship.id, field, not on) for ship in fitted)
            offers.append(Offer(_FIELD_LABELS[field], switches, on, switch=True))
    return offers


def _pulsers(ships: Sequence[Ship]) -> list[Offer[Command]]:
    fitted = [ship for ship in ships if ship.design.indexes("pulser")]
    now = {
        setting_of(ship.design.systems[place]) for ship in fitted for place in ship.design.indexes("pulser")
    }
    return [
        Offer(
            f"All pulsers: {each}",
            together(SetWeapon(ship.id, "pulser", each) for ship in fitted),
            now == {each},
        )
        for each in SETTINGS["pulser"]
        if fitted
    ]


def for_a_group_in_flight(ship: Ship, group: int) -> list[Offer[Command]]:
    return [
        Offer("Recover", fighters.Recover(ship.id, (group,))),
        Offer("Secondary move, for 1 endurance", Dash(ship.id, group, "move"), brief="Move again"),
        Offer("Evade ships' guns, for 1 endurance", Dash(ship.id, group, "evade"), brief="Evade"),
    ]


def for_group(ship: Ship, group: int) -> list[list[Offer[Command]]]:
    flight, design = ship.flights[group], ship.design.groups[group]
    deck = for_a_group_in_flight(ship, group)
    if flight.berth is not None:
        deck = [
            Offer("Launch", fighters.Launch(ship.id, (group,))),
            Offer("Roll to re-arm", fighters.Rearm(ship.id, group)),
        ]
    return [
        deck,
        [
            Offer(f"Strength {n}", fighters.SetGroup(ship.id, group, strength=n), n == flight.strength)
            for n in range(min(design.size, 12), -1, -1)
        ],
        [
            Offer(f"Endurance {n}", fighters.SetGroup(ship.id, group, endurance=n), n == flight.endurance)
            for n in range(design.endurance, -1, -1)
        ],
    ]


def hand_overs(ships: Sequence[Ship], battle: Battle) -> list[Offer[Command]]:
    """To each player on the first ship's side."""
    players = sorted({ship.player for ship in battle.ships_of(ships[0].side)} - {""})
    return [
        Offer(
            player[:40],
            together(by_hand.SetName(ship.id, "player", player) for ship in ships),
            player == ships[0].player,
        )
        for player in players
    ]


def _captures(ships: Sequence[Ship], battle: Battle) -> list[Offer[Command]]:
    """By each of the first ship's enemies."""
    first = ships[0]
    return [
        Offer(
            f"Captured by {side.name[:40]}",
            together(Capture(ship.id, side.name) for ship in ships if not ship.destroyed),
            first.fate == "captured" and first.captor == battle.side_index(side.name),
        )
        for side in battle.sides_in_play
        if not first.destroyed and not battle.are_allies(side.name, first.side)
    ]


def for_secrecy(ships: Sequence[Ship]) -> list[Offer[Command]]:
    """Those that apply to any of these."""
    afloat = [ship for ship in ships if not ship.destroyed]
    offers: dict[str, list[Command]] = {
        "Bring her in now": [Arrive(ship.id) for ship in afloat if ship.in_reserve],
        "Show what she is": [Unmask(ship.id) for ship in afloat if ship.hidden],
        "Hide her as a bogey": [Hide(ship.id) for ship in afloat if ship.dummy or not ship.hidden],
        "Make her a dummy": [Hide(ship.id, as_a_dummy=True) for ship in afloat if not ship.dummy],
    }
    return [Offer(label, together(commands)) for label, commands in offers.items() if commands]


def _rows(ship: Ship, rules: Rules) -> list[Offer[Command]]:
    """For players who keep their own sheets."""
    rows = range(ship.rows_gone(rules) + 1, len(ship.design.hull_rows(rules)))
    return [Offer(f"Her paper sheet has finished row {row}", FinishRow(ship.id, row)) for row in rows]


def for_ships(ships: Sequence[Ship], battle: Battle) -> list[list[Offer[Command]]]:
    """Ticks show the first ship, and a choice applies to them all."""
    first, ids, rules = ships[0], tuple(ship.id for ship in ships), battle.rules

    def each(command: Callable[[int], Command]) -> Command:
        return together(map(command, ids))

    def flag(label: str, what: Literal["fired", "rolled", "exempt"], on: bool) -> Offer[Command]:
        return Offer(label, each(lambda ship_id: by_hand.SetFlag(ship_id, what, not on)), on, switch=True)

    afloat = tuple(ship.id for ship in ships if not ship.destroyed)
    acts: list[Offer[Command]] = [
        Offer("Move now", MoveShips(afloat)),
        Offer("Warm up the FTL drive", GiveOrder(afloat, "FTL")),
    ]
    if len(ships) == 1:
        acts += [Offer("Jump within 6 MU of something", JumpTooClose(first.id))]
        acts += [Offer("Roll her waiting check", RollChecks(first.id))] if first.damage.checks else []
        acts += [Offer("Dump the power core", DumpCore(first.id))] if POWER_CORE in first.damage.lost else []
        if first.flights:
            acts += [
                Offer("Launch all fighters", fighters.Launch(first.id)),
                Offer("Recover all fighters", fighters.Recover(first.id)),
            ]
    return [
        [flag("Has fired", "fired", first.turn.fired), flag("Rolled over", "rolled", first.rolled)],
        _fields(ships),
        _pulsers(ships),
        acts if afloat else [],
        _rows(first, rules) if len(ships) == 1 else [],
        [
            Offer(label, together(SetFate(n, fate) for n in afloat), fate == first.fate)
            for label, fate in _FATES.items()
            if afloat
        ]
        + _captures(ships, battle),
        [
            Offer(label, together(by_hand.SetMovement(n, way) for n in ids), way == first.movement)
            for label, way in _MOVEMENTS.items()
        ],
        [flag("Fixed base: never knocked", "exempt", first.exempt)] if rules.knocked != "off" else [],
        [Offer("Remove from the battle", RemoveShips(ids))],
    ]
