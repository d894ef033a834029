"""The dice form as a phone has it. Every tap is a request, so the laptop holds each die and tick as it is made."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from offcourse.play.forms.dice import DiceForm, dice_form
from offcourse.play.forms.offers import Offer
from offcourse.play.game import Game
from offcourse.play.pending.handfuls import Asking
from offcourse.play.pending.reopening import throws_given
from offcourse.play.pending.rolls import is_a_knock_die
from offcourse.play.requests.dice import GiveDice, GiveHandful, LeaveRoll, MarkDice, ReopenHandful
from offcourse.play.requests.kinds import Request
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.guns_at_groups import GunsAtGroup
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.dice import Throw
from offcourse.rules.model.words import counted, told_apart


class DiceGiven(Struct, frozen=True):
    """One handful that the laptop has."""

    label: str
    dice: list[Offer[Request]]  # each takes itself back


class DicePad(DiceForm, frozen=True):
    taps: list[Offer[Request]]  # the faces to give, or the dice to tick
    has: list[DiceGiven]
    back: Offer[Request]  # it takes back the last tap, or cancels a roll that has had none


def dice_pad(game: Game, player: Actor) -> DicePad | None:
    if not (form := dice_form(game, player)):
        return None
    work, key = game.rolls[player].work, form.give.roll
    throws, command = throws_given(work, game.battle), work.commands[0]
    has = [DiceGiven(_label(throw), list(_given(throw, key, n))) for n, throw in enumerate(throws)]
    if work.knock_die:
        has.append(
            DiceGiven(
                "Course", [Offer("knocked" if work.knock_die == "failed" else "held", ReopenHandful(key, 0))]
            )
        )
    if faces := form.marked.faces:
        less = (Offer(str(face), MarkDice(key, faces[:n] + faces[n + 1 :])) for n, face in enumerate(faces))
        has.append(DiceGiven(game.rolls[player].needs.throw.roll.then.capitalize(), [*less]))
    back: Offer[Request]
    if faces or form.marked.failed:
        back = Offer("Take back", MarkDice(key, faces[:-1], form.marked.failed[:-1]))
    elif game.rolls[player].is_begun:
        back = Offer("Take back", ReopenHandful(key, len(throws) - 1))
    else:
        is_a_shot = isinstance(command, Fire | GunsAtGroup)
        back = Offer("Later" if form.can_wait else "Cancel the shot" if is_a_shot else "Cancel", LeaveRoll())
    return DicePad(
        **{name: getattr(form, name) for name in form.__struct_fields__},
        taps=list(_taps(form)),
        has=has,
        back=back,
    )


def _taps(form: DiceForm) -> Iterator[Offer[Request]]:
    key, faces, failed = form.give.roll, form.marked.faces, form.marked.failed
    if form.asking is Asking.FAILURES:
        names = told_apart([die.label or "It failed" for die in form.dice])
        for n in (n for n, die in enumerate(form.dice) if die.may_tick):
            others = tuple(each for each in failed if each != n)
            yield Offer(names[n], MarkDice(key, failed=others if n in failed else (*failed, n)), n in failed)
        return
    for face in form.faces:
        if form.asking is not Asking.HITS:
            yield Offer(str(face), GiveDice((face,), key))
        else:
            is_the_last = len(faces) + 1 == len(form.dice)
            yield Offer(str(face), (GiveHandful if is_the_last else MarkDice)(key, (*faces, face)))


def _label(throw: Throw) -> str:
    name = throw.roll.weapon if throw.roll.then else throw.roll.name
    return name[:1].upper() + name[1:]


def _given(throw: Throw, key: int, place: int) -> Iterator[Offer[Request]]:
    roll, answers = throw
    if roll.targets:
        failed = [n for n, answer in enumerate(answers) if roll.fails(n, answer)]
        told = [
            "knocked" if is_a_knock_die(roll) else f"{''.join(roll.labels[n : n + 1])} failed".strip()
            for n in failed
        ]
        yield from (Offer(each, ReopenHandful(key, place)) for each in told or ["held"])
        return
    faces = [each for each in answers if isinstance(each, int)]
    yield from (Offer(str(face), ReopenHandful(key, place, n)) for n, face in enumerate(faces))
    for outcome, n in Counter(each for each in answers if isinstance(each, str)).items():
        yield Offer(
            counted(n, "hit") if outcome == "hit" else counted(n, "miss", "misses"), ReopenHandful(key, place)
        )
