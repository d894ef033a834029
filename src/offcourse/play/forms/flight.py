"""The flight form: what each thing in flight attacks, and the point defence that meets it."""

from collections.abc import Iterator

from msgspec import Struct

from offcourse.play.forms import flight_words
from offcourse.play.forms.offers import Offer, Option, Target
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.forms.sheet_choices import for_a_group_in_flight
from offcourse.play.pending.board import Board, Flyer
from offcourse.play.requests.board import (
    AimFlyer,
    BoardRequest,
    ChooseEscort,
    Defend,
    SetBlast,
    SetRocketRange,
)
from offcourse.rules.combat.ordnance import ROCKET_BAND, ROCKET_REACH
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.model.ship import Ship

_HOW_IT_GOES = (
    "Dogfights and interceptions come first. Each attack is then a volley of its own, with its check. "
    "A gun that defends fires at no ship this turn."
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
    settings: list[Offer[BoardRequest]]  # of a marker
    blast: str  # what the settings are, if they are the ships in its blast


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


class FlightForm(Struct, frozen=True):
    flying: list[FlyerChoice]
    incoming: list[DefenceChoice]
    preview: Preview | None = None  # for the referee, who rolls them all
    command: RollAttacks | None = None


def flight_form(board: Board, actor: Actor) -> FlightForm:
    """Of another's flyer, it tells only what the table shows."""
    flying = [
        _flyer_choice(board, flyer, actor) for flyer in board.aims if actor.owns(board.ship(flyer.ship))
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
    aim, marker = board.aims[flyer], board.marker(flyer)
    warhead = marker and marker.warhead
    within = {"bolt": 6, "antimatter": 1}.get(warhead or "") if actor == REFEREE else None
    return FlyerChoice(
        AimFlyer(flyer, aim.target),
        board.ship(flyer.ship).side,
        flight_words.flyer_told(board, flyer),
        flight_words.strength_told(board, flyer)
        + f" · from {aim.range} MU" * (warhead == "rockets")
        + f" · {len(aim.also)} more in the blast" * bool(aim.also),
        board.has_fought(flyer),
        [
            Target(
                each,
                flight_words.target_told(board, each),
                board.ship(each).number if isinstance(each, int) else None,
            )
            for each in board.targets_for(flyer)
        ],
        [] if marker else for_a_group_in_flight(board.ship(flyer.ship), flyer.place),
        list(_ranges(board, flyer) if warhead == "rockets" else _ships_near(board, flyer) if within else ()),
        f"Other ships within {within} MU of the burst" if within else "",
    )


def _ranges(board: Board, flyer: Flyer) -> Iterator[Offer[BoardRequest]]:
    for reach in range(ROCKET_BAND, ROCKET_REACH + 1, ROCKET_BAND):
        is_chosen = reach == board.aims[flyer].range
        yield Offer(
            f"Launched from up to {reach} MU", SetRocketRange(flyer, reach), is_chosen, brief=f"{reach} MU"
        )


def _ships_near(board: Board, flyer: Flyer) -> Iterator[Offer[BoardRequest]]:
    aim = board.aims[flyer]
    for ship in (each for each in board.battle.ships if each.on_table and each.id != aim.target):
        switched = SetBlast(flyer, tuple(sorted({*aim.also} ^ {ship.id})))
        yield Offer(flight_words.ship_told(board, ship.id), switched, ship.id in aim.also, switch=True)


def _defence(board: Board, flyer: Flyer, target: Ship, actor: Actor) -> DefenceChoice:
    defence, name = (
        board.aims[flyer].defence,
        f"{flight_words.seen_from_afar(board, flyer)} attacks {target.title}",
    )
    escort = ChooseEscort(target.id, flyer, defence.escort)
    if not board.is_for_them_to_defend(flyer, actor):
        covered = "A friend is covering her, so the referee shares out the dice."
        return DefenceChoice(Defend(target.id, flyer, (0, 0, 0)), escort, name, [], [], covered)
    free, told = board.free_against(flyer), flight_words.defences_told(board, flyer)
    escorts = [
        Option(ship.id, flight_words.ship_told(board, ship.id))
        for ship in board.escorts_for(flyer)
        if actor.owns(ship)
    ]
    return DefenceChoice(
        Defend(target.id, flyer, defence.dice),
        escort,
        name,
        [DefenceDice(len(dice), words) for dice, words in zip(free, told, strict=True)],
        [Option(None, "No escort"), *escorts] if escorts else [],
        ""
        if any(free)
        else flight_words.undefended(target)
        if actor == REFEREE
        else "She has no point defence free.",
    )
