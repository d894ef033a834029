"""What one side is told of the scenario. Its phones and its hand-out have the same."""

from collections.abc import Iterable
from dataclasses import replace

from offcourse.play.messages.objective_words import progress_told, with_its_side
from offcourse.play.messages.phrases import counters_told, due_told
from offcourse.play.output.secrets import known_to
from offcourse.play.output.timetable import timetable
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed

THIS_TURN = "This turn"
_WHAT_COUNTS = {
    "both": "Enemy ships score too, when they are damaged, destroyed or captured, or flee.",
    "objectives": "Only objectives score, and lost ships do not.",
}


def briefing_for(side: str | None, battle: Battle, so_far: bool = True) -> dict[str, list[str]]:
    """Paragraphs, under their headings. None is for the room.

    Objectives have no numbers here, since a gap would give a secret one away. A reminder waits for its turn.
    """
    battle = known_to(side, battle)
    own, objectives = [each for each in battle.sides if each.name == side], battle.objectives
    counting = (
        each for each in battle.sides if each.counters and (each in own or each.shown == "everything")
    )
    sections = {
        THIS_TURN: [each.text for each in reminders_for(side, battle)] if so_far else [],
        "For everybody": battle.briefing.splitlines(),
        **{f"For {each.name} alone": each.briefing.splitlines() for each in own},
        "Objectives": [
            f"{with_its_side(each, battle)}." + f" So far: {progress_told(each, battle)}." * so_far
            for each in objectives
        ]
        + [_WHAT_COUNTS[battle.rules.scoring]] * bool(objectives),
        "Reserves and bogeys": secret_ships_told(battle.friends_of(side) if side else []),
        "Counters": [f"{each.name}: {counters_told(each.counters)}." for each in counting],
    }
    briefing = _without_blanks(sections)
    length = {"Length": [f"The battle ends after turn {battle.last_turn}."]}
    return briefing | length if briefing and battle.last_turn else briefing


def _without_blanks(sections: dict[str, list[str]]) -> dict[str, list[str]]:
    return {heading: told for heading, lines in sections.items() if (told := list(filter(str.strip, lines)))}


def secret_ships_told(ships: Iterable[Ship]) -> list[str]:
    """A sentence for each way of being kept from the enemy."""
    alike: dict[str, list[str]] = {}
    for ship in sorted((ship for ship in ships if ship.in_play), key=lambda ship: ship.number):
        if ship.in_reserve:
            alike.setdefault(f"In reserve, due {due_told(ship.due)}", []).append(ship.true_title)
        if ship.hidden:
            alike.setdefault("Dummies" if ship.dummy else "Bogeys", []).append(ship.true_title)
    return [f"{how}: {listed(titles)}." for how, titles in alike.items()]


def reminders_for(side: str | None, battle: Battle) -> list[Reminder]:
    return [each for each in battle.reminders_due if each.is_public or each.side == side]


def referee_s_briefing(battle: Battle) -> dict[str, list[str]]:
    """Everything, with every secret."""
    named = replace(battle, ships=tuple(replace(ship, hidden=False) for ship in battle.ships))
    sections = {
        "For everybody": battle.briefing.splitlines(),
        **{f"For {each.name} alone": each.briefing.splitlines() for each in battle.sides_in_play},
        "Objectives": [f"{each.number}. {with_its_side(each, named)}." for each in battle.objectives],
        "What happens when": [
            f"{each.when}: {each.what}" + f" ({each.whom})" * bool(each.whom) for each in timetable(battle)
        ],
        "Reserves and bogeys": secret_ships_told(battle.ships),
        "Counters": [
            f"{each.name}: {counters_told(each.counters)}." for each in battle.sides if each.counters
        ],
        "Ships": [
            f"{ship.true_title}: {'. '.join(filter(None, (counters_told(ship.counters), ship.note)))}"
            for ship in battle.ships
            if ship.note or ship.counters
        ],
    }
    return _without_blanks(sections)
