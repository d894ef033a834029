"""Writing a command as an entry. For every command that can be typed, reading what was written gives it back."""

import random
from contextlib import suppress

import pytest

from offcourse.play.forms import sheet_choices
from offcourse.play.forms.fire import FireChoices, fire_form, targets_from
from offcourse.play.forms.preview import Preview
from offcourse.play.journal.stored_commands import commands_in, stored
from offcourse.play.notation.entry import entry_for, parse_entry
from offcourse.play.output.disclosure import Viewpoint
from offcourse.play.rollers import program_dice
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.fighters import Launch
from offcourse.rules.damage.repairs import Job, Repair
from offcourse.rules.engine.action import Done, dry_run, resolve
from offcourse.rules.engine.declaration import DECLARATIONS
from offcourse.rules.engine.together import Together
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.roster import ChangeRules
from tests.support import battle, play, ship

GUNS = (
    "2x Beam-2 (FP F), Beam-2 (F FS), Beam-1, Beam-12, Gatling, Gravitic gun-2, Needle, Submunition, EMP-3, Pulser, "
    "Wave gun, Turret, 2x PDS, Scattergun, 3x Fire control, Area screen, Shroud, FTL, 3x Marines"
)
DECK = '3x Hangar, 2x Salvo rack, Salvo launcher, Magazine 3, Plasma bolt-2, "Ray with aim, for all" (F), PDS, ADFC'
FOR_THE_BATTLE = """move; reveal; next; next turn; phase fire; initiative; initiative red; repair; check; end battle;
last turn 90; last turn none; award Blue -50; award Red 5 for 3 Scans for Mum; show blue everything; show Red names;
objective Blue 100 escape 1,2; secret objective red -5 task Scan 2 task wrecks; objective 1 done; objective 2 undone;
objective 1 drop; team blue, red; team Blue; team Red; 2 group 1 dogfight 3 group 1;
brief everybody Rocks turn 3; brief red 3 turn drop; brief Blue; remind turn 3 Blue each turn; remind red each turn 5;
1 direct 4 duel 1; 5 drones; remind everybody turn 99 Stop;
 reminder 1 drop; count Blue Ore bins +2; count Red Loot 4; roll 3d8; roll d6;
step 4 drop; step 4 die 2 is 6; step 2 is {a} 7 by {b}; step 3 add {a} order P2; step 9 is step 1 is {a} launch"""
FOR_SHIPS = """{n}; {n} pen2 penpen1 sap5 ap4 hull1 by {b}; row 1; check; charge; dump; jump close; emp drive, ftl;
f {b} {n} f; fire {b} range {n}.25 arc FS with all; f {b} 5 F with beam-2, scatter; f {b} 5 F with system 2, beam-1;
f {b} 9 F plus sap5 2 aim pds under {c}; f {b} 9 F plus 5 for gatling under none;
f {b} 9 F with beam plus 1 for gatling;
f {b} 5 F with ray; f {b} group 1 {n} F; f {b} group 2 6 F with beam-2; o P2, +1; order S9!; order; move; repair;
repair pds with 2, drive; repair system 2; lose pds; lose beam-2; lose system 2; lose drive; lose core; lose ray;
restore pds; restore all; use salvo rack; use launcher; use bolt; use submunition; launch; launch 2 1; recover;
recover 1; group 1 attack {b}; group 1,3 attack {b} pds {n} beams 1 from {c}; group 2,1 attack {b} pds 0;
group 1 dogfight {b} group 2; group 1,2 dogfight {b} group 1; group 1 intercept {b}; group 2 intercept {b} bolt;
group 1 dogfight {b} group 1,2; group 1,2 attack {b} range 7 pds 2 with system 10, system 11; set ecm yes;
f {b} 9 F ahead; bolt 2 by {b} marker 1 also {c}, {b} group 1; rockets; group 1 intercept {b} marker 1;
group 1,2 move; group 1 evade; group 2 strength 4; group 1,3 endurance 2; group 1 rearm; salvo; salvo pds 0 by {b};
missile pds 2 scatter 1 from {c}; bolt 2 pds 1 also {b},{c}; rockets range 10.5; antimatter beams 1; blast 2; fired;
set course {n}; set course 329.125deg; set facing {n}; set velocity {n}; set velocity +2; set hull 50; set hull -{n};
set armour 1+2; set armour -1; set thrust 2; set number 7{n}; set name Iron  by 3; set player; set player Sam;
set side Red; set movement vector; set movement battle; set fired no; set rolled yes; set exempt yes; set bridge 2;
set life 3; set pulser short; set turret 1 FS; set shroud yes; set system 3 spent; set system 3 beyond repair;
set system 7 2 left; set system 11 long; note Slow 3; note; count Shields 12; count Shields -4; count Fuel 1;
count shields drop; leave; escape; captured by red; captured by Blue; jump;
hide; dummy; show; arrive; arrives turn 3; arrives turn 2 on 4+;
meteors; ftl close; mine by {b}; ram {b}; ram {b} on 3+; board {b}; board {b} marines 1 parties 1; raid {b} pds;
fight; fight duel 1 parties 3,1 marines 0,1; power move 5 attack 3; o P1 power attack 9;
f {b} 9 F power 2; f {b} 5 F with leech; f {b} 5 F with stinger, lance; regrow; regrow pod; leech 2;
set spent 2; surrender; abandon; return; return; remove"""
# These follow from another command, or come from a dialog of their own.
NEVER_TYPED = {"check", "explosion", "end turn", "add fleets", "revise", "change rules", "rename side"}


