"""All that each viewer is sent. What is not here cannot reach a phone."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from offcourse.phones.news import News, Notice
from offcourse.phones.own_ship import OwnShip, Writing, own_ship
from offcourse.phones.seating import Seating
from offcourse.phones.what_now import Now, players_task, the_table_waits
from offcourse.play.forms.dice_pad import DicePad, dice_pad
from offcourse.play.forms.fire import targets_from
from offcourse.play.forms.flight import FlightForm, flight_form
from offcourse.play.forms.offers import Offer, Target
from offcourse.play.forms.order_writers import order_writers
from offcourse.play.forms.to_do import ChoreRow, to_do_of
from offcourse.play.forms.topics.catalogue import OnOffer, topics_for
from offcourse.play.game import Game
from offcourse.play.journal.own_steps import players_steps
from offcourse.play.messages.phrases import course_in_brief
from offcourse.play.output.briefing import briefing_for, reminders_for
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.output.public_view import public_ship, turn_heading
from offcourse.play.output.ship_data import ShipData
from offcourse.play.pending.remarks import Remark
from offcourse.play.requests.turning_back import TakeBackStep
from offcourse.play.rollers import DICE_NOTE
from offcourse.rules.engine.actors import Actor, player_of
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.score import Condition, condition


class HiddenShip(Struct, frozen=True):
    number: int
    name: str
    side: str
    condition: Condition | UnsetType = UNSET
    summary: str | UnsetType = UNSET  # if it says more


class Bogey(Struct, frozen=True):
    number: int
    name: str
    side: str
    course: float
    velocity: int
    summary: str
    hidden: bool = True


class OpenShip(ShipData, frozen=True, kw_only=True):
    summary: str


class SeatOnOffer(Struct, frozen=True):
    player: str
    side: str
    taken: bool


class View(Struct, frozen=True, kw_only=True):
    revision: int = 0


class Joining(View, frozen=True, kw_only=True):
    seats: list[SeatOnOffer]


class Watching(View, frozen=True, kw_only=True):
    turn: int
    phase: str
    heading: str
    deadline: int | None  # of the order clock
    real_dice: bool  # the table rolls its own, so that is the lit button
    ready: tuple[int, int]  # the players whose ships all have orders, out of how many
    now: Now
    briefing: list[tuple[str, list[str]]]  # paragraphs, under their headings
    reminders: list[str]  # for this turn
    news: list[Notice]  # of this turn and the last, the oldest first
    player: str | None
    others: list[HiddenShip | Bogey | OpenShip]
    fleets: list[tuple[str, list[int]]]  # each player and their side, with their ships' base numbers


class Seated(Watching, frozen=True, kw_only=True):
    ships: list[OwnShip]
    targets: list[Target]
    to_do: list[ChoreRow]
    remarks: list[Remark]
    roll: DicePad | None
    take_back: Offer[TakeBackStep] | None
    flight: FlightForm
    topics: list[OnOffer]
    queued: list[str]
    own_checks: bool


def readiness(game: Game) -> dict[str, bool]:
    """For each player with a ship that can take an order, whether they all have one."""
    return {each.player: each.is_ready for each in order_writers(game)}


class Views:
    """Of the battle at one moment."""

    def __init__(self, game: Game, seating: Seating, deadline: int) -> None:
        self._game, self._seating, self._anybody = game, seating, Disclosure(game.battle)
        self._news = News(game.history.log(game.history.turn_began(turns_ago=1)))
        self._waiting, self._steps = the_table_waits(game), players_steps(game.history)
        battle, ready = game.battle, readiness(game)
        self._public = {
            ship.id: (ship, _as_shown(ship, self._anybody)) for ship in self._anybody.battle.ships
        }
        self._shared: dict[str, Any] = {
            "turn": battle.turn,
            "phase": battle.phase,
            "heading": f"Turn {battle.turn} · Battle over" if battle.ended else turn_heading(battle),
            "deadline": deadline or None,
            "real_dice": bool(game.history.note(DICE_NOTE, bool)),
            "ready": (sum(ready.values()), len(ready)),
        }

    def joining(self) -> Joining:
        sides = {player_of(ship).player: ship.side for ship in self._game.battle.ships}
        seats = self._seating.seats.items()
        return Joining(
            seats=[SeatOnOffer(name, sides[name], seat.taken) for name, seat in seats if name in sides]
        )

    def watching(self) -> Watching:
        news = self._news.for_anybody(self._anybody)
        return Watching(
            **self._shared,
            now=self._waiting,
            **self._briefed(self._anybody),
            news=news,
            player=None,
            **self._table(self._anybody),
        )

    def seated(self, name: str) -> Seated:
        game, player = self._game, Actor(name)
        disclosure = Disclosure(game.sealed.as_known_to(player), player)
        viewpoint = disclosure.viewpoint()
        own = sorted(map(viewpoint.own_ship, disclosure.own), key=lambda ship: ship.number)
        ships, flight = [self._as_owned(ship) for ship in own], flight_form(game.board, player)
        roll = dice_pad(game, player)
        topics = [each for ship in own for each in topics_for(ship, viewpoint.battle)]
        queued = [held.told for held in self._seating.queue if held.player == name]
        step = next((each for each in self._steps if each.player == name and not game.battle.ended), None)
        if roll:
            now = Now("Roll real dice, and tap what they show.")
        elif queued:
            now = Now("Waiting for the referee to say yes.")
        else:
            now = players_task(game, ships, flight, topics) or self._waiting
        return Seated(
            **self._shared,
            now=now,
            **self._briefed(disclosure),
            player=name,
            **self._table(disclosure),
            ships=ships,
            targets=targets_from(viewpoint),
            news=self._news.for_a_player(disclosure),
            to_do=to_do_of(game, player),
            remarks=game.remarks.to(name),
            roll=roll,
            take_back=Offer(f"Take back my {step.label_in(game.history)}", TakeBackStep(step.key))
            if step
            else None,
            flight=flight,
            topics=topics,
            queued=queued,
            own_checks=self._seating.seats[name].own_checks,
        )

    def _table(self, disclosure: Disclosure) -> dict[str, Any]:
        """Most ships look the same to everybody, and are worked out once."""
        fleets: dict[str, list[int]] = {}
        others = []
        for ship in sorted(disclosure.battle.ships, key=lambda ship: ship.number):
            fleets.setdefault(" · ".join(filter(None, (ship.player, ship.side))), []).append(ship.number)
            if ship.id not in disclosure.own:
                public, shown = self._public.get(ship.id, (None, None))
                others.append(shown if public is ship else _as_shown(ship, disclosure))
        return {"others": others, "fleets": list(fleets.items())}

    def _briefed(self, disclosure: Disclosure) -> dict[str, Any]:
        side, battle = disclosure.side, self._game.battle
        reminders = [each.text for each in reminders_for(side, battle)]
        return {"briefing": list(briefing_for(side, battle).items()), "reminders": reminders}

    def _as_owned(self, ship: Ship) -> OwnShip:
        game, battle = self._game, self._game.battle
        writing = Writing(game.drafts.of(ship), ship.id in game.sealed.waiting)
        is_too_late = game.sealed.why_too_late(ship)
        return own_ship(
            ship,
            battle.rules,
            battle.turn,
            battle.side_index(ship.side),
            None if is_too_late else writing,
            battle.ended,
        )


def _as_shown(ship: Ship, disclosure: Disclosure) -> HiddenShip | Bogey | OpenShip:
    battle, shown, helm = disclosure.battle, disclosure.shown(ship), ship.helm
    if ship.id in disclosure.bogeys:
        heading = f"course {course_in_brief(helm, ship.vector(battle.rules))}, velocity {helm.velocity}"
        return Bogey(ship.number, ship.name, ship.side, helm.course, helm.velocity, heading * ship.on_table)
    if shown == "everything":
        return OpenShip.of(
            ship, battle.rules, order=UNSET, summary=str(public_ship(battle, ship, shown).words)
        )
    if shown == "names":
        return HiddenShip(ship.number, ship.name, ship.side)
    rough, words = condition(ship, battle.rules), public_ship(battle, ship, shown).words
    return HiddenShip(ship.number, ship.name, ship.side, rough, UNSET if words == rough else words)
