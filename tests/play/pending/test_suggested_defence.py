"""The defence that the board suggests, and how much it lets anybody choose."""

import random
from dataclasses import replace

import icepool
import pytest
from icepool import d6

from offcourse.files.fleets.importing import import_file
from offcourse.play.forms.flight import flight_form
from offcourse.play.pending.board import Aims, Board
from offcourse.play.requests.board import AimFlyer, ChooseEscort, Defend, ShareKills
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.point_defence import dice_of
from offcourse.rules.combat.flight.suggestions import menace_of
from offcourse.rules.engine.action import Advice
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.model.errors import Refusal
from tests.support import BOOK_SHIPS, battle, needs_book_ships, play, ship

RAIDER = "3x Hangar, 2x Salvo rack, Heavy missile, Plasma bolt-3, Fire control"
FIRST, SECOND, THIRD = (Flyer(1, "group", n) for n in range(3))
SALVO, MISSILE, BOLT = (Flyer(1, "marker", place) for place in (3, 5, 6))
LAUNCHES = ("1 launch", "1 use salvo", "1 use salvo", "1 use missile", "1 use plasma")


def board_of(*defenders, entries=(), fighters="standard", on_phones=(), **rules):
    blue = [ship(60, systems=each) if isinstance(each, str) else each for each in defenders]
    raider = ship(side="Red", systems=RAIDER, fighters=", ".join([fighters] * 3))
    state = battle(raider, *(replace(each, side="Blue", number=0) for each in blue), **rules)
    return Board(play(state, *LAUNCHES, *entries).battle, Aims(0, []), on_phones)


def ask(board, *requests, actor=REFEREE):
    for request in requests:
        request.apply(board, actor)
    return board


def at(board, *flyers, target=2):
    ask(board, *(AimFlyer(flyer, target) for flyer in flyers))
    return [board.aims[flyer].defence.dice for flyer in flyers]


def test_a_lone_fighter_draws_no_pulser():
    assert at(board_of("11x Pulser-M, Fire control", entries=["1 group 1 strength 1"]), FIRST) == [(0, 0, 0)]


def test_a_scattergun_goes_to_the_full_group():
    board = board_of("Scattergun", entries=["1 group 1 strength 1"])
    assert at(board, FIRST, SECOND) == [(0, 0, 0), (0, 0, 1)]


def test_pds_go_to_the_attack_that_would_hurt_most():
    assert at(board_of("2x PDS"), FIRST, SALVO) == [(0, 0, 0), (2, 0, 0)]


def test_beam_1s_meet_a_salvo_but_never_her_last_gun():
    assert at(board_of("2x Beam-1, Beam-3"), SALVO) == [(0, 2, 0)]
    assert at(board_of("2x Beam-1"), SALVO) == [(0, 1, 0)]


def test_a_ship_that_would_die_keeps_nothing_back():
    assert at(board_of(ship(4, systems="2x Beam-1")), SALVO) == [(0, 2, 0)]


def test_an_escort_s_pds_come_before_her_guns():
    board = board_of("3x Pulser-M", "6x PDS, ADFC")
    at(board, FIRST)
    ask(board, ChooseEscort(2, FIRST, 3))
    assert [each.ship for each in board.barrages[FIRST].all] == [3] * 6


def test_guns_that_were_chosen_outlast_the_same_target_and_a_die_fewer():
    board = board_of("PDS, 2x Pulser-C, Pulser-L")
    at(board, FIRST)
    ask(board, Defend(2, FIRST, (3, 0, 0), (1, 2)), AimFlyer(FIRST, 2))
    ask(board, replace(flight_form(board, REFEREE).incoming[0].defend, dice=(2, 0, 0)))
    assert sorted(each.place for each in board.barrages[FIRST].all) == [0, 1]


def test_a_marker_keeps_its_number_when_an_earlier_one_has_struck():
    later = play(board_of("").battle, "2 salvo by 1 marker 1", "2 salvo by 1 marker 2", dice="1 1  1 1")
    assert later.ship.turn.landed == (3, 4)


def test_the_cost_in_guns_is_said():
    board = board_of("PDS, 2x Beam-1, Beam-3")
    at(board, SALVO)
    assert flight_form(board, REFEREE).incoming[0].cost == "Costs this turn's fire from 2 × Beam-1."


def test_it_tells_a_phone_nothing_of_a_hidden_group_s_type():
    def suggestion(fighters, on_phones):
        return at(board_of("4x Pulser-C", fighters=fighters, on_phones=on_phones), FIRST)

    assert suggestion("torpedo", ()) != suggestion("standard", ())
    assert suggestion("torpedo", ["Blue"]) == suggestion("standard", ["Blue"])


class TestNoMoreThanThereIs:
    def test_through_an_escort(self):
        board = board_of("2x PDS", "2x PDS", "3x PDS, 2x ADFC")
        at(board, FIRST), at(board, SECOND, target=3)
        ask(board, ChooseEscort(2, FIRST, 4), ChooseEscort(3, SECOND, 4), Defend(2, FIRST, (5, 0, 0)))
        with pytest.raises(Refusal, match="no more of those free"):
            ask(board, Defend(3, SECOND, (3, 0, 0)), actor=Actor("Blue"))

    def test_one_adfc_covers_one_friend(self):
        board = board_of("", "", "4x PDS, ADFC")
        at(board, FIRST), at(board, SECOND, target=3)
        ask(board, ChooseEscort(2, FIRST, 4), ChooseEscort(3, SECOND, 4))
        assert sorted(board.aims[each].defence.pds for each in (FIRST, SECOND)) == [0, 4]

    def test_a_choice_is_cut_down_when_its_pds_are_lost(self):
        board = board_of("2x PDS")
        at(board, FIRST)
        ask(board, Defend(2, FIRST, (2, 0, 0)))
        later = Board(play(board.battle, "2 lose pds").battle, board.as_kept())
        assert later.aims[FIRST].defence.dice == (1, 0, 0)

    def test_a_shrouded_ship_is_offered_none(self):
        board = board_of("2x PDS, Vapour shroud", entries=["2 set shroud yes"])
        assert at(board, FIRST) == [(0, 0, 0)]
        assert (
            flight_form(board, Actor("Blue")).incoming[0].undefended
            == "None: she is behind her vapour shroud."
        )

    def test_interceptors_are_offered_no_ship(self):
        with pytest.raises(Refusal, match="cannot attack ships"):
            at(board_of("", fighters="interceptor"), FIRST)


