"""What is still to do on the table. It is saved with the battle, and follows every change by the same rule."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from offcourse.files.battle.deeds import Moves
from offcourse.files.battle.history import History
from offcourse.files.battle.record import Line, Report
from offcourse.play.messages import phrases
from offcourse.play.pending import chores
from offcourse.play.pending.chore_words import instruction
from offcourse.play.pending.chores import NO_SHIFT, Chore, is_a_shift, pose_of
from offcourse.rules.engine.actors import REFEREE, Actor, player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting

_NOTE, _SEATS_NOTE = "to do", "seats in use"


class Upheaval(NamedTuple):
    """One change of the battle: a step or part of one, a correction, an undo or a redo."""

    before: Battle
    step: int
    shifts: Moves  # how far it takes each model
    report: Report | None = None  # None when it takes a step back
    corrects: int = 0
    actor: Actor = REFEREE
    undone: str = "the last die"  # what is taken back, as it completes "Undo ..."


class Model(Struct, frozen=True, omit_defaults=True):
    """What is known of a model, even once its ship has been removed from the battle."""

    number: int
    name: str
    side: str
    player: str
    vector: bool
    keys_given: int = 0
    last_had_a_move: bool = False  # and no other chore since
    assumed_moves: tuple[int, ...] = ()  # steps whose moves counted as made, though nobody said so

    @property
    def title(self) -> str:
        return f"{self.number} {self.name}"


class _Kept(Struct):
    chores: list[Chore] = []  # the oldest first
    models: dict[int, Model] = {}


class ToDo:
    def __init__(self, history: History) -> None:
        self._history = history
        self._kept = history.note(_NOTE, _Kept) or _Kept()
        self.seats_in_use = history.note(_SEATS_NOTE, frozenset[str]) or frozenset()

    @property
    def listed(self) -> list[Chore]:
        """Those that wait until somebody says that they are done, the oldest first."""
        return [chore for chore in self._kept.chores if chore.can_be_done and not chore.on_the_card]

    @property
    def on_the_card(self) -> list[Chore]:
        return [chore for chore in self._kept.chores if chore.can_be_done and chore.on_the_card]

    def model_of(self, chore: Chore) -> Model:
        ship = self._history.battle.find(chore.ship)
        return self._model(ship, self._history.battle) if ship else self._kept.models[chore.ship]

    def lines_for(self, step: int, ships: Collection[int]) -> Iterator[Line]:
        """For the card of an undo."""
        for chore in self._kept.chores:
            if chore.ship in ships and chore.step == step and chore.can_be_done and not chore.move:
                model = self.model_of(chore)
                yield Line(instruction(chore, model.vector), "instruction", chore.ship, model.title, "all")

    def less_what_is_listed(self, report: Report) -> Report:
        """For the card. An instruction that is in the list, or has been done, must not be followed from there too."""
        put_right = {ship_id for ship_id, model in self._kept.models.items() if not model.last_had_a_move}
        elsewhere = put_right - {chore.ship for chore in self.on_the_card}
        lines = tuple(
            line for line in report.lines if line.style != "instruction" or line.ship not in elsewhere
        )
        return replace(report, lines=lines)

    def use_seat(self, player: str, in_use: bool) -> None:
        self.seats_in_use = self.seats_in_use - {player} | ({player} if in_use else set())
        self._history.keep_note(_SEATS_NOTE, sorted(self.seats_in_use))

    def finish(self, done: Collection[Chore]) -> None:
        for chore in done:
            if chore in self._kept.chores:
                self._change(chore.ship, partial(chores.with_one_done, done=chore))
        self._keep(bool(done))

    def the_card_has_been_read(self) -> None:
        """The referee has gone on to something else."""
        self.finish([chore for chore in self.on_the_card if not chore.move])

    def the_card_is_not_enough(self) -> None:
        """It has been covered or replaced, or has too much on it. Ordinary moves are made all the same."""
        if told := [chore for chore in self.on_the_card if not chore.move]:
            self._kept.chores = [
                replace(chore, on_the_card=False) if chore in told else chore for chore in self._kept.chores
            ]
            self._keep()

    def follow(self, change: Upheaval) -> list[int]:
        """Gives the ships whose models it concerns."""
        report, kept = change.report, self._kept.chores
        if report and not change.corrects and self._needs_the_moves_made(change.before, report):
            for move in (chore for chore in kept if chore.move):
                self._note(move.ship, assumed_moves=(*self._kept.models[move.ship].assumed_moves, move.step))
                self._change(move.ship, chores.with_moves_made)
        has_a_list = {chore.ship for chore in self.listed}
        if change.actor != REFEREE or not report:
            self.the_card_is_not_enough()
        new = list(self._chores_from(change))
        for chore in new:
            by_card = change.actor == REFEREE and self.model_of(chore).player not in self.seats_in_use
            self._add(replace(chore, on_the_card=by_card and chore.ship not in has_a_list))
        to_put_right = {
            chore.ship for chore in self._kept.chores if chore.step == change.step and not chore.move
        }
        if new and len(to_put_right) > 1 and report and (report.blows or report.tone != "plain"):
            self.the_card_is_not_enough()
        self._keep(self._kept.chores is not kept)
        return [chore.ship for chore in new]

    def _add(self, chore: Chore) -> None:
        assumed = self._kept.models[chore.ship].assumed_moves
        if (
            chore.step in assumed and is_a_shift(chore.shift) and not chore.move
        ):  # only its undo has that step
            occasion = _move_in(self._history.battle)
            self._change(
                chore.ship, partial(chores.with_an_assumed_move_undone, back=chore, occasion=occasion)
            )
        else:
            self._change(chore.ship, partial(chores.with_another, new=chore))
        left = tuple(step for step in assumed if step < chore.step)
        self._note(chore.ship, assumed_moves=left, last_had_a_move=bool(chore.move))

    def _note(self, ship_id: int, **changes: object) -> None:
        self._kept.models[ship_id] = replace(self._kept.models[ship_id], **changes)

    def _needs_the_moves_made(self, before: Battle, report: Report) -> bool:
        """Nobody can fire, or end the turn, until the models have been moved."""
        now = self._history.battle
        attacks = report.blows or any(line.opens for line in report.lines)
        return bool(attacks) or (now.turn, now.ended) > (before.turn, before.ended)

    def _chores_from(self, change: Upheaval) -> Iterator[Chore]:
        battle = self._history.battle
        then, now = ({ship.id: ship for ship in each.ships} for each in (change.before, battle))
        for ship_id in (change.shifts.keys() - then.keys() - now.keys()) & self._kept.models.keys():
            yield Chore(
                ship_id, change.step, "", "", None, None, change.shifts[ship_id]
            )  # in case she comes back
        for ship_id, known in sorted((then | now).items(), key=lambda each: each[1].number):
            was, ship, shift = then.get(ship_id), now.get(ship_id), change.shifts.get(ship_id)
            if was is ship and not shift:
                continue
            start, end = pose_of(was), pose_of(ship)
            if start == end and not is_a_shift(shift or NO_SHIFT):
                continue
            self._kept.models[ship_id] = self._model(known, battle)
            is_ordinary = shift and end and change.report and not change.corrects
            move = plotting.move_made(known, battle.rules) if is_ordinary else None
            occasion = "a correction" if change.corrects else _move_in(battle) if change.report else "an undo"
            legs = phrases.move_steps(move, known.vector(battle.rules)) if move else ""
            yield Chore(
                ship_id, change.step, _why(change, known), occasion, start, end, shift or NO_SHIFT, legs
            )

    def _model(self, ship: Ship, battle: Battle) -> Model:
        now = Model(
            ship.number, ship.called, ship.side, player_of(ship).player or "", ship.vector(battle.rules)
        )
        known = self._kept.models.get(ship.id, now)
        return replace(
            known, number=now.number, name=now.name, side=now.side, player=now.player, vector=now.vector
        )

    def _change(self, ship_id: int, change: Callable[[list[Chore]], list[Chore]]) -> None:
        """A chore that has changed gets a new key, and counts as the newest."""
        changed = change([chore for chore in self._kept.chores if chore.ship == ship_id])
        left = [chore for chore in self._kept.chores if chore.ship != ship_id or chore in changed]
        self._kept.chores = left + [self._keyed(chore) for chore in changed if not chore.key]

    def _keyed(self, chore: Chore) -> Chore:
        serial = self._kept.models[chore.ship].keys_given + 1
        self._note(chore.ship, keys_given=serial)
        return replace(chore, key=f"{chore.ship}.{serial}")

    def _keep(self, has_changed: bool = True) -> None:
        if has_changed:
            self._history.keep_note(_NOTE, self._kept)


def _move_in(battle: Battle) -> str:
    return f"her move in turn {battle.turn}"


def _why(change: Upheaval, ship: Ship) -> str:
    if not change.report:
        return f"Undone at step {change.step}: {change.undone}."
    if change.corrects:
        return f"Step {change.corrects} was corrected."
    what = "was destroyed" if ship.destroyed else "was knocked" if ship.id in change.report.knocked else ""
    turn = change.before.turn
    return f"She {what} in turn {turn}." if what else f"Step {change.step}, in turn {turn}."
