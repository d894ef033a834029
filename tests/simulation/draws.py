"""What people might ask for. Every declared command must be among these."""

from dataclasses import replace

from offcourse.play.forms.topics.catalogue import TopicChoices, topic_form, topics_for
from offcourse.play.requests.board import AimFlyer, ChooseEscort, Defend, SetBlast, SetRange, ShareKills
from offcourse.play.requests.orders import SealOrder
from offcourse.play.requests.pace import StopAt
from offcourse.rules.engine.together import Together
from offcourse.rules.model.battle import Fleet
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import AddFleets, ChangeRules, RenameSide, Revise
from tests.support import ship

# {a} is the ship whose player sends it, and {b} an enemy of hers.
OF_PLAYERS = """{a} fire {b} {n} F; {a} fire {b} {n} F; {a} fire {b} {n} F; {a} fire {b} {n} F;
 {a} fire {b} 5 F with all; {a} check; {a} repair; {a} launch;
{a} recover; {a} use salvo; {a} use rocket; {a} use plasma; {a} fired; {a} group 1 evade; {a} charge; {a} dump core;
{a} group 1 rearm; {a} fire {b} group 1 {n} F; {a} order {order}; {a} group 1 target {b}"""
OFTEN = "{a} {n}; {a} {n}; {a} 8; {a} fire {b} {n} F; move; move; next; next turn; {a} order {order}; check; reveal"
SELDOM = """{a} move; {a} row 2; initiative; phase fire; last turn 9; end battle; award Blue 5; show Red names;
show Red everything; repair; {a} remove; {a} set course {n}; {a} set hull 9; {a} set hull -1; {a} set armour 0;
{a} set thrust 2; {a} set number 4{n}; {a} set player Bo; {a} set movement vector; {a} set pulser short;
{a} set turret 1 F; {a} set reflex yes; {a} lose core; {a} lose bridge; {a} set bridge 2;
{a} lose screen; {a} lose beam; {a} group 1 intercept {b}; {a} use salvo;
{a} set system 5 1 left; {a} leave; {a} return; {a} jump close; {a} order FTL; {a} salvo pds 1; {a} blast 1;
{a} emp drive; {a} fire {b} 3 F with emp; {a} group 1 attack {b}; {a} group 1 dogfight {b} group 1;
{a} group 1 intercept {b}; {a} group 1 strength 3; {a} launch; {a} use salvo; {a} recover; {a} group 1 rearm;
{a} seal {order}; {a} seal {order}; {a} seal;
{a} marker 1 target {b}; {a} group 1 target {b} group 1; {a} set ecm yes; {a} salvo by {b};
{a} escape; {a} captured by Red; {a} set side Red; team Blue; objective Blue 50 escape {a}; objective 1 drop;
objective Red 9 task Scan; objective Red 9 task Scan; objective 1 done; objective Red 30 capture {a};
brief everybody Rocks; remind everybody each turn Drift; remind Red turn {n} Run; reminder 1 drop; {a} note Slow;
{a} count Shields -{n}; count Blue Loot +1; roll 2d6; roll d20;
{a} arrives turn {n}; {a} arrives turn 2 on 4+; {a} arrive; {a} arrive; {a} hide; {a} hide; {a} dummy; {a} show;
objective 1 is secret Blue 20 escape {a};
{a} bolt 2 by {b} also {b}; {a},{b} meteors; {a} dust; {a} mine by {b}; {a} ram {b} on 1; {a} ftl; {a} board {b};
{a} fire {b} 3 F with transporter; {a} fire {b} 3 F with boarding; {a} raid {b} pds; {a} board {b} marines 2;
7 power move 3 attack 9 defence 6 repair 12; 7 fire {b} 3 F with leech; 7 fire {b} 9 F power 4; 7 drones; 7 lose pod;
7 regrow pod; 7 set spent {n}; 7 salvo scatter 1 pds 1"""
ORDERS = {False: ("P1", "S2", "+1", "-1 P2", "-"), True: ("TP2", "MD2", "TS1 MD1", "-")}


def entry(chance, entries, battle, own=None):
    one = chance.choice(own or battle.ships)
    enemy = chance.choice([each for each in battle.ships if each.side != one.side] or [one])
    text = chance.choice(entries.split(";")).strip()
    return text.format(
        a=one.number, b=enemy.number, n=chance.randint(1, 12), order=order_for(chance, one, battle)
    )


def order_for(chance, one, battle):
    share = chance.choice(["", " power move 8 attack 9", " power move 8 repair 12"]) * one.design.is_alive
    return (chance.choice(ORDERS[one.vector(battle.rules)]) + share).removeprefix("- ")


def from_a_topic(chance, viewpoint, one):
    """Those that only some ships have are preferred, since any ship can ram or meet a hazard."""
    topics = [each.topic for each in topics_for(one, viewpoint.battle)] or ["hazard"]
    (topic,) = chance.choices(
        topics, [1 if each in ("hazard", "ram", "board", "mine") else 9 for each in topics]
    )
    answers = {
        each.key: (chance.choice(each.options).value if each.options else chance.randint(0, each.most),)
        for each in topic_form(viewpoint, TopicChoices(one.id, topic)).questions
        if chance.random() < 0.5 and (each.options or each.most)
    }
    return topic_form(viewpoint, TopicChoices(one.id, topic, answers)).command or f"{one.number} check"


def seal(chance, battle, own):
    one = chance.choice(own)
    return SealOrder((one.id,), order_for(chance, one, battle))


def correction(chance, battle, steps):
    step, instead = chance.randint(max(1, steps - 8), max(1, steps)), entry(chance, OFTEN, battle)
    return f"step {step} " + chance.choice(
        ["drop", "drop 2 group 1", f"is {instead}", f"add {instead}", "die 1 is 6", "die 2 is 1"]
    )


def set_up(chance, battle):
    one = chance.choice(battle.ships)
    repainted = replace(one, design=replace(one.design, points=chance.randint(1, 500)))
    return chance.choice(
        [
            Revise((Edit(one, repainted),)),
            StopAt(chance.choice([0, 2**31])),
            ChangeRules((("movement", chance.choice(["cinematic", "vector"])),)),
            AddFleets((Fleet("Red", (ship(8, "Late", player="Cy", velocity=4),)),)),
            Together((RenameSide("Green", "Gold"), Revise((Edit(one, replace(one, name="Renamed")),)))),
        ]
    )


def on_the_board(chance, board):
    if len(board.aims) < 3:
        return entry(chance, "{a} launch; {a} use salvo; {a} use plasma", board.battle)
    flyer = chance.choice(list(board.aims))
    target = board.ship_attacked_by(flyer)
    if board.foes_of(flyer):
        return chance.choice([ShareKills(flyer, True), "roll board"])
    if not target:
        return AimFlyer(flyer, chance.choice(board.targets_for(flyer) or [None]))
    return chance.choice(
        [
            Defend(target.id, flyer, (1, 0, 0)),
            ChooseEscort(target.id, flyer, None),
            SetRange(flyer, 6),
            SetBlast(flyer, ()),
            board.command(),
            "roll board",
        ]
    )
