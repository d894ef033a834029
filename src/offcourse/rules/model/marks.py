"""What is marked on a ship's sheet, and stays from turn to turn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Check:
    """A threshold check that is owed."""

    first_row: int
    last_row: int
    target: int  # systems fail on this or more; the low editions mirror it when rolling
    gathering: bool = False  # waits for the end of the phase, and grows with further damage
    by_boarders: bool = False  # alone, so that it kills no marines


@dataclass(frozen=True, slots=True)
class Boarder:
    """A unit that has come aboard from another ship, which may be a friend."""

    ship: int
    came: int  # the turn


@dataclass(frozen=True, slots=True)
class Flight:
    """A fighter group in play."""

    strength: int
    endurance: int
    berth: int | None  # None when launched
    ready: int = 0  # turns until it has re-armed; -1 for never
    loosed: bool = False  # its torpedoes, MKPs or missiles are gone
    boats_lost: tuple[int, ...] = ()  # from a mixed squadron, by their places in it


@dataclass(frozen=True, slots=True)
class Damage:
    """Everything crossed off the sheet. Systems are named by their index in the design."""

    hull: int = 0
    armour: tuple[int, ...] = ()  # boxes lost per layer; missing layers have lost none
    armour_dead: tuple[int, ...] = ()  # of those, regenerative boxes that will not return
    damaged: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    spent: tuple[int, ...] = ()
    wrecked: tuple[int, ...] = ()  # lost, and beyond repair
    scarred: tuple[int, ...] = ()  # a lost drive, one of whose two hits is beyond repair
    expended: tuple[int, ...] = ()  # a magazine's index, once for each shot taken from it
    flights: tuple[Flight, ...] = ()  # empty until a group is touched
    checks: tuple[Check, ...] = ()  # oldest first
    bridge_turns: int = 0  # ends of turn until control returns; 0 when there is no countdown
    life_turns: int = 0  # ends of turn until life support fails
    core_strain: int = 0  # ends of turn that an abandoned core has survived
    charge: int = 0  # of its wave gun
    factors_lost: int = 0  # in boarding contests
    parties_away: int = 0  # sent to board other ships
    consumed: int = 0  # biomass that she has spent, from the far end of the hull
