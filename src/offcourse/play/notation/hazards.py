"""The entries for hazards and rams, such as `3-5 meteors`, `3 mine by 22` and `3 ram 22`."""

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import clauses, ship_after, ship_clause
from offcourse.play.notation.lookup import find_ship, ship_text, ships_text, without_wrecks
from offcourse.rules.engine.action import Command
from offcourse.rules.hazards.perils import HAZARDS, MeetHazard
from offcourse.rules.hazards.ramming import USUALLY_OBEYS_ON, Ram
from offcourse.rules.model.battle import Battle, HazardKey
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

WORDS: dict[str, HazardKey] = {key: key for key in HAZARDS} | {"debris": "meteors", "nebula": "dust"}


def read(battle: Battle, ships: list[Ship], words: list[str]) -> Command | None:
    match [word.casefold() for word in words]:
        case ["mine" | "sweep" as word, "by", _, *_]:
            return MeetHazard(
                without_wrecks(ships), WORDS[word], ship_after(battle, clauses(words, "by"), "by")
            )
        case ["ram", *_] if len(ships) == 1:
            parts = clauses(words[1:], "on")
            if not parts[""]:
                raise Refusal(f"Name her target, as in {ships[0].number} ram 22.")
            obeys_on = whole_number(
                parts.get("on", "6").rstrip("+"), "The roll on which her crew obeys", 1, 6
            )
            return Ram(ships[0].id, find_ship(battle, parts[""]).id, obeys_on)
        case told if hazard := WORDS.get(" ".join(told)):
            return MeetHazard(without_wrecks(ships), hazard)
    return None


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case MeetHazard(ships, hazard, layer) if ships:
            return f"{ships_text(battle, ships)} {hazard}" + ship_clause(battle, "by", layer)
        case Ram(ship, target, obeys_on):
            eased = f" on {obeys_on}+" * (obeys_on != USUALLY_OBEYS_ON)
            return f"{ship_text(battle, ship)} ram {ship_text(battle, target)}{eased}"
    return None
