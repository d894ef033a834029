"""The fire form, as the referee and as a player sees it. Ann's Wren fires at Bo's Flint, whose friend is Slate."""

from dataclasses import replace

import pytest

from offcourse.play.forms.fire import FireChoices, fire_form, targets_from
from offcourse.play.output.disclosure import Disclosure, Viewpoint
from offcourse.rules.combat.fire import NO_COVER, Fire
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.guns_at_groups import GunsAtGroup
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.actors import Actor, Forbidden
from tests.support import battle, play, ship

TABLE = play(
    battle(
        ship(
            side="Blue",
            player="Ann",
            systems="Scattergun, Beam-2, Needle, Submunition, Gravitic gun-1, Fire control",
        ),
        ship(name="Flint", side="Red", player="Bo", systems="PDS, Hangar"),
        ship(name="Slate", side="Red", player="Bo", systems="Area screen"),
    ),
    "2 launch",
).battle
OPEN = replace(TABLE, sides=tuple(replace(side, shown="everything") for side in TABLE.sides))
REFEREE_S, ANN_S = Viewpoint(TABLE), Disclosure(OPEN, Actor("Ann")).viewpoint()
HIDDEN = Disclosure(TABLE, Actor("Ann")).viewpoint()
both = pytest.mark.parametrize("viewpoint", [REFEREE_S, ANN_S], ids=["referee", "player"])


def form(viewpoint, distance=6, target=2, **choices):
    return fire_form(viewpoint, FireChoices(1, target, distance, "F", **choices))


@both
def test_guns_that_can_be_used_again_are_chosen_and_the_rest_are_offered(viewpoint):
    chosen = {gun.name: gun.chosen for gun in form(viewpoint).guns}
    assert chosen == {
        "Beam-2": True,
        "Needle beam": True,
        "Submunition": False,
        "Gravitic gun-1": True,
        "Scattergun": False,
    }


@both
def test_a_scattergun_can_fire_at_a_ship_and_a_gun_can_be_held(viewpoint):
    assert form(viewpoint, toggled=(0, 1, 4)).command == Fire(1, 2, 6, "F", (0, 2), cover=NO_COVER)


@both
def test_a_friend_s_area_screen_counts_against_the_beams(viewpoint):
    assert [each.value for each in form(viewpoint, 12).covers] == [NO_COVER, 3]
    assert form(viewpoint, 12, cover=3).guns[0].told == "2 dice against screen 1"


@both
def test_a_needle_is_aimed_only_if_it_fires(viewpoint):
    assert form(viewpoint, needle_at=1).command.needle_at == 1
    assert form(viewpoint, needle_at=1, toggled=(2,)).command.needle_at is None


@both
def test_guns_can_fire_at_a_group(viewpoint):
    group = targets_from(viewpoint)[-1].value
    assert form(viewpoint, target=group, toggled=(2, 4)).command == GunsAtGroup(1, 2, 0, 6, "F", (1,))


def test_only_the_referee_gives_damage_that_was_rolled_at_the_table():
    assert form(REFEREE_S, typed=(Hit(5),)).command.typed == (Hit(5),)
    assert not form(ANN_S).takes_damage
    assert form(ANN_S, typed=(Hit(5),)).command is None


def test_only_the_referee_may_fire_at_a_friend():
    assert {each.number for each in targets_from(REFEREE_S)} == {1, 2, 3, None}
    assert {each.number for each in targets_from(ANN_S)} == {2, 3, None}


def test_a_player_has_no_form_for_another_s_ship():
    with pytest.raises(Forbidden):
        fire_form(ANN_S, FireChoices(2, 1, 6, "F"))


class TestAgainstAHiddenSide:
    def test_there_are_no_odds_and_no_systems_to_aim_at(self):
        shown = form(HIDDEN)
        assert shown.preview.odds is None
        assert shown.needle_aims == []

    def test_any_friend_may_be_said_to_cover_her(self):
        assert form(HIDDEN, 12).command.cover is None
        assert form(HIDDEN, 12, cover=3).command.cover == 3

    def test_her_fighters_are_for_the_referee(self):
        assert [each.value for each in targets_from(HIDDEN)] == [2, 3]
        assert "ask the referee" in form(HIDDEN, target=Flyer(2, "group", 0)).preview.text