def table(edition):
    cells = {"hull": 90, "mass": 300, "armour": "3+4", "thrust": 4, "velocity": 6}
    ships = (
        ship(name=f"Ship {n}", side=side, systems=systems, **cells)
        for n, (side, systems) in enumerate([("Blue", GUNS), ("Red", DECK), ("Blue", DECK), ("Red", GUNS)])
    )
    organs = "2x Generator 20, Stinger, 2x Pod launcher, Cortex, Womb"
    return play(
        battle(*ships, ship(name="Conch", side="Red", systems=organs, **cells), edition=edition, core="on"),
        "5 fire 1 5 F with leech",
        "5 lose pod",
        *["1 board 4 marines 1"] * (edition == "pc"),
        "2 launch",
        "3 launch 1 2",
        "2 use salvo rack",
        "4 lose core",
        "1 fire 4 3 F with emp",
        "remind turn 9 Rocks",
        "3 hide",
        "3 arrives turn 9",
        dice="3 3 4 4 4",
    ).battle


def typed(state, chance):
    """Each entry for some ship or other."""
    for text in [*FOR_THE_BATTLE.split(";"), *(f"{{ships}} {each}" for each in FOR_SHIPS.split(";"))]:
        a, b, c = chance.sample([each.number for each in state.ships], 3)
        ships = chance.choice([a, a, a, f"{b},{a}", f"{a}-{c}"])
        with suppress(Refusal):
            yield parse_entry(text.format(ships=ships, a=a, b=b, c=c, n=chance.randint(1, 12)), state)


def clicked(state, chance):
    """What the sheet, its menus and the fire form offer."""
    one = chance.choice(state.ships)
    menus = [sheet_choices.for_ships(ships, state) for ships in ([one], state.ships)]
    menus += [
        sheet_choices.for_system(one, each.place) for each in chance.sample(one.fittings(state.rules), 4)
    ]
    menus += [sheet_choices.for_group(one, group) for group in range(len(one.flights))]
    yield from (offer.command for menu in menus for section in menu for offer in section)
    yield sheet_choices.box_clicked(one, 2, chance.choice([None, 0]))
    for target in targets_from(Viewpoint(state)):
        choices = FireChoices(one.id, target.value, 5.5, "F", tuple(chance.sample(range(16), 5)), needle_at=1)
        yield from filter(None, [fire_form(Viewpoint(state), choices, lambda *_: Preview("")).command])


def possible(command, state):
    with suppress(Refusal):
        return command.command in ("correct step", "reveal") or dry_run(state, command)


def commands_in_play():
    """Each with the battle that it can be done on, as that wanders from the opening."""
    for seed, edition in enumerate(["fb", "pc", "ft2"]):
        chance, state = random.Random(seed), table(edition)
        for _ in range(12):
            commands = [
                each for each in (*typed(state, chance), *clicked(state, chance)) if possible(each, state)
            ]
            yield from ((each, state) for each in commands)
            kinds = {
                each.command: each for each in commands if each.command not in ("remove ships", "set fate")
            }
            for name in ("fire", "set system", "use", *chance.sample(sorted(kinds), 3)):
                outcome = name in kinds and resolve(state, kinds[name], roller=program_dice(seed))
                state = outcome.battle if isinstance(outcome, Done) else state


@pytest.fixture(scope="module")
def drawn():
    return list(commands_in_play())


def test_reading_what_was_written_gives_the_command_back(drawn):
    for command, state in drawn:
        text = entry_for(command, state)
        assert text, command
        assert parse_entry(text, state) == command, text


def test_every_command_is_stored_and_read_back_whole(drawn):
    commands = tuple(command for command, _ in drawn)
    assert commands_in(stored(commands)) == commands


def test_every_command_that_can_be_typed_was_tried(drawn):
    steps = {declared.name for kind, declared in DECLARATIONS.items() if hasattr(kind, "play")}
    assert steps - {command.command for command, _ in drawn} == NEVER_TYPED


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (Fire(1, 2, 9, "F", (0, 1, 2)), "1 fire 2 range 9 arc F with beam-2"),
        (Fire(1, 2, 9, "FP", (0, 1, 5)), "1 fire 2 range 9 arc FP with beam-2, gatling battery"),
        (
            Fire(1, 2, 9, "F", (1, 3)),
            "1 fire 2 range 9 arc F with system 2, system 4",
        ),  # Beam-1 is in Beam-12
        (Fire(1, 2, 9, "F", in_handfuls=True), "1 fire 2 range 9 arc F"),
        (Together((Launch(3, (2,)),)), "3 launch 3"),
    ],
)
def test_guns_are_named_where_a_name_means_only_them(command, text):
    assert entry_for(command, table("fb")) == text


def test_ships_in_a_row_are_written_as_a_range():
    state = table("fb")
    assert entry_for(parse_entry("1,2,3 order P1", state), state) == "1-3 order P1"


@pytest.mark.parametrize(
    "command",
    [
        ChangeRules((("edition", "pc"),)),
        Together((Launch(2), Launch(3))),
        Repair((Job(1, 0, 1), Job(2, 0, 1))),
        Fire(1, 99, 9, "F"),
    ],
    ids=repr,
)
def test_nothing_is_written_for_what_cannot_be_typed(command):
    assert entry_for(command, table("fb")) == ""


@pytest.mark.parametrize("entry", ["show 7", "award 7", "initiative 7"])
def test_a_ship_whose_name_starts_like_a_verb_can_still_be_hit(entry):
    state = battle(ship(name=f"{entry.split()[0]}man"))
    assert play(state, entry, dice="1").ship.damage.hull == 7
