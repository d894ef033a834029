"""The questions of boarding, in any edition."""

from offcourse.play.forms.preview import Unfinished
from offcourse.play.forms.topics.questions import Plan, Questions, titles_of
from offcourse.play.messages.phrases import percent
from offcourse.rules.boarding import contest
from offcourse.rules.boarding.crossing import Raid, Send, can_be_raided, usual_marines
from offcourse.rules.boarding.fight import (
    DirectBoarders,
    FightBoarders,
    marines_of,
    set_on_marines,
    suggested_defence,
)
from offcourse.rules.damage.boarders import enemies_aboard
from offcourse.rules.damage.repairs import MOST_PARTIES
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

_RAIDING = "A marine destroys it for good on a 5 or 6. He lives on a 1 or a 6, and perhaps on a 4."


def board(questions: Questions) -> Plan:
    ship, rules = questions.ship, questions.battle.rules
    target = questions.one_ship("target", f"Her target, within {contest.reach(rules)} MU", questions.enemies)
    if rules.book.boarders_stay:
        return _send(questions, target, len(ship.working("marines")) + ship.repair_parties(rules))
    attackers, defenders = contest.attacking_factors(ship, rules), contest.defending_factors(target, rules)
    told = f"She boards with {counted(attackers, 'factor')}"
    if not questions.can_see(target):
        told += ". Her target's sheet is hidden, so the odds are not shown."
    elif max(attackers, defenders) > contest.MOST_FOR_ODDS:
        told += f" against {defenders}, which are too many for odds."
    else:
        told += f" against {defenders}, and her chance is {percent(contest.chance_to_capture(attackers, defenders))}."
    return Plan(contest.Board(ship.id, target.id), told)


def transport(questions: Questions) -> Plan:
    target = _transporters_target(questions)
    return _send(questions, target, questions.ship.turn.transports.count(target.id))


def _send(questions: Questions, target: Ship, room: int) -> Plan:
    ship = questions.ship
    marines = questions.number(
        "marines", "Marines", usual_marines(ship, target), min(room, len(ship.working("marines")))
    )
    free = min(room - marines, ship.repair_parties(questions.battle.rules))
    parties = questions.number("parties", "Repair parties", 0, free)
    told = f"She can send {counted(room, 'unit')}. They stay aboard, and fight in the Boarding phase."
    return Plan(Send(ship.id, target.id, marines, parties), told)


def raid(questions: Questions) -> Plan:
    target, rules = _transporters_target(questions), questions.battle.rules
    if not questions.can_see(target):
        raise Unfinished("Her sheet is hidden, so ask the referee to aim the raid.")
    systems = {each.place: each.system.title(rules) for each in target.fittings(rules) if can_be_raided(each)}
    return Plan(Raid(questions.ship.id, target.id, questions.one("system", "The system", systems)), _RAIDING)


def _transporters_target(questions: Questions) -> Ship:
    hit = (each for each in questions.battle.ships if each.id in questions.ship.turn.transports)
    return questions.one_ship("target", "To", hit)


def boarded_by(ship: Ship, battle: Battle) -> list[Ship]:
    others = (
        each
        for each in battle.ships
        if each.boarders and not each.destroyed and not each.turn.fought_boarders
    )
    return [other for other in others if any(each.ship == ship.id for each in enemies_aboard(other, battle))]


def direct(questions: Questions) -> Plan:
    ship, battle = questions.ship, questions.battle
    target = battle.ship(questions.one("target", "Aboard", titles_of(boarded_by(ship, battle))))
    boarders = len(enemies_aboard(target, battle))
    duelling = questions.number(
        "duel", "Boarders who take on her marines", set_on_marines(target, battle), boarders
    )
    told = f"The other {boarders - duelling} go for her hull. The defender then chooses, and rolls."
    return Plan(DirectBoarders(ship.id, target.id, duelling), told)


def fight(questions: Questions) -> Plan:
    ship, battle = questions.ship, questions.battle
    if ship.fate == "surrendered":
        return Plan(FightBoarders(ship.id), "She has surrendered, so her boarders take her with no fight.")
    boarders, marines = len(enemies_aboard(ship, battle)), marines_of(ship, battle)
    duelling, is_the_referee_s = set_on_marines(ship, battle), questions.viewpoint.is_the_referee_s
    if is_the_referee_s:
        duelling = questions.number(
            "duel", "Boarders who take on her marines", duelling, boarders * bool(marines)
        )
    free, against = ship.repair_parties(battle.rules), []
    for n, suggested in enumerate(zip(*suggested_defence(ship, battle), strict=True)):
        whom = f"boarder {n + 1}, on {'the hull' if n < boarders - duelling else 'her marines'}"
        against.append(
            (
                questions.number(
                    f"parties {n}", f"Parties against {whom}", suggested[0], min(free, MOST_PARTIES)
                ),
                questions.number(f"marines {n}", f"Marines against {whom}", suggested[1], marines),
            )
        )
    parties, defenders = (tuple(each[n] for each in against) for n in (0, 1))
    told = (
        f"She has {counted(free, 'party', 'parties')} and {counted(marines, 'marine')}. One, two or three parties kill "
        "on 6, 5+ or 4+, and repair nothing this turn. Marines kill on 4+. Each boarder left on the hull takes a box."
    )
    return Plan(FightBoarders(ship.id, duelling if is_the_referee_s else None, parties, defenders), told)
