"""The entries for the board, such as `7 group 1,2 target 22`, and the words that name what is in flight."""

from collections.abc import Sequence

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import clauses, group_number, parse_range
from offcourse.play.notation.lookup import CannotBeTyped, find_ship, first_reading, ship_text
from offcourse.play.requests.board import AimSeveral
from offcourse.rules.combat.flight import markers
from offcourse.rules.combat.flight.fighters import flight_of
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import Caught
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, quoted


def marker_place(ship: Ship, number: str) -> int:
    places, n = markers.numbered(ship), whole_number(number, "A marker's number", 1, limits.SYSTEMS)
    if n > len(places):
        raise Refusal(
            f"{ship.title} has launched {counted(len(places), 'marker')} this turn, so no marker {n}."
        )
    return places[n - 1]


def marker_number(ship: Ship, place: int) -> int:
    if place not in (places := markers.numbered(ship)):
        raise CannotBeTyped
    return places.index(place) + 1


def flyers_of(ship: Ship, kind: str, numbers: str) -> tuple[Flyer, ...]:
    if kind == "marker":
        return tuple(
            dict.fromkeys(Flyer(ship.id, "marker", marker_place(ship, n)) for n in numbers.split(","))
        )
    groups = list(dict.fromkeys(map(group_number, numbers.split(","))))
    for group in groups:
        flight_of(ship, group, alive=False)
    return tuple(Flyer(ship.id, "group", group) for group in groups)


def read_flyers(battle: Battle, words: Sequence[str]) -> tuple[Flyer, ...]:
    """`7 group 1,2` or `27 marker 1`."""
    match [word.casefold() for word in words]:
        case [_, *_, "group" | "marker" as kind, numbers]:
            return flyers_of(find_ship(battle, " ".join(words[:-2])), kind, numbers)
    raise Refusal(f"{quoted(' '.join(words))} is nothing in flight, such as 7 group 1 or 27 marker 1.")


def flyers_text(battle: Battle, flyers: Sequence[Flyer]) -> str:
    """They are all of one ship, and of one kind."""
    ship, kind, _ = flyers[0]
    numbers = (
        place + 1 if kind == "group" else marker_number(battle.ship(ship), place) for *_, place in flyers
    )
    return f"{ship_text(battle, ship)} {kind} {','.join(map(str, numbers))}"


def in_the_blast(battle: Battle, text: str | None) -> tuple[tuple[int, ...], tuple[Caught, ...]]:
    """The ships and the groups in `4, 5, 7 group 1`."""
    named = [each.split() for each in text.split(",")] if text is not None else []
    groups = [words for words in named if [word.casefold() for word in words[-2:-1]] == ["group"]]
    return (
        tuple(find_ship(battle, " ".join(words)).id for words in named if words not in groups),
        tuple(Caught(each.ship, each.place) for words in groups for each in read_flyers(battle, words)),
    )


def blast_text(battle: Battle, also: Sequence[int], caught: Sequence[Caught]) -> str:
    groups = (flyers_text(battle, [Flyer(each.carrier, "group", each.group)]) for each in caught)
    named = ",".join([*(ship_text(battle, ship) for ship in also), *groups])
    return named and f" also {named}"


def aim(battle: Battle, flyers: tuple[Flyer, ...], words: list[str]) -> AimSeveral:
    """`words` follow `target`."""
    parts = clauses(words, "range", "also")
    if not parts[""]:
        raise Refusal("Name the target, as in 7 group 1 target 22, or target none.")
    target: int | Flyer | None = None
    if parts[""].casefold() != "none":
        target = first_reading(battle, parts[""].split(), lambda ships, rest: _target(battle, ships, rest))
    distance = parse_range(parts["range"]) if "range" in parts else None
    return AimSeveral(flyers, target, distance, *in_the_blast(battle, parts.get("also")))


def _target(battle: Battle, ships: list[Ship], words: list[str]) -> int | Flyer:
    named = read_flyers(battle, [ship_text(battle, ships[0].id), *words]) if words else (ships[0].id,)
    if len(ships) > 1 or len(named) > 1:
        raise Refusal("Each has one target.")
    return named[0]
