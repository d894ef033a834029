"""The dice form: the handful that an actor is asked for, and the ways to give it.

The referee answers the knock die by itself. A player's tick, or the lack of one, answers it along with the systems.
"""

from msgspec import Struct

from offcourse.files.battle.record import DiceChoices
from offcourse.play.forms import dice_words
from offcourse.play.game import Game
from offcourse.play.pending.handfuls import Asking, Handful, helm_after
from offcourse.play.pending.rolls import key_of
from offcourse.play.requests.dice import GiveHandful, RollTheRest, TakeBack, handful_of
from offcourse.rules.combat.flight.strikes import RollAttacks
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.dice import CANNOT_FAIL, Answer
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import clock
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.helm import Helm


class DieOnShow(Struct, frozen=True):
    label: str  # empty if it does not matter which die is which
    answer: Answer | None
    failed: bool
    may_tick: bool  # as failed
    is_for_a_knock: bool
    system: int | None  # of the ship that rolls, in a threshold check


class Turning(Struct, frozen=True):
    """What one face of a knock's die would do."""

    face: int
    helm: Helm
    direction: float  # of whatever it turns: her bow, or the course arrow
    told: str


class DialChoice(Struct, frozen=True):
    helm: Helm
    colour: int
    faces: list[Turning]


class DiceForm(Struct, frozen=True):
    handful: int  # the same for as long as the same dice are on show
    title: str
    occasion: str  # what the dice are part of
    hint: str
    asking: Asking
    ship: int | None
    dice: list[DieOnShow]
    given: int  # how many of them have been sent
    is_begun: bool  # some of those belong to the roll in hand, and not to one before it
    sides: int
    faces: list[int]  # that may be given
    dial: DialChoice | None
    finish: str  # the label of what says that there is no more to give. Empty if every face is needed
    finish_key: str
    rest: str  # the label of `roll_the_rest`
    can_wait: bool
    give: GiveHandful
    roll_the_rest: RollTheRest
    take_back: TakeBack | None
    marked: DiceChoices  # by the player who began it


def dice_form(game: Game, actor: Actor, choices: DiceChoices | None = None) -> DiceForm | None:
    if not (handful := handful_of(actor, game)):
        return None
    in_hand, is_referee = game.rolls[actor], actor == REFEREE
    choices = choices or in_hand.work.chosen
    roll, asking, answers = handful.roll, handful.asking, handful.throw.answers
    if asking not in (Asking.FAILURES, Asking.SCORES, Asking.HITS):
        finish = "", ""
    elif is_referee:
        finish = dice_words.way_to_finish(handful, len(choices.failed), len(choices.faces))
    else:
        finish = dice_words.all_tapped(handful, len(choices.failed), len(choices.faces)), ""
    if any(isinstance(each, RollAttacks) for each in in_hand.work.commands):
        rest = "Roll all the rest"
    else:
        rest = "Roll the rest" if roll.count > 1 and (answers or choices.failed) else "Roll it for me"
    return DiceForm(
        key_of(roll, (handful.first, len(in_hand.needs.earlier))),
        dice_words.title_for(handful),
        dice_words.occasion(in_hand, game.battle, game.report) if is_referee else "",
        dice_words.how_to_give(handful) if is_referee else dice_words.how_to_tap(handful),
        asking,
        roll.ship,
        [_on_show(handful, die, choices) for die in range(roll.count)],
        len(answers),
        len(answers) > handful.first,
        roll.sides,
        list(range(roll.scores_on if asking is Asking.SCORES else 1, roll.sides + 1)),
        _dial(handful, game.battle) if handful.ship and actor.owns(handful.ship) else None,
        *finish,
        rest,
        in_hand.can_wait,
        GiveHandful(in_hand.key, choices.faces, choices.failed, None if is_referee else "held"),
        RollTheRest(in_hand.key, choices.failed),
        TakeBack() if is_referee and game.can_take_back else None,
        in_hand.work.chosen,
    )


def _on_show(handful: Handful, die: int, choices: DiceChoices) -> DieOnShow:
    roll, known = handful.roll, (*handful.throw.answers, *choices.faces)
    answer: Answer | None = known[die] if die < len(known) else "failed" if die in choices.failed else None
    system = roll.subject(die).system
    return DieOnShow(
        dice_words.die_label(roll, die) if roll.labels and not roll.scores_on else "",
        answer,
        answer is not None and roll.fails(die, answer),
        bool(roll.targets) and die >= len(known) and roll.targets[die] < CANNOT_FAIL,
        bool(roll.targets) and system is None,
        system if roll.purpose is Purpose.SYSTEMS else None,
    )


def _dial(handful: Handful, battle: Battle) -> DialChoice | None:
    ship, roll = handful.ship, handful.roll
    if not ship or handful.asking not in (Asking.DIRECTION, Asking.CLOCK):
        return None
    helms = {face: helm_after(ship, battle.rules, roll, face) for face in range(1, roll.sides + 1)}
    faces = [
        Turning(
            face,
            helm,
            helm.course if roll.purpose is Purpose.ARROW else clock.degrees(helm.facing),
            dice_words.would_do(roll.purpose, helm),
        )
        for face, helm in helms.items()
    ]
    return DialChoice(ship.helm, battle.side_index(ship.side), faces)
