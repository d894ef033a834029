"""The words for the Sa'Vasku."""

from offcourse.play.messages.happenings import Words
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.power import thrust_cost
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.savasku.leeches import BURN
from offcourse.rules.savasku.sharing import attack_left, repair_left


def share_told(ship: Ship, attack_buys: str = "", title: str = "Power") -> str:
    """Each pool that has any power, with what it buys or what is left of it."""
    power, screen = ship.power, sum(price <= ship.power.defence for price in ship.screen_prices)
    pools = (
        (power.move, "Move", f"thrust {ship.thrust}"),
        (power.attack, "Attack", f"{attack_left(ship)} left" if ship.turn.attack_spent else attack_buys),
        (power.defence, "Defence", f"screen {screen}"),
        (power.repair, "Repair", f"{repair_left(ship)} left" * bool(ship.turn.repair_spent)),
    )
    told = (f"{amount} to {pool}" + f" ({buys})" * bool(buys) for amount, pool, buys in pools if amount)
    return f"{title}: {', '.join(told) or 'none'}."


def standing_share_told(ship: Ship) -> str:
    """For her sheet, which must not seem to give away an order that is still to come."""
    is_settled = ship.turn.has_shared or ship.turn.moved or ship.turn.fired
    return share_told(ship, title="Power" if is_settled else "Power until her next order")


def prices_told(ship: Ship) -> str:
    """For a player on paper."""
    design = ship.design
    thrusts = (
        f"{n} takes {thrust_cost(n, design.likely_mass, False)}"
        for n in (2, 4, 6, 8)
        if n <= max(2, design.thrust)
    )
    screens = (f"screen {level} takes {price}" for level, price in enumerate(ship.screen_prices, 1))
    told = [
        f"Move: thrust {', '.join(thrusts)}, or about twice that with a damaged drive",
        *[f"Defence: {', '.join(screens)}"] * bool(ship.screen_prices),
        "Spend biomass from the last box backwards.",
    ]
    return ". ".join(told)


def words_for(event: Happened) -> Words | None:
    n, ship = event.number, event.ship
    share, leeches = share_told(ship), counted(n, "leech", "leeches")
    return {
        "shares power": Words(share, "shares out her power", "power"),
        "moves with power": Words(share),
        "generator lost": Words(f"Her generators now give {n} power."),
        "consumes": Words(f"She spends {n} biomass, and has {ship.hull_left} left."),
        "consumes herself": Words(
            "She has spent the last of her biomass.", "dies", tone="loss", audience="all"
        ),
        "leeches cling": Words(
            f"{leeches} on her hull. From the next turn each does {BURN} as the turn ends, unless it is killed "
            "with her repairs.",
            audience="all",
        ),
        "leeches burn": Words(f"She is burned by {leeches}.", audience="all"),
        "leech killed": Words("The leech is dead.", "kills a leech", "leech", audience="all"),
        "leech lives": Words("The leech clings on.", "fails to kill a leech", "leech", audience="all"),
        "drones grown": Words(
            f"They are group {n}, and can launch in the next turn.", "grows drones", "drones"
        ),
        "drones absorbed": Words(f"She takes back {counted(n, 'drone')} as biomass."),
    }.get(event.what)
