"""The entries for briefings, reminders, notes, counters and any dice."""

import re

from offcourse.play.notation import hazards
from offcourse.play.notation.lookup import CannotBeTyped, folded, ship_text, side_text, starts_a_name
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.briefings import AddReminder, Brief, Count, DropReminder, RollDice, SetNote

_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,4})")
_EVERYBODY = "everybody"
_HOW = {
    "brief": "A briefing looks like: brief Blue Hold the gate. The side may be everybody.",
    "remind": "A reminder looks like: remind turn 3 The star flares. Or use: each turn.",
    "count": "A counter looks like: count Blue Loot +1, or 3 count Shields 12.",
}


def read(battle: Battle, typed: list[str]) -> Command | None:
    """A ship whose name starts like one of these words is still found, if what follows is not such an entry."""
    verb, command = typed[0].casefold(), _read(battle, typed)
    if not command and verb in _HOW and not starts_a_name(verb, battle):
        raise Refusal(_HOW[verb])
    return command


def read_for_a_ship(ship: Ship, words: list[str]) -> Command | None:
    match [word.casefold() for word in words]:
        case ["note", *_]:
            return SetNote(ship.id, " ".join(words[1:]))
        case ["count", *_]:
            if not (count := _count(ship.id, "", words[1:])):
                raise Refusal(_HOW["count"])
            return count
    return None


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case Brief(side, text):
            return f"brief {side_text(side) or _EVERYBODY} {_in_one_line(text)}".strip()
        case AddReminder(Reminder(turn, text, side, is_public, hazard)):
            whom = _EVERYBODY if is_public else side_text(side)
            when, offer = f"turn {turn}" if turn else "each turn", hazard and f"[{hazard}]"
            return " ".join(filter(None, ("remind", whom, when, _in_one_line(text), offer)))
        case DropReminder(reminder) if reminder in battle.reminders:
            return f"reminder {battle.reminders.index(reminder) + 1} drop"
        case SetNote(ship, text):
            return f"{ship_text(battle, ship)} note {_in_one_line(text)}".strip()
        case Count(ship, side, name, amount, is_a_change):
            if amount is not None and amount < 0 and not is_a_change:
                raise CannotBeTyped
            whose = f"count {side_text(side)}" if ship is None else f"{ship_text(battle, ship)} count"
            return f"{whose} {name} {'drop' if amount is None else format(amount, '+' * is_a_change)}"
        case RollDice(count, sides):
            return f"roll {count}d{sides}"
    return None


def _read(battle: Battle, typed: list[str]) -> Command | None:
    match [word.casefold() for word in typed]:
        case ["roll", dice] if found := _DICE.fullmatch(dice):
            return RollDice(int(found[1] or 1), int(found[2]))
        case ["brief", "everybody", *_]:
            return Brief("", " ".join(typed[2:]))
        case ["brief", *_] if named := _side_in(battle, typed[1:]):
            return Brief(named[0], " ".join(named[1]))
        case ["count", *_] if named := _side_in(battle, typed[1:]):
            return _count(None, *named)
        case ["remind", *_]:
            return _reminder(battle, typed[1:])
        case ["reminder", number, "drop"] if number.isdecimal():
            place = limits.whole(number, "A reminder's number", 1, limits.REMINDERS)
            if place > len(battle.reminders):
                raise Refusal(f"There is no reminder {place}.")
            return DropReminder(battle.reminders[place - 1])
    return None


def _side_in(battle: Battle, words: list[str]) -> tuple[str, list[str]] | None:
    """The side that they begin with, by its whole name or the start of it, and the rest of them."""
    sides = {folded(side.name): side.name for side in battle.sides_in_play}
    for length in range(min(len(words), max(map(len, sides), default=0)), 0, -1):
        if side := sides.get(folded(" ".join(words[:length]))):
            return side, words[length:]
    starting = [side for key, side in sides.items() if words and key.startswith(folded(words[0]))]
    return (starting[0], words[1:]) if len(starting) == 1 and not words[0].isdecimal() else None


def _reminder(battle: Battle, words: list[str]) -> AddReminder | None:
    offer = re.fullmatch(r"(.+) \[([a-zA-Z ]+)\]", " ".join(words))
    hazard = hazards.WORDS.get(offer[2].casefold()) if offer else None
    words = offer[1].split() if offer and hazard else words
    is_public = bool(words) and words[0].casefold() == _EVERYBODY
    readings = [("", words[is_public:]), *filter(None, [None if is_public else _side_in(battle, words)])]
    for side, rest in readings:
        match [word.casefold() for word in rest[:2]]:
            case ["each", "turn"]:
                return AddReminder(Reminder(0, " ".join(rest[2:]), side, is_public, hazard))
            case ["turn", turn]:
                when = limits.whole(turn, "A reminder's turn", 1, limits.TURNS)
                return AddReminder(Reminder(when, " ".join(rest[2:]), side, is_public, hazard))
    return None


def _count(ship: int | None, side: str, words: list[str]) -> Count | None:
    if len(words) < 2:
        return None
    name, amount = " ".join(words[:-1]), words[-1].replace("−", "-")
    if amount.casefold() == "drop":
        return Count(ship, side, name, None)
    number = limits.whole(amount.removeprefix("+"), "A counter", -limits.POINTS, limits.POINTS)
    return Count(ship, side, name, number, is_a_change=amount[0] in "+-")


def _in_one_line(text: str) -> str:
    if text != " ".join(text.split()):
        raise CannotBeTyped
    return text
