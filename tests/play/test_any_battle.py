"""A state machine over every command, real dice, undo, redo and reopening, in every edition."""

import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from offcourse.files import validation
from offcourse.play.forms import sheet_choices
from offcourse.play.forms.preview import preview
from offcourse.play.messages import prompts
from offcourse.play.notation.entry import parse_entry
from offcourse.play.output import battle_report, listing
from offcourse.play.output.public_view import public_view
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.together import Together
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import EDITIONS, SWITCHES
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import AddFleets, ChangeRules, RenameSide, Revise, ShowSide
from tests.rules.savasku.living import living
from tests.support import halcyon, new_game, reopened, ship

SHIPS = [
    halcyon(),
    ship(
        30,
        "Carrier",
        mass=120,
        armour="2+3r",
        thrust=2,
        systems="2x Hangar, 2x PDS, Beam-1, Fire control, FTL, Hold 3, Marines, ADFC, Scattergun, Reflex field",
    ),
    ship(
        9,
        "Raider",
        thrust="5A",
        velocity=3,
        systems="K-gun-2, Graser-1, Needle, MKP, Pulser, Salvo launcher, Magazine 1, Hangar, EMP-1, Plasma bolt-2",
    ),
    living(", FTL"),
]
FOR_ALL = ["move", "next", "next", "next turn", "initiative", "repair", "check", "phase fire"]
FOR_ONE = [
    *(
        "meteors",
        "asteroid",
        "dust",
        "flare",
        "mine by 2",
        "sweep",
        "ftl",
        "ftl close",
        "ram 2 on 2+",
        "board 1",
    ),
    *("board 3 marines 1 parties 1", "raid 1 pds", "direct 1 duel 1", "fight duel 1 parties 3,1 marines 0,1"),
    *("power move 5 attack 9 repair 6", "order P1 power move 3 defence 3", "regrow", "drones", "leech 2"),
    *("fire 1 5 F power 4", "fire 2 5 F with leech", "set spent 3"),
    *(
        "1",
        "4",
        "9 pen2",
        "sap5 ap3 by 2",
        "hull7",
        "salvo pds 1",
        "missile beams 1",
        "move",
        "remove",
        "check",
        "dump",
    ),
    *(
        "fire 1 range 5 arc F",
        "fire 2 range 11 arc F with all aim drive plus 1",
        "fire 3 range 1 arc A",
        "use launcher",
    ),
    *(
        "order P1 +1",
        "order roll",
        "order TP3 MD2",
        "order +7 ET",
        "order MD7 ET",
        "order FTL",
        "order S9!",
        "jump close",
    ),
    *(
        "launch",
        "recover",
        "group 1 attack 1 pds 1",
        "group 1 dogfight 3 group 1",
        "group 1 rearm",
        "group 2 strength 3",
    ),
    *(
        "bolt 2 pds 1 also 1,3",
        "antimatter scatter 1 from 2",
        "rockets range 10 by 3",
        "blast 2",
        "use plasma",
    ),
    *("group 1,2 attack 3 pds 0", "group 1 intercept 3", "group 1 evade", "fire 2 group 1 range 9 arc F"),
    *(
        "emp drive",
        "charge",
        "set pulser short",
        "set turret 1 FS",
        "set reflex yes",
        "fire 1 9 F under none",
    ),
    *(
        "set course 77deg",
        "set facing 3",
        "set hull 2",
        "set thrust 0",
        "set movement vector",
        "set side Green",
        "set life 1",
    ),
]


