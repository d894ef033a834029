"""Dice already given for a threshold check are kept while it waits, so that nobody rolls them twice."""

from collections.abc import Callable

from offcourse.files.battle.history import History
from offcourse.files.battle.record import CheckTerms, DiceAside
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.battle import Battle


def keep(history: History, ship_id: int, answers: tuple[Answer, ...]) -> None:
    if answers and (terms := _terms(history.battle, ship_id)):
        others = (dice for dice in history.dice_aside if dice.terms != terms)
        history.keep_aside((*others, DiceAside(terms, answers)))


def take(history: History, ship_id: int, tell: Callable[[str], None]) -> tuple[Answer, ...]:
    """The dice kept for the ship's next check, if it is still the same check."""
    if not (hers := [dice for dice in history.dice_aside if dice.terms.ship == ship_id]):
        return ()
    terms = _terms(history.battle, ship_id)
    history.keep_aside(tuple(dice for dice in history.dice_aside if dice not in hers))
    if not (answers := next((dice.answers for dice in hers if dice.terms == terms), ())):
        tell("The dice that were given for this check no longer count, because her systems have changed")
    return answers


def drop_undone(history: History, before_undo: Battle) -> None:
    """Undoing the hit that called for a check takes that check's dice with it."""
    owed_before = {ship.id: ship.damage.checks for ship in before_undo.owing_checks}
    unchanged = {
        ship.id for ship in history.battle.owing_checks if ship.damage.checks == owed_before.get(ship.id)
    }
    history.keep_aside(tuple(dice for dice in history.dice_aside if dice.terms.ship in unchanged))


def _terms(battle: Battle, ship_id: int) -> CheckTerms | None:
    ship = battle.find(ship_id)
    return CheckTerms.of(ship, battle.rules) if ship and ship.damage.checks else None