class TestADogfight:
    THEIRS = Flyer(2, "group", 0)

    @pytest.fixture
    def board(self):
        board = board_of("Hangar", entries=["2 launch"])
        return ask(
            board, AimFlyer(self.THEIRS, 1), AimFlyer(FIRST, self.THEIRS), AimFlyer(SECOND, self.THEIRS)
        )

    def left_after(self, board):
        """Only the enemy group scores: four kills."""
        played = play(board.battle, board.command(), dice=f"{'1 ' * 6} 4 4 4 4 1 1 {'1 ' * 6}")
        return [flight.strength for flight in played.ship.flights[:2]]

    def test_a_group_that_is_only_drawn_in_shares_its_kills(self, board):
        assert self.left_after(board) == [4, 4]

    def test_its_kills_go_to_the_group_that_it_is_aimed_at(self, board):
        assert self.left_after(ask(board, AimFlyer(self.THEIRS, SECOND))) == [6, 2]

    def test_its_owner_may_share_them(self, board):
        assert self.left_after(ask(board, AimFlyer(self.THEIRS, SECOND), ShareKills(self.THEIRS, True))) == [
            4,
            4,
        ]

    def test_it_goes_back_to_its_own_target_when_its_foes_go_elsewhere(self, board):
        ask(board, AimFlyer(FIRST, 2), AimFlyer(SECOND, None))
        assert (board.command().dogfights, board.target_of(self.THEIRS)) == ((), 1)


def rerolled(scores, again, depth=8):
    six = scores[5] + (rerolled(again, again, depth - 1) if depth and again else 0)
    return icepool.Die([*scores[:5], six])


PDS, BEAM_1 = rerolled(*[(0, 0, 0, 1, 1, 2)] * 2), rerolled(*[(0, 0, 0, 0, 1, 1)] * 2)


@pytest.mark.parametrize(
    ("flyer", "fighters", "defences", "through", "each"),
    [
        (SALVO, "standard", "2x PDS, Beam-1", lambda: d6 - 2 @ PDS - BEAM_1, d6),
        (FIRST, "standard", "PDS, Scattergun", lambda: 6 - PDS - d6, PDS),
        (FIRST, "torpedo", "Grapeshot", lambda: 6 - 4 @ PDS, d6.map(lambda face: face * (face > 3))),
        (FIRST, "heavy", "Scattergun", lambda: 6 - icepool.d(3), PDS),
        (MISSILE, "standard", "2x PDS", lambda: 1 - 2 @ (d6 >= 5), 3 @ d6),
        (BOLT, "standard", "3x PDS, Screen", lambda: 3 - 3 @ (d6 == 6), d6.map(lambda face: face % 6)),
    ],
)
def test_its_odds_against_icepool(flyer, fighters, defences, through, each):
    board = board_of(defences, fighters=fighters)
    at(board, flyer)
    (attack,), state = board.command().attacks, board.battle
    quarry = attack.threat(state).quarry
    dice = [die for gun in board.left_for(flyer).all for die in dice_of(gun.system, quarry, state.rules)]
    expected = float(through().clip(0, None).mean() * each.mean())
    assert menace_of(attack, state).after_dice(dice, rerolls=True).damage == pytest.approx(expected, abs=1e-5)


@needs_book_ships
def test_on_the_book_ships_it_is_legal_and_leaves_a_gun_unless_she_could_die():
    ships = [each for fleet in import_file(BOOK_SHIPS / "preset-fleets.json").fleets for each in fleet.ships]
    chance, guns_used = random.Random(1), 0
    assert len(ships) == 91
    for target in ships * 3:
        thinned = [f"1 group {n} strength {chance.randint(1, 6)}" for n in (1, 2, 3)]
        kind = chance.choice(["standard", "torpedo", "heavy"])
        board = board_of(target, chance.choice(ships), entries=thinned, fighters=kind)
        flyers = chance.sample([each for each in board.aims if each.ship == 1], chance.randint(1, 5))
        for flyer in flyers:
            ask(board, AimFlyer(flyer, chance.choice([2, 2, 3])))
            if chance.random() < 0.5 and (escorts := board.escorts_for(flyer)):
                ask(board, ChooseEscort(board.target_of(flyer), flyer, escorts[0].id))
        assert [each for each in board.warnings() if not isinstance(each, Advice)] == []
        for defender in board.battle.ships[1:]:
            firing = [gun for each in board.barrages.values() for gun in each.all if gun.ship == defender.id]
            guns = sum(each.is_a_gun for each in firing)
            guns_used += guns
            attacks = [each for each in board.command().attacks if each.target == defender.id]
            undefended = sum(menace_of(each, board.battle).damage for each in attacks)
            assert not guns or guns < len(defender.working_guns) or undefended >= defender.hull_left
    assert guns_used > 100
