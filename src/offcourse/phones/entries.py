"""A player's quick entry. It is read and judged on the battle as that player sees it, so no refusal can leak."""

from contextlib import suppress
from dataclasses import replace

from offcourse.play.game import Game
from offcourse.play.notation.entry import parse_entry
from offcourse.play.notation.lookup import splits
from offcourse.play.output.disclosure import Disclosure
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.fighters import Launch
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.guns_at_groups import GunsAtGroup
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.action import Advice, Command, Refused, dry_run, resolve
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, check_allowed
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, quoted
from offcourse.rules.moving import plotting
from offcourse.rules.moving.legality import Verdict
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.moving.orders import Order, parse_order

_ASK = "Only the referee can overrule that."


def command_in(text: str, battle: Battle, player: Actor) -> Command:
    """Raises `Forbidden` for what is not theirs to do, and `Refusal` for what is unreadable or illegal."""
    disclosure = Disclosure(battle, player)
    seen = disclosure.battle()
    if others := [ship for ship in _ships_named(text, seen) if ship.id not in disclosure.own]:
        raise Forbidden(f"{others[0].title} is not one of your ships.")
    command = _read(text, seen)
    if isinstance(command, GiveOrder) and command.overrules:
        raise Refusal("Only the referee can overrule an order.")
    if not isinstance(command, Repair) or command.jobs:
        check_allowed(player, command, seen)
    if isinstance(command, GunsAtGroup) and command.carrier not in disclosure.open:
        raise Refusal("That carrier's sheet is hidden, so ask the referee to fire at her fighters.")
    if isinstance(command, GiveOrder):
        _judge_order(command, seen)
    elif illegal := [each for each in dry_run(seen, command).warnings if not isinstance(each, Advice)]:
        raise Refusal(" ".join([*illegal, _ASK]))
    if isinstance(command, RollChecks) and any(
        check.gathering for ship in seen.ships if ship.id == command.ship for check in ship.damage.checks
    ):
        raise Refusal("That check is rolled when the phase ends.")
    return command


def as_it_really_is(command: Command, battle: Battle) -> Command:
    """What is hidden, such as stealth, may put a target beyond the reach of some of the guns."""
    if isinstance(command, Fire) and command.guns:
        ship, target = battle.find(command.attacker), battle.find(command.target)
        assert ship and target  # it has been judged
        guns = guns_against(ship, target, command.range, command.arc, battle.rules, spare=True)
        command = replace(
            command, guns=tuple(g.place for g in guns if g.place in command.guns and not g.why_not)
        )
    if isinstance(resolve(battle, command), Refused):
        raise Refusal("That cannot be done as the table stands. Ask the referee.")
    return command


def seal(order: GiveOrder, game: Game) -> str:
    ships = [ship for ship in game.battle.ships if ship.id in order.ships]
    texts = [
        str(parse_order(order.text, ship.vector(game.battle.rules))) if order.text else "" for ship in ships
    ]
    game.sealed.seal(ships, texts)
    whose = listed(ship.title for ship in ships[:4]) if len(ships) <= 4 else f"{len(ships)} ships"
    return f"Sealed for {whose}." if order.text else f"No order is sealed for {whose}."


def leave_the_referee_s_repairs_alone(command: Command, game: Game) -> None:
    rolling = game.rolls[REFEREE].work.commands if REFEREE in game.rolls else ()
    taken = {job.ship for each in rolling if isinstance(each, Repair) for job in each.jobs}
    if isinstance(command, Repair) and any(job.ship in taken for job in command.jobs):
        raise Refusal("The referee is already rolling her repairs.")


def verdict_on(ship: Ship, order: Order, battle: Battle) -> Verdict:
    """The laptop only cautions a carrier that has launched, but a player cannot overrule the rule."""
    verdict = plotting.judge(ship, order, battle.rules, battle.turn)
    if plotting.CARRIERS_COAST in verdict.cautions:
        return Verdict((*verdict.faults, plotting.CARRIERS_COAST))
    aboard = any(flight.berth is not None and flight.strength for flight in ship.flights)
    if aboard and plotting.closes_the_hangars(ship, order):
        caution = "with thrust, she cannot launch fighters this turn"
        return verdict._replace(cautions=(*verdict.cautions, caution))
    return verdict


def in_brief(command: Command, entry: str, battle: Battle) -> str:
    """For the referee's queue."""
    ships = {ship.id: ship for ship in battle.ships}
    match command:
        case Fire(attacker, target, distance, arc, guns):
            how_many = f" {counted(len(guns), 'gun')}" if guns else ""
            return f"{ships[attacker].title} fires{how_many} at {ships[target].title}, range {distance:g}, arc {arc}."
        case UseSystem(ship, place):
            return f"{ships[ship].title} launches from her {ships[ship].fitting(place).system.name}."
        case Launch(ship, groups):
            return (
                f"{ships[ship].title} launches {counted(len(groups), 'group') if groups else 'her fighters'}."
            )
        case Repair(jobs):
            return f"Repairs on {listed(dict.fromkeys(ships[job.ship].title for job in jobs))}."
    return quoted(entry)


def _ships_named(text: str, seen: Battle) -> list[Ship]:
    with suppress(Refusal, IndexError):
        return splits(seen, text[:200].split())[0][0]
    return []


def _read(text: str, seen: Battle) -> Command:
    try:
        entry = parse_entry(text, seen)
    except Refusal as refusal:
        if "aim" in text.casefold().split():
            raise Refusal(
                f"{refusal} If her sheet is hidden, only the referee can aim at a system."
            ) from None
        raise
    if isinstance(entry, str):
        raise Forbidden("Only the referee can undo or redo.")
    return entry


def _judge_order(order: GiveOrder, seen: Battle) -> None:
    dry_run(seen, order)
    for ship in (ship for ship in seen.ships if ship.id in order.ships):
        if not ship.on_table:
            raise Refusal(f"{ship.title} is not on the table.")
        written = parse_order(order.text, ship.vector(seen.rules))
        if faults := verdict_on(ship, written, seen).faults:
            then = "None of them is sealed." if len(order.ships) > 1 else _ASK
            raise Refusal(f"{ship.title}'s order is illegal: {'; '.join(faults)}. {then}")
