"""What each player did: damage dealt, kills and knocks."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from offcourse.files.battle.record import LoggedStep
from offcourse.rules.model.battle import Battle


@dataclass
class Honours:
    player: str  # or the side, for ships that have no player
    damage: int = 0
    kills: int = 0
    knocks: int = 0  # of other ships, credited to whoever hit them last
    knocked: int = 0  # times that their own ships were


NOT_RECORDED = "Attacker not recorded"


def honours(battle: Battle, log: Iterable[LoggedStep]) -> list[Honours]:
    ships = sorted(battle.ships, key=lambda ship: (battle.side_index(ship.side), ship.number))
    ships = [ship for ship in ships if not ship.dummy]
    rows = {(ship.side, ship.player): Honours(ship.player or ship.side) for ship in ships}
    by_id: dict[int | None, Honours] = {ship.id: rows[ship.side, ship.player] for ship in ships}
    ids = {ship.title: ship.id for ship in ships}  # for the steps of release 1.0
    nobody, last_hit_by = Honours(NOT_RECORDED), dict[int | None, Honours]()
    for report in (entry.report for entry in log):
        for blow in report.blows:
            row = by_id.get(blow.attacker_id or ids.get(blow.attacker), nobody)
            row.damage += blow.damage
            row.kills += blow.kill if blow.target_id else report.tone == "loss"
            if blow.damage:
                last_hit_by[blow.target_id or ids.get(blow.target)] = row
        for ship_id in report.knocked or [report.headline.ship] * len(report.knocks):
            last_hit_by.get(ship_id, nobody).knocks += 1
            by_id.get(ship_id, nobody).knocked += 1
    return [*rows.values(), *([nobody] if nobody != Honours(NOT_RECORDED) else [])]


HONOUR_TITLES = ("Player", "Damage dealt", "Kills", "Knocks dealt", "Knocks taken")


def honour_rows(battle: Battle, log: Iterable[LoggedStep]) -> list[tuple[str, ...]]:
    return [tuple(map(str, astuple(each))) for each in honours(battle, log)]
