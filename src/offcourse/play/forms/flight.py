"""The flight form: what each thing in flight attacks, and the point defence that meets it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from msgspec import Struct

from offcourse.play.forms import flight_words
from offcourse.play.forms.offers import Offer, Option, Target
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.forms.sheet_choices import for_a_group_in_flight
from offcourse.play.pending.board import Board
from offcourse.play.requests.board import (
    AimFlyer,
    BoardRequest,
    ChooseEscort,
    Defend,
    SetBlast,
    SetRange,
    ShareKills,
)
from offcourse.rules.combat.dice_at_range import STEALTH
from offcourse.rules.combat.flight import fighter_types, gunboats
from offcourse.rules.combat.flight.defences import Barrage
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import ROCKET_BAND, ROCKET_REACH, Caught
from offcourse.rules.combat.flight.strikes import RollAttacks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed

T = TypeVar("T")
_HOW_IT_GOES = (
    "Dogfights and interceptions come first, and then all the point defence. "
    "Each attack is then a volley of its own, with its check."
)


class FlyerChoice(Struct, frozen=True):
    """One of the viewer's own groups or markers."""

    aim: AimFlyer  # as it stands. It is sent with another target
    side: str
    name: str
    strength: str
    has_fought: bool
    targets: list[Target]
    commands: list[Offer[Command]]  # what a group can do besides attacking
    settings: list[Offer[BoardRequest]]  # its range, its blast, or how it shares its kills
    blast: str  # what the settings are, if they are what is in its blast
    more: str  # the label of a menu that holds the commands and the settings


class DefenceDice(Struct, frozen=True):
    free: int
    told: str


class DefenceChoice(Struct, frozen=True):
    """An attack on one of the viewer's own ships."""

    defend: Defend  # as it stands. It is sent with other dice
    escort: ChooseEscort  # likewise
    name: str
    dice: list[DefenceDice]  # of each sort
    escorts: list[Option]
    undefended: str  # why there are no dice to choose, if there are none
    guns: list[Offer[Defend]] = []  # each of hers that could defend, ticked if it does
    cost: str = ""  # in guns


class FlightForm(Struct, frozen=True):
    flying: list[FlyerChoice]
    incoming: list[DefenceChoice]
    preview: Preview | None = None  # for the referee, who rolls them all
    command: RollAttacks | None = None


def flight_form(board: Board, actor: Actor) -> FlightForm:
    """Of another's flyer, it tells only what the table shows."""
    flying = [
        _flyer_choice(board, flyer, actor)
        for flyer in board.aims
        if actor.owns(board.battle.ship(flyer.ship))
    ]
    attacked = ((flyer, board.ship_attacked_by(flyer)) for flyer in board.aims)
    incoming = [_defence(board, flyer, ship, actor) for flyer, ship in attacked if ship and actor.owns(ship)]
    if actor != REFEREE:
        return FlightForm(flying, incoming)
    if (command := board.command()).attacks:
        return FlightForm(flying, incoming, Preview(_HOW_IT_GOES, tuple(board.warnings())), command)
    wanted = (
        "Choose what each one attacks. Point defence is then shared out, and you can change it."
        if flying
        else "Nothing is in flight. Launch some fighters or missiles."
    )
    return FlightForm(flying, incoming, Preview.of(Unfinished(wanted)))


def _flyer_choice(board: Board, flyer: Flyer, actor: Actor) -> FlyerChoice:
    aim, marker, foes = board.aims[flyer], board.marker(flyer), board.foes_of(flyer)
    warhead = marker and marker.warhead
    within = {"bolt": 6, "antimatter": 1}.get(warhead or "") if actor == REFEREE else None
    ranges = list(_ranges(board, flyer, actor))
    in_the_blast = [f"ship {board.battle.ship(each).number}" for each in aim.also]
    in_the_blast += [counted(len(aim.caught), "group")] * bool(aim.caught)
    shares = len(foes) > 1 and board.shares_kills(flyer)
    sharing = Offer[BoardRequest](
        f"Share its kills among its {len(foes)} foes", ShareKills(flyer, not shares), shares, switch=True
    )
    return FlyerChoice(
        AimFlyer(flyer, board.target_of(flyer)),
        board.battle.ship(flyer.ship).side,
        flight_words.flyer_told(board, flyer),
        flight_words.strength_told(board, flyer)
        + (f" · from {aim.range:g} MU" if ranges and aim.range is not None else " · range?" * bool(ranges))
        + f" · catches {listed(in_the_blast)} too" * bool(in_the_blast)
        + (" · shares its kills" if shares else " · all its kills on one") * (len(foes) > 1),
        board.has_fought(flyer),
        [
            Target(
                each,
                flight_words.target_told(board, each),
                board.battle.ship(each).number if isinstance(each, int) else None,
            )
            for each in board.targets_for(flyer)
        ],
        [] if marker else for_a_group_in_flight(board.battle.ship(flyer.ship), flyer.place),
        [*ranges, *(_near_the_burst(board, flyer) if within else ()), *[sharing] * (len(foes) > 1)],
        f"Also within {within} MU of the burst" if within else "",
        "Blast…" if within else "Range…" if ranges else "Kills…" if len(foes) > 1 else "More…",
    )


