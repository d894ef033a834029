"""Sharing a battle's ships among whoever has come to play it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from offcourse.play.editing.forces import Force, Pick
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted


def players_of(side: str, battle: Battle) -> list[str]:
    ships = sorted(battle.ships_of(side), key=lambda ship: ship.number)
    return list(dict.fromkeys(ship.player for ship in ships if ship.player))


def dealt_to(names: Mapping[str, Sequence[str]], battle: Battle) -> Battle:
    """By side. As many as before take their places in order, and a side with no names keeps its players."""
    players: dict[int, str] = {}
    for side, newcomers in ((side, names[side]) for side in names if names[side]):
        ships, before = [ship for ship in battle.ships_of(side) if ship.in_play], players_of(side, battle)
        if len(newcomers) > (real := sum(not ship.dummy for ship in ships) or len(ships)):
            raise Refusal(f"{side} cannot deal {counted(real, 'ship')} to {len(newcomers)} players.")
        places = dict(zip(before, newcomers, strict=True)) if len(before) == len(newcomers) else {}
        picks = [
            Pick(ship, ship.name, ship.number, places.get(ship.player, ""), ship.player in places)
            for ship in ships
        ]
        Force(side, 0, 0, players=list(newcomers), picks=picks).deal()
        players |= {ship.id: places.get(ship.player, "") for ship in battle.ships_of(side)}
        players |= {pick.source.id: pick.player for pick in picks}
    return replace(battle, ships=tuple(replace(s, player=players.get(s.id, s.player)) for s in battle.ships))
