"""Telling people when somebody else's action upsets what they had begun."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import is_dataclass

from offcourse.files.battle.deeds import Deed, DieTag
from offcourse.files.battle.record import DiceChoices, Line
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.messages.phrases import order_told
from offcourse.play.pending.drafts import Drafts
from offcourse.play.pending.remarks import Remarks
from offcourse.play.pending.rolls import RollInHand
from offcourse.play.pending.sealed_orders import SealedOrders
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor, player_of
from offcourse.rules.engine.declaration import ships_named_by
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.rules.turn.phases import sequence
from offcourse.rules.turn.turns import GoToPhase, NextTurn, as_meant, skips_the_move


def warnings_of(
    command: Command, battle: Battle, sealed: SealedOrders, rolls: Mapping[Actor, RollInHand]
) -> Iterator[str]:
    """What going on would lose that the rules know nothing of."""
    step = as_meant(command, battle)
    if sealed.waiting and skips_the_move(sealed.marked_on(battle), step):
        does = "The next turn clears" if isinstance(step, NextTurn) else "This passes the move, with"
        yield f"{does} {counted(len(sealed.waiting), 'sealed order')} that no ship has moved by yet."
    if (
        isinstance(step, MoveShips)
        and step.ships is None
        and (sides := sides_adrift(sealed.marked_on(battle)))
    ):
        yield f"{listed(sides)} had orders last turn but none now, so all those ships go straight on."
    for actor, roll in rolls.items() if isinstance(step, NextTurn) else ():
        if actor != REFEREE and not roll.can_wait:
            yield f"{actor.player} has a roll in hand, which the next turn cancels."


def sides_adrift(battle: Battle) -> list[str]:
    """Those that are yet to move and have no order at all, though they had some last turn."""
    fleets = {side.name: [s for s in battle.ships_of(side.name) if s.fighting] for side in battle.sides}
    return [
        side
        for side, ships in fleets.items()
        if any(s.turn.had_an_order for s in ships) and not any(s.turn.order or s.turn.moved for s in ships)
    ]


def passes_the_board(command: Command, battle: Battle) -> bool:
    step, keys = as_meant(command, battle), sequence(battle.rules.edition)
    passes = isinstance(step, GoToPhase) and step.phase in keys[keys.index("fire") :]
    return isinstance(step, NextTurn) or (passes and keys.index(battle.phase) < keys.index("fire"))


def tell_of_a_roll(
    remarks: Remarks, roller: Actor, was: RollInHand, now: RollInHand | None, why: str
) -> None:
    given, kept = (
        Counter((die.tag, die.answer) for die in roll.dice) if roll else Counter() for roll in (was, now)
    )
    dropped = given - kept
    lines = [f"These dice stand: {_told(kept)}."] if kept else []
    lines += [f"These dice no longer count: {_told(dropped)}."] if dropped else []
    lines += ["What you had marked is cleared."] * (was.work.chosen != DiceChoices())
    fate = "has changed" if now else "is cancelled"
    remarks.tell(roller, f"Your roll {fate}", why, *lines)
    if roller != REFEREE:
        remarks.tell(REFEREE, f"{roller.player}'s roll {fate}", *lines)


def why_upset(roll: RollInHand, before: Battle, battle: Battle) -> str:
    """Only what anybody can see is named, since the cause may be on a hidden sheet."""
    if (before.turn, before.ended) != (battle.turn, battle.ended):
        return "It was begun in another turn."
    command = roll.work.commands[0]
    for ship in filter(None, map(before.find, ships_named_by(command) if is_dataclass(command) else ())):
        if not (now := battle.find(ship.id)) or not now.on_table:
            return f"{ship.title} is no longer on the table."
    return "Something that it depends on is now different."


def tell_of_orders(remarks: Remarks, ships: Iterable[Ship], sealed: SealedOrders) -> None:
    """For ships whose sealed orders have been replaced, or stand again."""
    told: dict[tuple[Actor, str], list[str]] = {}
    for ship in ships:
        if order := sealed.waiting.get(ship.id):
            headline, line = "Your sealed order stands again", order_told(ship.noting(order=order.text))
        else:
            headline = "The referee has replaced your order"
            line = "has moved without it" if ship.turn.moved else order_told(ship)
        told.setdefault((player_of(ship), headline), []).append(f"{ship.title} {line}.")
    for (player, headline), lines in told.items():
        remarks.tell(player, headline, *lines)


def tell_of_drafts(remarks: Remarks, drafts: Drafts, before: Battle, battle: Battle) -> None:
    """For ships that have just moved without the order that was on their pads."""
    for ship in (each for each in battle.ships if each.turn.moved):
        if (draft := drafts.of(ship)) not in ("", ship.turn.moved_by) and not (
            before.find(ship.id) or ship
        ).turn.moved:
            remarks.tell(
                player_of(ship), "An order was not sealed", f"{ship.title} has moved without {draft}."
            )


def seen_orders(undone: Deed, sealed_again: Collection[int]) -> list[Line]:
    """A warning, if the step that is undone had opened them."""
    if sealed_again and any(
        isinstance(each, MoveShips | RevealOrders) for each in commands_in(undone.commands)
    ):
        return [
            Line("The table has seen the orders that are now sealed again.", "warning", audience="referee")
        ]
    return []


def _told(dice: Counter[tuple[DieTag, Answer]]) -> str:
    """`4, 6 and 2 that missed`."""
    outcomes = Counter(answer for _, answer in dice.elements() if isinstance(answer, str))
    faces = (str(answer) for _, answer in dice.elements() if isinstance(answer, int))
    return listed(
        [*faces, *(f"{counted(n, 'die', 'dice')} that {outcome}" for outcome, n in outcomes.items())]
    )