def _ranges(board: Board, flyer: Flyer, actor: Actor) -> Iterator[Offer[BoardRequest]]:
    """The target's stealth shortens a rocket's bands, but only the referee may know of it."""
    ship, marker, target = board.battle.ship(flyer.ship), board.marker(flyer), board.ship_attacked_by(flyer)
    reaches: Iterable[int] = ()
    if marker and marker.warhead == "rockets":
        stealth = target.stealth(board.battle.rules) if target else 0
        bands = (int(ROCKET_BAND * each) for each in (STEALTH[stealth:][:1] if actor == REFEREE else STEALTH))
        reaches = sorted({band * n for band in bands for n in range(1, ROCKET_REACH // ROCKET_BAND + 1)})
    elif not marker and fighter_types.minds_the_range(
        ship.design.groups[flyer.place], ship.flights[flyer.place]
    ):
        reaches = gunboats.RANGES
    for reach in reaches:
        is_chosen = reach == board.aims[flyer].range
        yield Offer(f"From up to {reach} MU", SetRange(flyer, reach), is_chosen, brief=f"{reach} MU")


def _near_the_burst(board: Board, flyer: Flyer) -> Iterator[Offer[BoardRequest]]:
    aim, marker = board.aims[flyer], board.marker(flyer)
    for ship in (each for each in board.battle.ships if each.on_table and each.id != aim.target):
        switched = SetBlast(flyer, _switched(aim.also, ship.id), aim.caught)
        yield Offer(flight_words.ship_told(board, ship.id), switched, ship.id in aim.also, switch=True)
    for group in (
        each for each in board.aims if each.kind == "group" and marker and marker.warhead == "bolt"
    ):
        caught = Caught(group.ship, group.place)
        switched = SetBlast(flyer, aim.also, _switched(aim.caught, caught))
        yield Offer(flight_words.flyer_told(board, group), switched, caught in aim.caught, switch=True)


def _switched(chosen: tuple[T, ...], one: T) -> tuple[T, ...]:
    return tuple(each for each in chosen if each != one) if one in chosen else (*chosen, one)


def _defence(board: Board, flyer: Flyer, target: Ship, actor: Actor) -> DefenceChoice:
    defence, name = (
        board.aims[flyer].defence,
        f"{flight_words.seen_from_afar(board, flyer)} attacks {target.title}",
    )
    escort = ChooseEscort(target.id, flyer, defence.escort)
    if not board.is_for_them_to_defend(flyer, actor):
        covered = "A friend is covering her, so the referee shares out the dice."
        return DefenceChoice(Defend(target.id, flyer, (0, 0, 0)), escort, name, [], [], covered)
    free, barrage = board.left_for(flyer), board.barrages.get(flyer, Barrage([], [], []))
    escorts = [
        Option(ship.id, flight_words.ship_told(board, ship.id))
        for ship in board.escorts_for(flyer)
        if actor.owns(ship)
    ]
    defend = Defend(target.id, flyer, defence.dice, defence.guns)
    return DefenceChoice(
        defend,
        escort,
        name,
        [DefenceDice(*each) for each in zip(free.dice, flight_words.defences_told(free), strict=True)],
        [Option(None, "No escort"), *escorts] if escorts else [],
        "" if any(free) else flight_words.undefended(board, flyer, target),
        list(_guns(defend, barrage, free, board.battle.rules)),
        flight_words.cost_told(barrage, target, board.battle),
    )


def _guns(defend: Defend, barrage: Barrage, free: Barrage, rules: Rules) -> Iterator[Offer[Defend]]:
    """Ticking one adds its die. There is nothing to choose among guns that are all alike."""
    hers = [(sort, gun) for sort in (0, 1) for gun in free[sort] if gun.is_a_gun and gun.ship == defend.ship]
    firing = tuple(gun.place for gun in barrage.all if gun.is_a_gun and gun.ship == defend.ship)
    for sort, gun in (
        sorted(hers, key=lambda each: each[1].place) if len({g.system for _, g in hers}) > 1 else ()
    ):
        is_firing = gun.place in firing
        pds, beams, scatter = (
            n + (at == sort) * (-1 if is_firing else 1) for at, n in enumerate(defend.dice)
        )
        if (pds, beams)[sort] <= free.dice[sort]:
            chosen = replace(defend, dice=(pds, beams, scatter), guns=_switched(firing, gun.place))
            yield Offer(gun.system.title(rules), chosen, is_firing, switch=True)
