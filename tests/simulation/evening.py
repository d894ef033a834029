"""One game with everything in it, which checks three promises.

- People who do only what they are told have every model as the battle has it.
- What was acknowledged is there exactly once, after any restart, and no die is dropped in silence.
- Changing a secret changes no byte for a viewer who may not know it.
"""

import random
from collections import Counter
from contextlib import suppress

from offcourse.phones import requests
from offcourse.play import scripting
from offcourse.play.forms.dice_pad import dice_pad
from offcourse.play.journal.own_steps import players_steps
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.notation.entry import parse_entry
from offcourse.play.output.disclosure import Viewpoint
from offcourse.play.requests import dice
from offcourse.play.requests.orders import DraftOrder, SealOrder
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.requests.turning_back import TakeBackStep, Undo
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE, Actor, player_of
from offcourse.rules.model.errors import Refusal
from tests.simulation import draws
from tests.simulation.laptop import PLAYERS, Laptop, opening
from tests.simulation.models import Miniatures


class Evening:
    def __init__(self, seed, folder):
        self.chance = chance = random.Random(seed)
        rules = {
            "edition": chance.choice(["fb", "pc", "ft2"]),
            "movement": chance.choice(["cinematic", "vector"]),
            "colours": chance.choice(["off", "off", "gentle"]),
        }
        self.laptop = Laptop(folder / f"{seed}.ocbattle", program_dice(seed), opening(core="on", **rules))
        self.models = Miniatures(self.laptop)
        self.awake, self.unanswered = {"Ann", "Bo"}, []
        self.drawn, self.diary = Counter(), []

    @property
    def game(self):
        return self.laptop.game

    def play(self, events):
        weights = {
            self.the_referee_plays: 20,
            self.the_referee_fiddles: 16,
            self.the_referee_turns_back: 8,
            self.the_referee_corrects: 4,
            self.somebody_rolls: 20,
            self.a_player_plays: 16,
            self.the_board_is_used: 14,
            self.a_topic_is_taken_up: 10,
            self.a_phone_is_looked_at: 8,
            self.a_phone_sleeps_or_wakes: 3,
            self.a_lost_reply_is_asked_for_again: 2,
            self.a_tap_is_held_up_and_recalled: 1,
            self.a_player_takes_a_step_back: 4,
            self.the_referee_answers_a_phone: 4,
            self.the_referee_does_the_list: 1,
            self.a_script_acts: 1,
            self.the_laptop_restarts: 1,
            self.a_secret_changes: 2,
        }
        try:
            for event in self.chance.choices(list(weights), list(weights.values()), k=events):
                if self.laptop.battle.ships:
                    self.diary.append(event.__name__)
                    event()
            self.the_laptop_restarts()
            self.the_referee_does_the_list()
        finally:
            self.laptop.close()

    def the_referee_plays(self):
        self._ask(REFEREE, draws.entry(self.chance, draws.OFTEN, self.laptop.battle))

    def the_referee_fiddles(self):
        chance, battle = self.chance, self.laptop.battle
        self._ask(
            REFEREE,
            draws.set_up(chance, battle)
            if chance.random() < 0.1
            else draws.entry(chance, draws.SELDOM, battle),
        )

    def the_referee_turns_back(self):
        for entry in self.chance.choice([["undo"], ["undo"], ["undo", "undo"], ["undo", "redo"], ["redo"]]):
            self._ask(REFEREE, entry)

    def the_referee_corrects(self):
        self._ask(REFEREE, draws.correction(self.chance, self.laptop.battle, self.game.history.position))

    def the_board_is_used(self):
        self._ask(REFEREE, draws.on_the_board(self.chance, self.game.board))
        assert not [each for each in self.game.board.warnings() if " free" in each or "ADFC" in each]

    def a_player_plays(self):
        player, battle = Actor(self.chance.choice(PLAYERS)), self.laptop.battle
        if player.player in self.awake and (own := [ship for ship in battle.ships if player.owns(ship)]):
            order = draws.seal(self.chance, battle, own)
            entry = draws.entry(self.chance, draws.OF_PLAYERS, battle, own)
            (request,) = self.chance.choices(
                [order, DraftOrder(order.ships[0], order.text), entry], [3, 1, 7]
            )
            self._ask(player, request)

    def a_topic_is_taken_up(self):
        """By the referee or by her player, with what its form suggests or with other answers."""
        one = self.chance.choice(self.laptop.battle.ships)
        actor = (
            self.chance.choice([REFEREE, player_of(one)]) if player_of(one).player in self.awake else REFEREE
        )
        viewpoint = Viewpoint(self.laptop.battle) if actor == REFEREE else self.game.viewpoint_of(actor)
        self._ask(actor, draws.from_a_topic(self.chance, viewpoint, one))

    def a_player_takes_a_step_back(self):
        if steps := players_steps(self.game.history):
            step = self.chance.choice(steps[:2])
            self._ask(Actor(step.player), TakeBackStep(step.key))

    def the_referee_answers_a_phone(self):
        def answer():
            try:
                question.answer(self.chance.random() < 0.8)
            finally:
                self.laptop.phones.publish()

        if question := next(iter(self.laptop.phones.questions), None):
            self._watch(REFEREE, Undo(), answer)

    def a_tap_is_held_up_and_recalled(self):
        player, battle = self.chance.choice(PLAYERS), self.laptop.battle
        if own := [ship for ship in battle.ships if Actor(player).owns(ship)]:
            message, before = (
                self.laptop.message(draws.seal(self.chance, battle, own)),
                self._all_that_is_kept(),
            )
            assert [
                self.laptop.send(player, each).message for each in (requests.Recall(message.id), message)
            ] == ["", ""]
            assert self._all_that_is_kept() == before

    def somebody_rolls(self):
        if not self.game.rolls:
            return self._ask(REFEREE, dice.TakeBack()) if self.chance.random() < 0.2 else None
        actor, roll = self.chance.choice(
            sorted(self.game.rolls.items(), key=lambda each: each[0].player or "")
        )
        face = self.chance.randint(1, 6)
        own = [
            dice.GiveDice((face,)),
            dice.GiveHandful(roll.key, (face,)),
            dice.TakeBack() if actor == REFEREE else dice.MarkDice(roll.key, failed=(0,)),
            *[dice.RollTheRest()] * 3,
        ]
        if actor != REFEREE and (pad := dice_pad(self.game, actor)) and self.chance.random() < 0.6:
            given = [die for handful in pad.has for die in handful.dice]
            offers = self.chance.choice([pad.taps, pad.taps, [pad.back, *given]])
            return self._ask(actor, self.chance.choice([pad.give, *(each.command for each in offers)]))
        if self.chance.random() < (0.15 if actor == REFEREE else 0.4):
            return self._ask(REFEREE, dice.LeaveRoll() if actor == REFEREE else dice.TakeOver(actor))
        return self._ask(actor, self.chance.choice(own))

    def a_phone_sleeps_or_wakes(self):
        player = self.chance.choice(PLAYERS)
        self.awake ^= {player}
        if self.chance.random() < 0.3:
            self.laptop.send(
                player, requests.OwnChecks(f"checks {len(self.diary)}", self.chance.random() < 0.7)
            )
        elif self.chance.random() < 0.1:
            self.laptop.phones.seats.free(player)
            self.laptop.phones.publish()

    def a_phone_is_looked_at(self):
        """A player may stop half way, and their Done may never arrive."""
        if (player := self.chance.choice(PLAYERS)) not in self.awake:
            return
        for row in self.laptop.state_of(player)["to_do"]:
            if self.chance.random() < 0.15:
                return
            chore, _, start = next(each for each in self.models.chores() if each[0].key == row["key"])
            self.models.follow(chore, row["text"], start)
            if self.chance.random() < 0.7:
                self.laptop.send(player, requests.ChoreDone(row["key"]))

    def the_referee_does_the_list(self):
        for each in self.models.chores():
            self.models.follow(*each)
        self._ask(REFEREE, ChoresDone())
        self.models.check_against_the_battle()

    def a_lost_reply_is_asked_for_again(self):
        if self.unanswered:
            player, message, receipt = self.unanswered.pop(self.chance.randrange(len(self.unanswered)))
            before = self._all_that_is_kept()
            assert self.laptop.send(player, message) == receipt
            assert self._all_that_is_kept() == before

    def the_laptop_restarts(self):
        before = self._all_that_is_kept()
        self.laptop.restart()
        assert self._all_that_is_kept() == before

    def a_script_acts(self):
        """The referee uses `offcourse do` beside the open battle."""
        text = draws.entry(
            self.chance, "undo; next turn; move; {a} set course {n}; {a} lose screen", self.laptop.battle
        )

        def do():
            self.laptop.host.wait_for_the_disk()
            scripting.do(self.laptop.path, [text], dice="")
            self.laptop.phones.catch_up()

        if REFEREE not in self.game.rolls:
            self._watch(REFEREE, text, do, is_a_script=True)
        assert self.laptop.host.path == self.laptop.path

    def a_secret_changes(self):
        battle = self.laptop.battle
        one = self.chance.choice(battle.ships)
        owner, is_open = player_of(one), battle.sides[battle.side_index(one.side)].shown == "everything"
        if self.chance.random() < 0.3 and not (
            battle.ended or self.game.rolls or self.game.to_do.on_the_card
        ):
            allies = {player_of(ship).player for ship in battle.friends_of(one.side)}
            own = {player_of(ship).player for ship in battle.ships_of(one.side)}
            secrets = (
                {
                    f"secret objective {one.side} 10 protect {one.number}": allies,
                    f"brief {one.side} Plan {len(self.diary)}": own,
                    f"remind {one.side} each turn Plan {len(self.diary)}": own,
                    "remind each turn Plan": set(),
                }
                | ({f"{one.number} arrives turn {battle.turn + 2} on 5+": allies} if one.in_reserve else {})
                | (
                    dict.fromkeys(
                        (f"{one.number} dummy", f"{one.number} hide", f"{one.number} set name Spy"), allies
                    )
                    if one.hidden and not one.is_marked
                    else {}
                )
                | (
                    {}
                    if is_open
                    else {f"{one.number} note Plan": {owner.player}, f"count {one.side} Loot +1": own}
                )
            )
            entry = self.chance.choice(list(secrets))
            return self._tell_only(secrets[entry], REFEREE, entry)
        if one.id in self.game.sealed.waiting:
            actor = self.chance.choice([owner, REFEREE])  # on their phone, or at the laptop
            request = SealOrder((one.id,), draws.order_for(self.chance, one, battle))
        elif (
            not is_open and one.working("marines") and not self.game.rolls and not self.game.to_do.on_the_card
        ):
            actor, request = REFEREE, f"{one.number} lose marines"
        else:
            return None
        return self._tell_only({owner.player}, actor, request)

    def _tell_only(self, knowing, actor, request):
        def seen_by_others():
            theirs = {self.laptop.secret_of(player) for player in knowing}
            return {key: view for key, view in self.laptop.views.items() if key not in theirs}

        before = seen_by_others()
        self._ask(actor, request)
        assert seen_by_others() == before

    def _ask(self, actor, request):
        real_dice = self.chance.random() < (0.4 if actor == REFEREE else 0.7) and not isinstance(
            request, dice.RollTheRest
        )

        def send():
            if actor == REFEREE:
                return self.laptop.referee(request, real_dice)
            message = self.laptop.message(request, real_dice)
            receipt = self.laptop.send(actor.player, message)
            return (
                self.unanswered.append((actor.player, message, receipt))
                if self.chance.random() < 0.3
                else None
            )

        self._watch(actor, request, send)

    def _watch(self, actor, request, send, is_a_script=False):
        """Do it, and have the table do what it must."""
        game, chores = self.game, self.models.chores()
        self.diary.append(f"  {game.history.position}: {actor.player or 'referee'}: {request}"[:200])
        before, position, report, told = (
            game.battle,
            game.history.position,
            game.report,
            len(self.laptop.told),
        )
        given = {
            each: (Counter(roll.dice), game.remarks.to(each.player or "")[-1:])
            for each, roll in game.rolls.items()
        }
        with suppress(Refusal):
            meant = parse_entry(request, before, game.battle_before) if isinstance(request, str) else request
            self.drawn.update(each.command for each in (meant, *getattr(meant, "commands", ())))
            send()
            self.diary[-1] += " ✓"
            self._count_what_followed(request)
        for other, (rolled, remark) in given.items():
            self._check_no_die_is_lost(
                other, actor, rolled, remark, is_told=is_a_script or len(self.laptop.told) > told
            )
        if self._has_gone_on(before, position, report, request):
            self.models.make_the_moves(chores)
        for each in self.models.chores():
            if each[0].on_the_card:
                self.models.follow(*each)

    def _has_gone_on(self, before, position, report, request):
        """Whether somebody has just fired, or the turn has ended."""
        history, now = self.game.history, self.game.battle
        step = history.report(history.position)
        is_forward = history.position > position or (now != before and history.position == position)
        if (
            not is_forward
            or isinstance(request, dice.TakeBack | TakeBackStep)
            or history.deed(history.position).amendment
        ):
            return False
        return (
            step.blows
            or any(line.opens for line in step.lines)
            or (now.turn, now.ended) > (before.turn, before.ended)
        )

    def _check_no_die_is_lost(self, roller, actor, rolled, remark, is_told):
        game = self.game
        if roller == actor or not rolled - Counter(game.rolls[roller].dice if roller in game.rolls else ()):
            return
        deed = game.history.deed(game.history.position)
        elsewhere = Counter(die for roll in game.rolls.values() for die in roll.dice) + Counter(
            deed.dice if deed else ()
        )
        if rolled - elsewhere:  # unless whoever took the roll over has them
            assert is_told
            assert roller == REFEREE or game.remarks.to(roller.player)[-1:] != remark

    def _count_what_followed(self, request):
        deed = self.game.history.deed(self.game.history.position)
        self.drawn.update(each.command for each in commands_in(deed.followed if deed else ()))
        self.drawn["entry"] += isinstance(request, str)

    def _all_that_is_kept(self):
        game = self.game
        return {
            "battle": game.battle,
            "steps": (game.history.position, game.history.length),
            "rolls": {
                actor: (roll.needs.throw, roll.dice, roll.work.chosen, roll.work.knock_die)
                for actor, roll in game.rolls.items()
            },
            "drafts": [game.drafts.of(ship) for ship in game.battle.ships],
            "sealed": game.sealed.waiting,
            "to do": game.to_do.listed,
            "remarks": [game.remarks.to(player) for player in PLAYERS],
            "board": game.board.command(),
        }
