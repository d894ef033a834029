"""The entries for boarding, such as `3 board 22`, `3 raid 22 drive` and `22 fight`."""

from functools import partial

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import clauses
from offcourse.play.notation.lookup import (
    find_ship,
    find_system,
    first_reading,
    known_ship,
    ship_text,
    system_text,
)
from offcourse.rules.boarding.contest import Board
from offcourse.rules.boarding.crossing import Raid, Send, can_be_raided, usual_marines
from offcourse.rules.boarding.fight import DirectBoarders, FightBoarders
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship


def read(battle: Battle, ship: Ship, words: list[str]) -> Command | None:
    match [word.casefold() for word in words]:
        case ["board" | "raid" | "direct" as verb]:
            raise Refusal(f"Name the other ship, as in {ship.number} {verb} 22.")
        case ["board", *_]:
            return _board(battle, ship, clauses(words[1:], "marines", "parties"))
        case ["raid", *_]:
            return first_reading(battle, words[1:], partial(_raid, battle, ship))
        case ["direct", *_]:
            parts = clauses(words[1:], "duel")
            return DirectBoarders(ship.id, find_ship(battle, parts[""]).id, _count(parts.get("duel", "0")))
        case ["fight", *told]:
            parts = clauses(told, "duel", "parties", "marines")
            if parts[""]:
                raise Refusal(f"A fight looks like {ship.number} fight duel 1 parties 3,1 marines 0,0,1.")
            parties, marines = (_counts(parts.get(each)) for each in ("parties", "marines"))
            return FightBoarders(
                ship.id, _count(parts["duel"]) if "duel" in parts else None, parties, marines
            )
    return None


def write(command: Command, battle: Battle) -> str | None:
    named = partial(ship_text, battle)
    match command:
        case Board(ship, target):
            return f"{named(ship)} board {named(target)}"
        case Send(ship, target, marines, parties):
            return f"{named(ship)} board {named(target)} marines {marines}" + f" parties {parties}" * bool(
                parties
            )
        case Raid(ship, target, place):
            system = system_text(known_ship(battle, target), place, battle.rules, can_be_raided)
            return f"{named(ship)} raid {named(target)} {system}"
        case DirectBoarders(ship, target, on_marines):
            return f"{named(ship)} direct {named(target)} duel {on_marines}"
        case FightBoarders(ship, on_marines, parties, marines):
            given = {
                "duel": None if on_marines is None else (on_marines,),
                "parties": parties,
                "marines": marines,
            }
            told = (f" {word} {','.join(map(str, each))}" for word, each in given.items() if each)
            return f"{named(ship)} fight{''.join(told)}"
    return None


def _board(battle: Battle, ship: Ship, parts: dict[str, str]) -> Command:
    target = find_ship(battle, parts[""])
    if len(parts) == 1:
        is_to_stay = battle.rules.book.boarders_stay
        return (
            Send(ship.id, target.id, usual_marines(ship, target)) if is_to_stay else Board(ship.id, target.id)
        )
    return Send(ship.id, target.id, *(_count(parts.get(each, "0")) for each in ("marines", "parties")))


def _raid(battle: Battle, ship: Ship, targets: list[Ship], words: list[str]) -> Raid:
    if len(targets) > 1 or not words:
        raise Refusal(f"A raid is on one system of one ship, as in {ship.number} raid 22 drive.")
    return Raid(
        ship.id, targets[0].id, find_system(targets[0], " ".join(words), battle.rules, can_be_raided).place
    )


def _count(text: str) -> int:
    return whole_number(text, "A number of units", 0, limits.SYSTEMS)


def _counts(text: str | None) -> tuple[int, ...] | None:
    return None if text is None else tuple(map(_count, text.replace(",", " ").split() or [""]))
