"""The words for the small things that befall a ship."""

from typing import Literal, NamedTuple

from offcourse.files.battle.record import Fact, Tone
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.words import counted


class Words(NamedTuple):
    line: str
    headline: str = ""  # follows the ship's name
    label: str = ""  # completes "Undo ... on 3"
    tone: Tone = "plain"
    audience: Literal["all", "side", "referee"] = "side"
    fact: Fact = ""


def words_for(event: Happened) -> Words | None:
    n, it, helm = event.number, event.subject, event.ship.helm
    turns, groups = counted(n, "turn"), counted(n, "fighter group")
    return {
        "steady": Words("She holds her course.", audience="all", fact="holds"),
        "bridge out": Words(f"Bridge hit: out of control for {turns}, counting this one."),
        "bridge gone": Words("Bridge destroyed: out of control for the rest of the game."),
        "bridge out until mended": Words("Bridge hit: out of control until it is repaired."),
        "bridge back": Words("She is back under control."),
        "life support failing": Words(f"Life support fails in {turns}, unless it is repaired."),
        "life support failed": Words(
            "Life support fails: she is a drifting hulk.", "is a drifting hulk", tone="loss"
        ),
        "core damaged": Words("The power core is unstable: repair it or dump it before the turn ends."),
        "core held": Words("The power core holds."),
        "core exploded": Words("The power core explodes.", "blows up", tone="loss", audience="all"),
        "core breach": Words(f"Everything within 3 MU takes {n}d6, semi-armour-piercing.", audience="all"),
        "core dumped": Words("She is safe, but can only drift.", "dumps her power core", "core dump"),
        "needled": Words(f"The needle destroys {it}, beyond repair."),
        "emergency works": Words(
            "Emergency thrust works.", "uses emergency thrust", "order", audience="referee"
        ),
        "emergency fails": Words(
            "Emergency thrust fails: write a new order.",
            "loses emergency thrust",
            "order",
            "check",
            "referee",
        ),
        "row by hand": Words(
            "That finishes a row, but a correction rolls no check. If it was a hit, undo and enter the damage.",
            audience="referee",
        ),
        "drive hit": Words(f"The drive is damaged: thrust {n}."),
        "repaired": Words(f"Repaired: {it}.", "rolls repairs", "repairs"),
        "not repaired": Words(f"Not repaired: {it}.", "rolls repairs", "repairs"),
        "regrew": Words(f"{counted(n, 'armour box', 'armour boxes')} regenerated."),
        "armour died": Words(f"{n} will never regenerate."),
        "launched": Words(f"{groups} launched.", "launches fighters", "launch", audience="all"),
        "recovered": Words(f"{groups} recovered.", "recovers fighters", "recovery", audience="all"),
        "groups lost": Words(f"Fighter group {n} dies in its hangar."),
        "dogfight": Words(
            f"Group {n} meets {it}.", "is in a dogfight", "dogfight", audience="all", fact="dogfight"
        ),
        "broke off": Words(f"Group {n} fails its morale roll, and does not attack."),
        "rearming": Words(f"Group {it} is ready in turn {n}.", "re-arms fighters", "re-arming"),
        "never rearms": Words(f"Group {it} cannot re-arm in this battle.", "re-arms fighters", "re-arming"),
        "used": Words(f"{it} is {'spent' if n else 'used for this turn'}.", f"uses {it}", "launch"),
        "missiles stopped": Words("Point defence stops it.", fact="working"),
        "missiles hit": Words(
            f"{counted(n, it or 'missile')} {'gets' if n == 1 else 'get'} through.", fact="working"
        ),
        "bolt bursts": Words(
            f"The bolt bursts with strength {n}. Every ship within 6 MU takes {n}d6, each fighter group there loses "
            f"{n}d6 fighters, and missiles there are destroyed.",
            audience="all",
        ),
        "antimatter bursts": Words(
            f"It bursts for {n}d6 within 1 MU, and one die fewer for each further MU. "
            "For a ship in an outer ring, enter its number, “blast” and the dice.",
            audience="all",
        ),
        "antimatter explodes": Words(
            f"An antimatter missile explodes in its rack, for {n}. Everything within 1 MU takes 1d6.",
            audience="all",
        ),
        "wave gun bursts": Words(f"The wave gun's charge of {n} goes into the hull."),
        "suicide charge": Words(
            "The suicide charge is unstable. Until it is mended, it may burst as each turn ends."
        ),
        "charge bursts": Words(
            "The suicide charge bursts. Other ships take 3d6 within 1 MU, 2d6 within 2 and 1d6 within 3: "
            "for each, enter its number, “blast” and the dice.",
            audience="all",
        ),
        "stray fire": Words(f"A friend's scattergun rolls a 1, and hits her for {n}."),
        "sensors ticked": Words(
            "If the sensors rolled a natural 6, mark them as beyond repair on the sheet."
        ),
        "breaks up": Words("The flaw in her design gives way.", "breaks up", tone="loss", audience="all"),
        "intercepted": Words(f"{counted(n, 'hit')} on {it}.", "intercepts", "interception", audience="all"),
        "shot down": Words(
            f"{it} is shot down: take its marker away.", "intercepts", "interception", audience="all"
        ),
        "second move": Words(
            f"Group {it} moves again, and has {n} endurance left.", "moves fighters", "second move"
        ),
        "evades": Words(
            f"Group {it} evades ships' guns this turn, and has {n} endurance left.", "evades", "evasion"
        ),
        "fires at fighters": Words(f"{it}: {counted(n, 'kill')}.", "fires at fighters", "fire"),
        "burnt out": Words(f"Two 1s burn out {it}, for good."),
        "emp hits": Words(
            f"{counted(n, 'EMP hit')} to spend once all have fired: right-click a system on her sheet, "
            f"or enter “{event.ship.number} emp drive”."
        ),
        "emp strikes": Words(f"EMP hits {it}.", "is struck by EMP", "EMP", "check"),
        "emp fails": Words(f"{it} withstands the EMP.", "withstands the EMP", "EMP"),
        "charged": Words(
            f"The charge is {n}: {'it is ready' if n >= 6 else 'it needs 6'}.",
            "charges her wave gun",
            "charge",
        ),
        "reflex": Words(f"The reflex field turns aside {n} of {it}.", audience="all"),
        "cloak drops": Words("Her cloak is lost, and drops.", audience="all"),
        "warming up": Words(
            "Her FTL drive warms up: no thrust or fire, and she jumps next turn.", audience="all"
        ),
        "jump cancelled": Words("The FTL jump is cancelled."),
        "jump failed": Words("The FTL drive does not engage.", "fails to jump", "jump", audience="all"),
        "jumped": Words("She jumps out: take the model off the table.", "jumps out", "jump", audience="all"),
        "jump disaster": Words(
            "Ships within 6 MU take 2d6 straight to the hull. Fighters and missiles there are destroyed.",
            "is torn apart by her jump",
            "jump",
            "loss",
            "all",
        ),
        "left": Words("Take the model off the table.", "leaves the table", "departure", audience="all"),
        "escaped": Words("She is safe: take the model off the table.", "escapes", "escape", audience="all"),
        "captured": Words(
            f"She is a prize of {it}, and drifts.", f"is captured by {it}", "capture", "loss", "all"
        ),
        "surrendered": Words("She drifts, and counts as lost.", "surrenders", "surrender", audience="all"),
        "abandoned": Words("She drifts, and counts as lost.", "is abandoned", "abandoning", audience="all"),
        "hulk": Words("She drifts, and counts as lost.", "is a drifting hulk", "hulk", audience="all"),
        "returned": Words("She can move and fire again.", "is back in the fight", "return", audience="all"),
        "held back": Words(
            "Other teams do not see her until she comes.", "is in reserve", "reserve", audience="referee"
        ),
        "delayed": Words("She has not come yet.", audience="referee"),
        "arrived": Words(
            f"She arrives at velocity {helm.velocity}: put the model on the table, facing {helm.facing}.",
            "arrives",
            "arrival",
            audience="all",
        ),
        "hidden": Words(
            "Other teams see only her course and velocity.", "is hidden", "hiding", audience="referee"
        ),
        "made a dummy": Words("It vanishes when it is shown.", "is a dummy", "hiding", audience="referee"),
        "shown": Words(f"The bogey is {it}.", "is shown", "showing", audience="all"),
        "gives herself away": Words(f"The bogey is {it}.", audience="all"),
        "vanished": Words(
            "There is no ship: take the marker off the table.", "is a dummy", "showing", "loss", "all"
        ),
        "refitted": Words("Edited. Her damage is kept.", "is edited", "edit", audience="referee"),
    }.get(event.what)
