"""Point defence: what a ship has free, lending it to a friend, and rolling it."""

from dataclasses import dataclass
from typing import NamedTuple

from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.rolling_guns import reroll
from offcourse.rules.combat.shots.rows import BEAM_DIE, ON_A_SIX, Row, Scores, damage_die, lowest_score
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId
from offcourse.rules.engine.dice import Roll, Subject, failing_faces
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, tallied

ON_FIVE_OR_SIX = (0, 0, 0, 0, 1, 1)
DEDICATED = ("pds", "ads")
_GUNS_AS_PDS = ("pulser", "gatling", "particle", "meson", "phaser")
_IN_CLASS_1 = ("beam", "kgun", "emp")
_DICE_IN_A_PACK = 4


@dataclass(frozen=True, slots=True)
class Defence:
    """Dice that the target puts against one attack."""

    pds: int = 0
    beams: int = 0  # Beam-1s and their like, which then cannot fire at ships this turn
    scatter: int = 0  # scatterguns and grapeshot
    escort: ShipId | None = None  # the ship that supplies what the target lacks
    settled: bool = False  # somebody has chosen this, even if it is nothing

    @property
    def dice(self) -> tuple[int, int, int]:
        return self.pds, self.beams, self.scatter


class Quarry(NamedTuple):
    """What each sort of die scores against something in flight."""

    pds: Scores = BEAM_DIE[0]
    beams: Scores | None = ON_FIVE_OR_SIX  # None if they may not fire at it
    scatter: Scores = damage_die(6)
    rerolls: bool = True


SALVO = Quarry()
HEAVY_MISSILE = Quarry(ON_FIVE_OR_SIX, ON_A_SIX, rerolls=False)
MORE_THRUST_MISSILE = Quarry(ON_A_SIX, ON_A_SIX, rerolls=False)
PLASMA_BOLT = Quarry(ON_A_SIX, None, BEAM_DIE[0], rerolls=False)


class Ready(NamedTuple):
    """A system's place, once for each die that it has left, in the order that they are used."""

    pds: list[int]
    beams: list[int]
    scatter: list[int]


class Barrage(NamedTuple):
    """The systems that fire at one attack, each with its ship."""

    pds: list[tuple[Ship, int]]
    beams: list[tuple[Ship, int]]
    scatter: list[tuple[Ship, int]]


def ready_on(ship: Ship) -> Ready:
    if not ship.under_control or ship.turn.shrouded or ship.cloaked or ship.turn.reflecting:
        return Ready([], [], [])

    def unused(*kinds: str) -> list[int]:
        return [place for kind in kinds for place in ship.working(kind) if place not in ship.turn.used]

    ads = [*ship.turn.half_used, *sorted(unused("ads") * 2)]
    return Ready(
        [*unused("pds"), *ads, *unused(*_GUNS_AS_PDS)],
        [place for place in unused(*_IN_CLASS_1) if ship.design.systems[place].rating == 1],
        unused("scattergun", "grapeshot"),
    )


def can_lend(ship: Ship, always_needs_adfc: bool = False) -> Ready:
    """Beam-1s are never lent, and a scattergun needs no ADFC except in Cross Dimensions."""
    pds, _, scatter = ready_on(ship)
    if ship.working("adfc"):
        return Ready(pds, [], scatter)
    alone = [place for place in scatter if ship.design.systems[place].kind == "scattergun"]
    return Ready([], [], [] if always_needs_adfc else alone)


def take_up(action: Action, target: Ship, defence: Defence, quarry: Quarry) -> Barrage:
    """Choose the systems that fire, and mark them as used."""
    for dice in (defence.pds, defence.beams, defence.scatter):
        limits.within(dice, "Defence dice", 0, limits.SYSTEMS)
    own = ready_on(target)
    if defence.beams and quarry.beams is None:
        action.warn("A Beam-1 cannot fire at a plasma bolt, so none is rolled.")
    wanted = (defence.pds, defence.beams if quarry.beams else 0, defence.scatter)
    _warn_if_idle(action, target, defence, own._replace(beams=[]))
    barrage = Barrage(*([(target, place) for place in free[:n]] for free, n in zip(own, wanted, strict=True)))
    if defence.escort is not None:
        _borrow(action, target, defence, barrage)
    if len(barrage.pds) < defence.pds:
        more = (
            "more must come from a ship with ADFC"
            if defence.escort is None
            else "her escort has too few more"
        )
        action.warn(f"{target.title} has {len(own.pds)} PDS free; {more}.")
    if len(barrage.beams) < wanted[1]:
        action.warn(f"{target.title} has {len(own.beams)} Beam-1 free.")
    if len(barrage.scatter) < defence.scatter:
        action.warn(f"Only {counted(len(barrage.scatter), 'scattergun')} can defend {target.title}.")
    for ship, place in (*barrage.pds, *barrage.beams, *barrage.scatter):
        _mark_used(action, action.ship(ship.id), place)
    return barrage


