"""A player's part of the board: the targets of what they have in flight, and the defence of their ships."""

from typing import Any

from offcourse.phones.requests import Aiming, Defending
from offcourse.play.forms import flight_words
from offcourse.play.pending.board import Board, Flyer
from offcourse.rules.engine.actors import Actor, Forbidden
from offcourse.rules.model.errors import Refusal


def flying(board: Board, player: Actor) -> list[dict[str, Any]]:
    return [
        {
            "flyer": flyer,
            "name": flight_words.flyer_told(board, flyer),
            "strength": flight_words.strength_told(board, flyer),
            "target": aim.target,
            "targets": [(each, flight_words.target_told(board, each)) for each in board.targets_for(flyer)],
            "errands": _errands(board, flyer),
        }
        for flyer, aim in board.aims.items()
        if player.owns(board.ship(flyer.ship))
    ]


def _errands(board: Board, flyer: Flyer) -> list[tuple[str, str]]:
    number, group = board.ship(flyer.ship).number, flyer.place + 1
    entries = {
        "Move again": f"group {group} move",
        "Evade": f"group {group} evade",
        "Recover": f"recover {group}",
    }
    return [(label, f"{number} {entry}") for label, entry in entries.items() if flyer.kind == "group"]


def incoming(board: Board, player: Actor) -> list[dict[str, Any]]:
    """Once the referee has given a ship another player's escort, the dice are the referee's to share out."""
    attacks = []
    for flyer, aim in board.aims.items():
        if (target := board.ship_attacked_by(flyer)) and player.owns(target):
            defence, escorts = aim.defence, [ship for ship in board.escorts_for(flyer) if player.owns(ship)]
            theirs = defence.escort in (None, *(ship.id for ship in escorts))
            dice = zip(
                (defence.pds, defence.beams, defence.scatter),
                map(len, board.free_against(flyer)),
                flight_words.defences_told(board, flyer),
                strict=True,
            )
            attacks.append(
                {
                    "flyer": flyer,
                    "name": f"{flight_words.seen_from_afar(board, flyer)} attacks {target.title}",
                    "dice": list(dice) if theirs else None,
                    "escort": defence.escort,
                    "escorts": [(ship.id, ship.title) for ship in escorts],
                }
            )
    return attacks


def aim(aiming: Aiming, board: Board, player: Actor) -> None:
    ship = board.battle.find(aiming.flyer.ship)
    if not ship or not player.owns(ship):
        raise Forbidden("That is not one of yours.")
    if aiming.flyer not in board.aims or aiming.target not in (None, *board.targets_for(aiming.flyer)):
        raise Refusal("That attack can no longer be made.")
    board.aim(aiming.flyer, aiming.target)


def defend(defending: Defending, board: Board, player: Actor) -> None:
    attack = next((each for each in incoming(board, player) if each["flyer"] == defending.flyer), None)
    if not attack or attack["dice"] is None or defending.escort not in (None, *dict(attack["escorts"])):
        raise Forbidden("That defence is not yours to choose.")
    if defending.escort != attack["escort"]:
        board.cover(defending.flyer, defending.escort)
        return
    for wanted, free in zip(defending.dice, board.left_for(defending.flyer), strict=True):
        if wanted > free:
            raise Refusal("She has no more of those free. Take some from another attack first.")
    board.defend(defending.flyer, *defending.dice)