class AnyBattle(RuleBasedStateMachine):
    """The model is the list of battles that each step should bring back."""

    edition = "fb"

    @initialize(
        movement=st.sampled_from(["cinematic", "vector"]),
        knocked=st.sampled_from(["house", "continuum"]),
        seed=st.integers(0, 999),
    )
    def start(self, movement, knocked, seed):
        self.folder = tempfile.TemporaryDirectory()
        rules = {"edition": self.edition, "movement": movement, "knocked": knocked, "core": "on"}
        self.game = new_game(Path(self.folder.name, "any.ocbattle"), *SHIPS, **rules)
        self.roller, self.past = program_dice(seed), [self.game.battle]

    def teardown(self):
        if hasattr(self, "game"):
            assert reopened(self.game).battle == self.game.battle
            battle_report.hull_chart(self.game.history)
            while self.game.history.position:
                self.undo()
            self.folder.cleanup()

    def change(self, change):
        before = self.game.battle
        try:
            change()
        except Refusal:
            assert self.game.battle == before
        else:
            position = self.game.history.position
            self.past = [
                *self.past[:position],
                self.game.battle,
                *self.past[position + 1 : self.game.history.length + 1],
            ]

    def act(self, command, typed):
        with suppress(Refusal):
            preview(self.game.battle, command)
        self.change(lambda: self.game.act(command, None if typed else self.roller))

    @rule(number=st.integers(1, 3), text=st.sampled_from(FOR_ALL + FOR_ONE), typed=st.booleans())
    def enter(self, number, text, typed):
        with suppress(Refusal):
            self.act(
                parse_entry(text if text in FOR_ALL and number > 1 else f"{number} {text}", self.game.battle),
                typed,
            )

    @rule(number=st.integers(1, 3), amount=st.integers(1, 12), typed=st.booleans())
    def hit(self, number, amount, typed):
        self.enter(number, str(amount), typed)

    @precondition(lambda self: self.game.battle.ships)
    @rule(data=st.data())
    def use_a_menu(self, data):
        state = self.game.battle
        chosen = data.draw(st.sampled_from(state.ships))
        menus = [sheet_choices.for_ships([chosen], state)]
        menus += [sheet_choices.for_system(chosen, each.place) for each in chosen.fittings(state.rules)]
        menus += [sheet_choices.for_group(chosen, group) for group in range(len(chosen.flights))]
        self.act(
            data.draw(
                st.sampled_from(
                    [offer.command for part in data.draw(st.sampled_from(menus)) for offer in part]
                )
            ),
            False,
        )

    @rule(data=st.data(), model=st.sampled_from(SHIPS), switch=st.sampled_from(sorted(SWITCHES)))
    def change_the_set_up(self, data, model, switch):
        value = data.draw(st.sampled_from(sorted(SWITCHES[switch].values)))
        was = self.game.battle.find(2) or model
        commands = [
            ChangeRules(((switch, value),)),
            AddFleets((Fleet("Late", (model,)),)),
            Together(
                (RenameSide("Side 2", "Renamed"), Revise((Edit(was, replace(model, id=2, side="Renamed")),)))
            ),
            ShowSide("Side 1", "everything"),
        ]
        self.act(data.draw(st.sampled_from(commands)), False)

    @precondition(lambda self: self.game.needs)
    @rule(
        answers=st.lists(st.integers(1, 7) | st.sampled_from(["held", "failed"]), min_size=1, max_size=2),
        finish=st.booleans(),
    )
    def type_dice(self, answers, finish):
        for answer in answers:
            self.change(lambda answer=answer: self.game.answer([answer]))
        if finish:
            self.change(lambda: self.game.roll_the_rest(self.roller))

    @precondition(lambda self: self.game.needs or self.game.can_take_back)
    @rule(leave=st.booleans())
    def think_again(self, leave):
        self.change(self.game.leave_roll if leave else self.game.take_back)

    @precondition(lambda self: self.game.history.position)
    @rule()
    def undo(self):
        self.game.undo()
        assert self.game.battle == self.past[self.game.history.position]

    @precondition(lambda self: self.game.history.position < self.game.history.length)
    @rule()
    def redo(self):
        self.game.redo()
        assert self.game.battle == self.past[self.game.history.position]

    @rule()
    def reopen(self):
        again = reopened(self.game)
        assert (again.battle, again.needs) == (self.game.battle, self.game.needs)
        self.game = again

    @invariant()
    def is_sound_and_can_be_shown(self):
        state = self.game.battle
        assert len({each.number for each in state.ships}) == len(state.ships)
        for each in state.ships:
            validation.check_ship(each)
            assert each.vector(state.rules) or each.helm == each.helm.snapped()
        assert len(listing.as_data(state, True)["ships"]) == sum(
            len(side.ships) for side in public_view(state, self.game.report).sides
        )
        assert prompts.prompt_for(state).text


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_battle(edition):
    machine = type(f"AnyBattle_{edition}", (AnyBattle,), {"edition": edition})
    run_state_machine_as_test(
        machine, settings=settings(max_examples=settings().max_examples // 3, stateful_step_count=40)
    )