def _warn_if_idle(action: Action, target: Ship, defence: Defence, own: Ready) -> None:
    if defence == Defence() and (idle := dict.fromkeys((*own.pds, *own.scatter))):
        names = tallied(target.design.systems[place].name for place in idle)
        words = listed([f"“pds {len(own.pds)}”"] * bool(own.pds) + ["“scatter 1”"] * bool(own.scatter), "or")
        action.warn(
            f"No point defence is rolled, though {target.title} has {names} free. Add {words} to use it."
        )


def _borrow(action: Action, target: Ship, defence: Defence, barrage: Barrage) -> None:
    escort = action.afloat(defence.escort or 0)
    if escort.id == target.id:
        raise Refusal(f"{target.title} cannot be her own escort.")
    ready, allowed = ready_on(escort), can_lend(escort, action.rules.book.aliens == "cd")
    pds, scatter = (
        ready.pds[: defence.pds - len(barrage.pds)],
        ready.scatter[: defence.scatter - len(barrage.scatter)],
    )
    barrage.pds.extend((escort, place) for place in pds)
    barrage.scatter.extend((escort, place) for place in scatter)
    if not {*pds, *scatter} <= {*allowed.pds, *allowed.scatter}:
        action.warn(f"{escort.title} has no working ADFC to cover {target.title} with.")
    elif pds:
        _use_adfc(action, escort, target)


def _use_adfc(action: Action, escort: Ship, target: Ship) -> None:
    covering, controls = {*escort.turn.covering, target.id}, escort.working("adfc")
    if len(covering) > len(controls) and all(
        "advanced" not in escort.design.systems[at].traits for at in controls
    ):
        action.warn(f"{escort.title} has {len(controls)} ADFC for {len(covering)} friends.")
    if escort.turn.launched or escort.jump_turn:
        action.warn(
            f"{escort.title} cannot use ADFC in a turn of launching, recovering or warming up her FTL."
        )
    action.put(escort.noting(covering=tuple(sorted(covering))))


def _mark_used(action: Action, ship: Ship, place: int) -> None:
    system = ship.design.systems[place]
    if system.kind == "ads":
        ship = ship.noting(half_used=tuple(sorted({*ship.turn.half_used} ^ {place})))
    if system.kind in (*_GUNS_AS_PDS, "ads") and len(system.arcs) < len(arcs.SIX):
        action.warn(
            f"{ship.title}'s {system.title(action.rules)} defends only in its own arcs: check the table."
        )
    action.put(discharge(action, ship, place))


def shoot_down(
    action: Action, target: Ship, defence: Defence, barrage: Barrage, quarry: Quarry
) -> tuple[int, list[Hit]]:
    """The kills, and what a friend's scatterguns do to the ship that they cover."""
    pds = Row(quarry.pds, BEAM_DIE[0])
    kills = kills_by(action, Roll.by(target, Purpose.PDS, defence.pds), pds, quarry.rerolls)
    if quarry.beams:
        once = sum(_never_rerolls(action, *each) for each in barrage.beams)
        for dice, rerolls in ((defence.beams - once, quarry.rerolls), (once, False)):
            roll = Roll.by(target, Purpose.BEAM_1, dice)
            kills += kills_by(action, roll, Row(quarry.beams, ON_FIVE_OR_SIX), rerolls)
    guns = [*barrage.scatter, *[(target, None)] * (defence.scatter - len(barrage.scatter))]
    as_pds = action.rules.book.aliens == "cd"
    single = [
        ship
        for ship, at in guns
        if not as_pds and (at is None or ship.design.systems[at].kind != "grapeshot")
    ]
    faces = action.dice.faces(Roll.by(target, Purpose.SCATTERGUNS, len(single)))
    packs = Roll.by(target, Purpose.SCATTERGUNS, _DICE_IN_A_PACK * (len(guns) - len(single)))
    kills += sum(quarry.scatter[face - 1] for face in faces) + kills_by(action, packs, pds, quarry.rerolls)
    return kills, [
        Hit(1) for ship, face in zip(single, faces, strict=True) if face == 1 and ship.id != target.id
    ]


def _never_rerolls(action: Action, ship: Ship, place: int) -> bool:
    kind = ship.design.systems[place].kind
    return kind == "emp" or (kind == "kgun" and action.rules.book.aliens == "fb2")


def kills_by(action: Action, roll: Roll, row: Row, rerolls: bool = True) -> int:
    lowest = lowest_score(row.first)
    faces = action.dice.faces(
        roll._replace(scores_on=lowest, hint=f"kills on {failing_faces(lowest, low=False)}")
    )
    sixes = faces.count(6) if rerolls and action.rules.rerolls == "on" else 0
    whose = Subject(roll.ship, detail=f"{roll.purpose.value} {roll.subject(0).detail}".strip())
    more = reroll(action.dice, roll.roller, sixes, row.again, roll.ship, whose)
    return sum(row.first[face - 1] for face in faces) + sum(more)
