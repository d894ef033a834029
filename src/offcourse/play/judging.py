"""What the host makes of a request before it is carried out.

The referee may do what is illegal, and a player may not. A player's request is read and judged on the battle as they
see it, so that no refusal can give a secret away.
"""

from contextlib import suppress
from dataclasses import replace

from offcourse.play.game import Game
from offcourse.play.notation.entry import parse_entry
from offcourse.play.notation.lookup import NoSuchSystem, splits
from offcourse.play.output.disclosure import Viewpoint
from offcourse.play.requests.kinds import QuickEntry, Request
from offcourse.play.requests.orders import SealOrder
from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.guns_at_groups import GunsAtGroup
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.action import Advice, Command, Refused, dry_run, resolve
from offcourse.rules.engine.actors import REFEREE, Actor, check_allowed, player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.legality import Verdict
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.moving.orders import Order, parse_order

_ASK = "Only the referee can overrule that."


def judged(request: Request | QuickEntry, game: Game, actor: Actor) -> Request:
    """Raises `Forbidden` for what is not theirs to do, and `Refusal` for what is unreadable or illegal."""
    if actor == REFEREE:
        if isinstance(request, QuickEntry):
            request = parse_entry(request.text, game.battle, game.battle_before)
        if isinstance(request, SealOrder):
            check_sealable(request, game)
        return request
    viewpoint = game.viewpoint_of(actor)
    request = _read(request.text, viewpoint) if isinstance(request, QuickEntry) else request
    if isinstance(request, GiveOrder):
        request = SealOrder(request.ships, request.text)  # a player's order is always sealed
    check_fair(request, viewpoint)
    return request


def check_sealable(order: SealOrder, game: Game) -> None:
    """An order that is sealed at the laptop is judged as it would be from each ship's own player."""
    for ship in map(game.battle.ship, order.ships):
        viewpoint = game.viewpoint_of(player_of(ship))
        check_fair(
            SealOrder((ship.id,), plotting.as_meant_for(ship, game.battle.ship(order.ships[0]), order.text)),
            viewpoint,
        )


def check_fair(request: Request, viewpoint: Viewpoint) -> None:
    if viewpoint.is_the_referee_s:
        return
    seen = viewpoint.battle
    check_allowed(viewpoint.actor, request, seen)
    match request:
        case SealOrder():
            _check_order(request, viewpoint)
        case Command() if seen.ended and not isinstance(request, RollChecks):
            raise Refusal("The battle is over.")
        case GunsAtGroup(carrier=carrier) if carrier in viewpoint.hidden:
            raise Refusal("That carrier's sheet is hidden, so ask the referee to fire at her fighters.")
        case RollChecks(int(ship)) if any(
            check.gathering for check in viewpoint.own_ship(ship).damage.checks
        ):
            raise Refusal("That check is rolled when the phase ends.")
        case Command():
            if illegal := [each for each in dry_run(seen, request).warnings if not isinstance(each, Advice)]:
                raise Refusal(" ".join([*illegal, _ASK]))


def as_things_stand(command: Command, game: Game, player: Actor) -> Command:
    """A player's fair command, against what they cannot see. Stealth may put a target beyond some of the guns."""
    check_hands_are_free(game, player)
    rolling = game.rolls[REFEREE].work.commands if REFEREE in game.rolls else ()
    repairing = {job.ship for each in rolling if isinstance(each, Repair) for job in each.jobs}
    if isinstance(command, Repair) and any(job.ship in repairing for job in command.jobs):
        raise Refusal("The referee is already rolling her repairs.")
    battle = game.battle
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


def check_hands_are_free(game: Game, player: Actor) -> None:
    if player in game.rolls and not game.rolls[player].can_wait:
        raise Refusal(f"{player.player} has a roll to finish first.")


def verdict_on(ship: Ship, order: Order, viewpoint: Viewpoint) -> Verdict:
    """The referee is only cautioned about a carrier that has launched, but a player cannot overrule the rule."""
    verdict = plotting.judge(ship, order, viewpoint.battle.rules, viewpoint.battle.turn)
    if viewpoint.is_the_referee_s:
        return verdict
    if plotting.thrusts_after_launching(ship, order):
        return Verdict((*verdict.faults, plotting.CARRIERS_COAST))
    aboard = any(flight.berth is not None and flight.strength for flight in ship.flights)
    if aboard and plotting.closes_the_hangars(ship, order):
        return verdict._replace(
            cautions=(*verdict.cautions, "with thrust, she cannot launch fighters this turn")
        )
    return verdict


def _read(text: str, viewpoint: Viewpoint) -> Request:
    for ship in _ships_that_begin(text, viewpoint.battle):
        viewpoint.own_ship(ship.id)
    try:
        return parse_entry(text, viewpoint.battle)
    except NoSuchSystem as refusal:
        if refusal.ship in viewpoint.hidden:
            raise Refusal("Her sheet is hidden, so only the referee can aim at a system.") from None
        raise


def _ships_that_begin(text: str, battle: Battle) -> list[Ship]:
    with suppress(Refusal, IndexError):
        return splits(battle, text[:200].split())[0][0]
    return []


def _check_order(order: SealOrder, viewpoint: Viewpoint) -> None:
    if order.text.rstrip().endswith("!"):
        raise Refusal("Only the referee can overrule an order, and it cannot then be sealed.")
    dry_run(viewpoint.battle, GiveOrder(order.ships, order.text))
    for ship in map(viewpoint.own_ship, order.ships):
        if not ship.on_table:
            raise Refusal(f"{ship.title} is not on the table.")
        text = plotting.as_meant_for(ship, viewpoint.own_ship(order.ships[0]), order.text)
        if faults := verdict_on(
            ship, parse_order(text, ship.vector(viewpoint.battle.rules)), viewpoint
        ).faults:
            then = "None of them is sealed." if len(order.ships) > 1 else _ASK
            raise Refusal(f"{ship.title}'s order is illegal: {'; '.join(faults)}. {then}")
