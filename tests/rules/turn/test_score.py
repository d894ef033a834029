"""The score."""

from dataclasses import replace

import pytest

from offcourse.rules.turn.score import condition, score
from tests.support import battle, halcyon, play, ship


class TestScore:
    """Project Continuum 4.12."""

    @pytest.mark.parametrize(
        ("entries", "expected"),
        [
            (["1 3"], "intact"),
            (["1 4"], "damaged"),
            (["1 set hull 8"], "crippled"),
            (["1 lose fire control"], "intact"),
            (["1 lose fire control"] * 2, "crippled"),
            (["1 lose beam-2", "1 lose beam-2", "1 lose beam-1"], "crippled"),
            (["1 set thrust 0"], "crippled"),
            (["1 99"], "destroyed"),
            (["1 surrender"], "destroyed"),
            (["1 leave"], "fled"),
        ],
    )
    def test_conditions(self, entries, expected):
        played = play(battle(halcyon()), *entries)
        assert condition(played.ship, played.battle.rules) == expected

    def test_points_round_down_and_a_fleet_breaks_at_half_its_mass(self):
        red = [
            replace(ship(points=99, mass=mass, player=player), side="Red")
            for mass, player in ((50, "Ann"), (30, "Ann"), (20, "Bo"))
        ]
        played = play(battle(*red, ship(side="Blue", points=10)), "1 1", "2 set hull 6", "3 99")
        reds, blues = score(played.battle)
        assert (blues.scored, reds.scored, reds.side.broken) == (24 + 49 + 99, 0, False)
        assert [(player.name, player.given_up) for player in reds.players] == [("Ann", 73), ("Bo", 99)]
        assert score(play(played, "2 99").battle)[0].side.broken
