"""Project Continuum's ways of getting aboard: by transporter or from alongside, to stay or on a raid."""

from offcourse.rules.boarding.contest import come_alongside, is_there_to_board
from offcourse.rules.damage.boarders import land
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Fitting, Ship
from offcourse.rules.model.words import counted

_NOT_RAIDED = ("core", "marines", "damage_control", "suicide")


@command("send", its_ship)
class Send:
    """By her transporters' hits on that ship, if she has any, and otherwise from alongside."""

    ship: ShipId
    target: ShipId
    marines: int
    parties: int = 0  # of repairers

    def play(self, action: Action) -> None:
        _check_the_edition(action)
        ship, target = action.afloat(self.ship), action.afloat(self.target)
        limits.within(self.marines, f"The marines that {ship.title} sends", 0, len(ship.working("marines")))
        limits.within(self.parties, "The repair parties that she sends", 0, ship.repair_parties(action.rules))
        if self.parties and action.battle.are_allies(ship.side, target.side):
            raise Refusal("Only marines can be sent to a friend. Move repair parties by editing both ships.")
        units, hits = self.marines + self.parties, ship.turn.transports.count(target.id)
        if hits and units > hits:
            action.warn(f"{ship.title}'s transporters can carry only {counted(hits, 'unit')}.")
        if not hits:
            if not units:
                raise Refusal("Send at least one unit.")
            ship, target = come_alongside(action, ship.id, target.id)
        if not is_there_to_board(action, target):
            return
        for place in ship.working("marines")[: self.marines]:
            ship = ship.with_state(place, "spent")
        ship = ship.marked(parties_away=ship.damage.parties_away + self.parties)
        ship = action.put(
            ship.noting(transports=tuple(each for each in ship.turn.transports if each != target.id))
        )
        action.tell(Happened(ship, "sends", units, target.title))
        land(action, target.id, ship, units)


def usual_marines(ship: Ship, target: Ship) -> int:
    """All that can go."""
    return min(len(ship.working("marines")), ship.turn.transports.count(target.id) or limits.SYSTEMS)


def can_be_raided(fitting: Fitting) -> bool:
    return fitting.live and fitting.system.kind not in _NOT_RAIDED


@command("raid", its_ship)
class Raid:
    """One marine, by a transporter that has hit, against one system."""

    ship: ShipId
    target: ShipId
    place: int

    def play(self, action: Action) -> None:
        _check_the_edition(action)
        ship, target = action.afloat(self.ship), action.afloat(self.target)
        if not can_be_raided(fitting := target.fitting(self.place)):
            raise Refusal("A raid is on a working system that is neither core nor protected.")
        if not (marines := ship.working("marines")):
            raise Refusal(f"{ship.title} has no marines left.")
        ship = action.put(_with_a_hit_used(action, ship, target))
        name = fitting.system.title(action.rules)
        face = _die(
            action, ship, "the raid", "1 they stay, 2-3 they die, 4 they may get home, 5-6 it is destroyed"
        )
        returns = face in (1, 6) or (face == 4 and _die(action, ship, "getting home", "they need 4+") >= 4)
        if face >= 5:
            while action.ship(target.id).fitting(self.place).live:
                fail_system(action, target.id, self.place, for_good=True)
            action.tell(Happened(action.ship(target.id), "raided", subject=name))
        ship = action.put(ship if returns else ship.with_state(marines[0], "lost", wrecked=True))
        action.tell(
            Happened(
                ship, "raid fails to leave" if face == 1 else "raiders return" if returns else "raiders die"
            )
        )


def _with_a_hit_used(action: Action, ship: Ship, target: Ship) -> Ship:
    hits = list(ship.turn.transports)
    if target.id in hits:
        hits.remove(target.id)
    else:
        action.warn(f"{ship.title} has no transporter hit on {target.title} to use.")
    if ship.turn.raids >= max(1, len(ship.design.indexes("transporter"))):
        action.warn("Each transporter carries only one raid in a turn.")
    return ship.noting(transports=tuple(hits), raids=ship.turn.raids + 1)


def _die(action: Action, ship: Ship, what: str, hint: str) -> int:
    roll = Roll.by(ship, Purpose.BOARDING, weapon=what, hint=hint)
    return action.dice.face(roll.about(Subject(ship.id, detail=what)))


def _check_the_edition(action: Action) -> None:
    if not action.rules.book.boarders_stay:
        raise Refusal("In this edition nobody stays aboard, and boarding is one contest.")
