"""The one line that tells a player what to do now, or whom the table is waiting for."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from offcourse.phones.own_ship import OwnShip
from offcourse.play.forms.flight import FlightForm
from offcourse.play.forms.order_writers import order_writers
from offcourse.play.forms.topics.catalogue import OnOffer
from offcourse.play.game import Game
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import listed, nickname
from offcourse.rules.turn import phases

Task = Literal["", "check", "order", "flight", "fire", "repairs", "topic"]
_REFEREE = "Waiting for the referee"


class Now(Struct, frozen=True):
    text: str
    task: Task = ""  # that the player has to do, if any
    ships: list[int] = []  # the base numbers of those that it is for
    is_urgent: bool = False


def the_table_waits(game: Game) -> Now:
    """For anybody who has nothing to do. It says only what everybody at the table can see."""
    battle = game.battle
    if battle.ended:
        return Now(f"The battle is over: {verdict(battle)}.")
    if game.rolls:
        return Now(f"Waiting for {_named(each.player or 'the referee' for each in game.rolls)} to roll dice.")
    if checking := _named(player_of(ship).player or "" for ship in battle.owing_checks_now):
        return Now(f"Waiting for a threshold check from {checking}.")
    if battle.phase == "fire" and (side := phases.side_to_fire(battle)):
        return Now(f"Waiting for {nickname(side, 16)} to fire.")
    if battle.phase in ("orders", "move") and not any(ship.turn.moved for ship in battle.ships):
        writing = (each.player for each in order_writers(game) if not each.is_ready and each.where != "paper")
        late = _named(writing)
        return Now(f"Waiting for orders from {late}." if late else f"All sealed orders are in. {_REFEREE}.")
    if battle.phase in ("fighters", "launch"):
        return Now("Waiting for fighters and missiles to be launched.")
    if _is_the_board_to_come(battle):
        return Now(f"{_REFEREE} to roll for fighters and missiles.")
    return Now(f"{_REFEREE} to go on.")


def players_task(
    game: Game, ships: Sequence[OwnShip], flight: FlightForm, topics: Sequence[OnOffer]
) -> Now | None:
    battle, keys = game.battle, phases.sequence(game.battle.rules.edition)
    if checking := [ship for ship in ships if ship.phone.check]:
        return _task(f"{checking[0].phone.title} must make a threshold check.", "check", checking, True)
    if battle.ended:
        return None
    if due := [
        (ship, each) for ship in ships for each in topics if each.is_due and each.ship == ship.phone.id
    ]:
        return _task(f"{due[0][1].title}: {_ships([due[0][0]])}.", "topic", [due[0][0]])
    if keys.index(battle.phase) <= keys.index("move") and (writing := _orders(ships)):
        return writing
    if battle.phase in ("fighters", "launch"):
        able = [ship for ship in ships if any(not each.why_not for each in ship.phone.launches)]
        return _task(f"You may launch from {_ships(able)} now.", "flight", able) if able else None
    if _is_the_board_to_come(battle):
        if any(each.aim.target is None and not each.has_fought for each in flight.flying):
            return _task("Aim each of your groups and missiles that has a target in reach.", "flight", ships)
        has_dice = any(dice.free for each in flight.incoming for dice in each.dice)
        return (
            _task("Check your point defence. The referee then rolls.", "flight", ships) if has_dice else None
        )
    if battle.phase == "repairs":
        able = [ship for ship in ships if ship.phone.may_repair]
        return _task(f"Set repair parties to work on {_ships(able)}.", "repairs", able) if able else None
    return _firing(game, ships)


def _is_the_board_to_come(battle: Battle) -> bool:
    """One roll settles it, though a group may have had nothing to attack."""
    return battle.phase in phases.OF_THE_BOARD and not any(
        ship.turn.fought or ship.turn.landed for ship in battle.ships
    )


def _orders(ships: Sequence[OwnShip]) -> Now | None:
    pads = [(ship, pad) for ship in ships if (pad := ship.phone.pad)]
    if spoiled := [ship for ship, pad in pads if pad.spoiled]:
        text = f"The sealed order for {_ships(spoiled)} is now illegal. Change it."
        return _task(text, "order", spoiled, True)
    if drafted := [ship for ship, pad in pads if pad.is_a_draft]:
        return _task(f"Seal your order for {_ships(drafted)}.", "order", drafted)
    lacking = [ship for ship, _ in pads if not ship.order]
    return _task(f"Write an order for {_ships(lacking)}.", "order", lacking) if lacking else None


def _firing(game: Game, ships: Sequence[OwnShip]) -> Now | None:
    """A game that is played without phases stays in its orders phase."""
    battle = game.battle
    waiting = {ship.id for ship in phases.yet_to_fire(battle) if battle.phase == "fire" or ship.turn.moved}
    side = phases.side_to_fire(battle) if battle.phase == "fire" else None
    able = [
        each
        for each in ships
        if each.phone.id in waiting and each.phone.may_fire and side in (None, each.side)
    ]
    if not able or battle.phase not in ("orders", "fire"):
        return None
    if splitting := [ship for ship in able if ship.fired]:
        return _task(f"{_ships(splitting)} may fire her other guns, or finish.", "fire", splitting)
    whose = f"{nickname(side, 16)}'s go." if side else "Fire when the referee says."
    return _task(f"{whose} {_ships(able)} {'has' if len(able) == 1 else 'have'} not fired.", "fire", able)


def _task(text: str, task: Task, ships: Sequence[OwnShip], is_urgent: bool = False) -> Now:
    return Now(text, task, [ship.number for ship in ships], is_urgent)


def _ships(ships: Sequence[OwnShip]) -> str:
    return f"{ships[0].number} {nickname(ships[0].name, 12)}" if len(ships) == 1 else f"{len(ships)} ships"


def _named(players: Iterable[str]) -> str:
    names = list(dict.fromkeys(nickname(each, 16) for each in players))
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"]) if names else ""
