"""One turn of Project Continuum's fight aboard a ship. The boarders are counted in the order that they came."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from offcourse.rules.damage import checks
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.boarders import enemies_aboard, friends_aboard, is_contested, without
from offcourse.rules.damage.hull import cross_off
from offcourse.rules.damage.repairs import MOST_PARTIES
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject, failing_faces
from offcourse.rules.engine.events import Happened, SetByHand
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Boarder
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.turn.departures import Capture

_KILLS_ON = 4


def marines_of(ship: Ship, battle: Battle) -> int:
    """Her own, and those that friends have sent."""
    return len(ship.working("marines")) + len(friends_aboard(ship, battle))


def set_on_marines(ship: Ship, battle: Battle) -> int:
    """The last so many boarders. Unless their player says, one takes each marine while any is left for the hull."""
    boarders, marines = len(enemies_aboard(ship, battle)), marines_of(ship, battle)
    chosen = min(marines, boarders - 1) if ship.turn.on_marines is None else ship.turn.on_marines
    return max(0, min(chosen, boarders)) if marines else 0


def suggested_defence(ship: Ship, battle: Battle) -> tuple[list[int], list[int]]:
    """The parties and the marines against each boarder. Nobody takes on one who already has enough against him."""
    boarders = len(enemies_aboard(ship, battle))
    free = ship.repair_parties(battle.rules)
    parties = [max(0, min(MOST_PARTIES, free - MOST_PARTIES * n)) for n in range(boarders)]
    marines, least_faced = [0] * boarders, sorted(range(boarders), key=parties.__getitem__)
    for n in range(marines_of(ship, battle) if boarders else 0):
        marines[least_faced[n % boarders]] += 1
    return parties, marines


@command("direct boarders", its_ship)
class DirectBoarders:
    """The attacker's choice, which comes first."""

    ship: ShipId  # that sent some of them
    target: ShipId
    on_marines: int

    def play(self, action: Action) -> None:
        target = action.afloat(self.target)
        boarders = enemies_aboard(target, action.battle)
        if all(each.ship != self.ship for each in boarders):
            raise Refusal(f"{action.ship(self.ship).title} has nobody aboard {target.title}.")
        limits.within(self.on_marines, "The boarders who take on her marines", 0, len(boarders))
        action.put(target.noting(on_marines=self.on_marines))
        action.tell(
            SetByHand(
                action.ship(self.ship), f"boarders on the marines of {target.title}", str(self.on_marines)
            )
        )


@command("fight boarders", lambda fight: [fight.ship] if fight.on_marines is None else None)
class FightBoarders:
    """What is not given is as suggested."""

    ship: ShipId
    on_marines: int | None = None
    parties: Whole[tuple[int, ...] | None] = None  # against each boarder
    marines: Whole[tuple[int, ...] | None] = None

    def play(self, action: Action) -> None:
        ship, battle = action.afloat(self.ship), action.battle
        if not is_contested(ship, battle):
            raise Refusal(f"{ship.title} has no boarders to fight.")
        if ship.fate == "surrendered":
            _take(action, ship, _leader_of(action, enemies_aboard(ship, battle)))
            return
        if ship.turn.fought_boarders:
            action.warn(f"The boarders on {ship.title} have already been fought this turn.")
        boarders, (parties, marines) = enemies_aboard(ship, battle), self._defence(action, ship)
        chosen = ship if self.on_marines is None else ship.noting(on_marines=self.on_marines)
        on_hull = len(boarders) - set_on_marines(chosen, battle)
        dead = _killed(
            action, ship, "repair parties", {n: 7 - each for n, each in enumerate(parties) if each}.items()
        )
        faced = [(n, _KILLS_ON) for n, each in enumerate(marines) if n not in dead for _ in range(each)]
        duelling = [(n, _KILLS_ON) for n in range(on_hull, len(boarders)) if n not in dead]
        dead |= _killed(action, ship, "marines", faced)
        marines_lost = min(len(_killed(action, ship, "boarders", duelling)), marines_of(ship, battle))
        ship = _less_marines(without(ship, [boarders[n] for n in dead]), marines_lost, battle)
        ship = action.put(
            ship.noting(fought_boarders=True, parties_busy=ship.turn.parties_busy + sum(parties))
        )
        action.tell(Happened(ship, "fights boarders", len(dead), counted(marines_lost, "marine")))
        _break_her_up(action, ship, [boarders[n] for n in range(on_hull) if n not in dead])

    def _defence(self, action: Action, ship: Ship) -> tuple[list[int], list[int]]:
        battle = action.battle
        usual, boarders = suggested_defence(ship, battle), len(enemies_aboard(ship, battle))
        parties, marines = (
            suggested if given is None else [*given[:boarders], *[0] * (boarders - len(given))]
            for given, suggested in zip((self.parties, self.marines), usual, strict=True)
        )
        for each in parties:
            limits.within(each, "The parties against one boarder", 0, MOST_PARTIES)
        for each in marines:
            limits.within(each, "The marines against one boarder", 0, limits.WEAPON_CLASS)
        if sum(parties) > (free := ship.repair_parties(action.rules)):
            action.warn(f"{ship.title} has only {counted(free, 'repair party', 'repair parties')} free.")
        if sum(marines) > (free := marines_of(ship, battle)):
            action.warn(f"{ship.title} has only {counted(free, 'marine')}.")
        return parties, marines


def _killed(action: Action, ship: Ship, who: str, dice: Iterable[tuple[int, int]]) -> set[int]:
    """Each die is a boarder that it concerns, and the roll that it needs. Gives those whose dice make it."""
    dice = list(dice)
    roll = Roll.by(
        ship,
        Purpose.BOARDING,
        len(dice),
        weapon=f"the {who}",
        labels=tuple(f"Boarder {n + 1}: a kill on {failing_faces(needs, low=False)}" for n, needs in dice),
        subjects=tuple(Subject(ship.id, detail=f"{who} {n}") for n, _ in dice),
    )
    return {n for (n, needs), face in zip(dice, action.dice.faces(roll), strict=True) if face >= needs}


def _less_marines(ship: Ship, lost: int, battle: Battle) -> Ship:
    own = ship.working("marines")[:lost]
    for place in own:
        ship = ship.with_state(place, "lost", wrecked=True)
    return without(ship, friends_aboard(ship, battle)[: lost - len(own)])


def _leader_of(action: Action, boarders: list[Boarder]) -> Ship:
    """The ship that sent most of them."""
    return action.ship(Counter(each.ship for each in boarders).most_common(1)[0][0])


def _take(action: Action, ship: Ship, captor: Ship) -> None:
    action.put(replace(ship.marked(checks=()), boarders=()))
    Capture(ship.id, captor.side).play(action)


def _break_her_up(action: Action, ship: Ship, on_hull: list[Boarder]) -> None:
    """Those who take her last box take the ship, and leave her that box."""
    if not on_hull:
        return
    sender = _leader_of(action, on_hull)
    if len(on_hull) >= ship.hull_left:
        _take(action, ship.with_hull_lost(ship.design.hull - 1, action.rules), sender)
        return
    is_owed = bool(ship.damage.checks)
    is_due = cross_off(action, ship.id, [Hit(len(on_hull), "hull")], sender)
    ship = action.ship(ship.id)
    if not is_owed:  # if guns have a part in it, it is theirs
        ship = action.put(
            ship.marked(checks=tuple(replace(each, by_boarders=True) for each in ship.damage.checks))
        )
    if is_due:
        checks.roll_all(action, ship)
