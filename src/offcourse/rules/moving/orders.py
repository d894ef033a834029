"""Movement orders, in the notation that players write."""

import re
from typing import NamedTuple

from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

CINEMATIC_EXAMPLE = "P2, +4"
VECTOR_EXAMPLE = "TP3 MD6 PS1"


class Manoeuvre(NamedTuple):
    code: str  # P, S, +, - in cinematic; MD, TP, TS, PP, PS, PR in vector
    amount: int

    def __str__(self) -> str:
        return f"{self.code}{self.amount}"


class Order(NamedTuple):
    manoeuvres: tuple[Manoeuvre, ...] = ()
    roll: bool = False
    emergency: bool = False
    ftl: bool = False
    old_velocity: int | None = None
    new_velocity: int | None = None

    def amounts(self, *codes: str) -> list[int]:
        return [amount for code, amount in self.manoeuvres if code in codes]

    @property
    def velocity_change(self) -> int:
        """In cinematic movement."""
        return sum(self.amounts("+")) - sum(self.amounts("-"))

    @property
    def uses_thrust(self) -> bool:
        return bool(self.manoeuvres) or self.roll

    def __str__(self) -> str:
        words = ["Roll"] * self.roll + [str(each) for each in self.manoeuvres]
        return " ".join(words + ["ET"] * self.emergency + ["FTL"] * self.ftl) or "-"


_CINEMATIC = {"P": "P", "PORT": "P", "S": "S", "STARBOARD": "S", "STBD": "S", "+": "+", "-": "-"}
_VECTOR = {"MD": "MD", "TP": "TP", "TS": "TS", "RP": "TP", "RS": "TS", "PP": "PP", "PS": "PS", "PR": "PR"}
_FLAGS = {"ROLL": "roll", "ET": "emergency", "EMERGENCY": "emergency", "FTL": "ftl"}
_PART = re.compile(r"(?P<flag>ROLL|EMERGENCY|ET|FTL)|(?P<code>[A-Z]+|[+-])\s*(?P<amount>\d{1,3})(?!\d)")
_CODES = "|".join(code for code in (*_CINEMATIC, *_VECTOR) if code.isalpha())
_DIGIT_FIRST = re.compile(rf"(?<![\d+-])(\d{{1,3}}) ?({_CODES})(?![A-Z]|\d++(?![A-Z]))")
_GAP = re.compile(r"[\s,;/]*")
_VELOCITIES = re.compile(r"(?:V?(\d{1,4})(?!\d))?(.*?)(?:[:=]\s*V?(\d{1,4}))?", re.DOTALL)


def parse_order(text: str, vector: bool) -> Order:
    """Read an order, or say which part cannot be read.

    A number in front is a velocity if that makes sense, as in `8P2`. Otherwise it belongs to its letter, as in `2P`.
    """
    written = re.sub("[−–—]", "-", text).upper().strip()
    try:
        return _order_in(written, text, vector)
    except Refusal:
        if (turned_round := _DIGIT_FIRST.sub(r" \2\1 ", written).strip()) == written:
            raise
        return _order_in(turned_round, text, vector)


def _order_in(written: str, text: str, vector: bool) -> Order:
    match = _VELOCITIES.fullmatch(written)
    assert match  # every part of the pattern is optional
    old, body, new = match.groups()
    codes, example = (_VECTOR, VECTOR_EXAMPLE) if vector else (_CINEMATIC, CINEMATIC_EXAMPLE)
    advice = f"A {'vector' if vector else 'cinematic'} order looks like {example}."
    if old and not body.strip() and not new and int(old):
        raise Refusal(f"{quoted(text)} is only a number. {advice}")
    manoeuvres, flags = [], set()
    rest = "" if body.strip(" ,") in ("-", "NONE") else body
    while rest := _GAP.sub("", rest, count=1):
        part = _PART.match(rest)
        if not part or not (part["flag"] or part["code"] in codes):
            unread = part[0] if part else re.split(r"[\s,;/]", rest)[0]
            raise Refusal(f"{quoted(unread)} in the order cannot be read. {advice}")
        if part["flag"]:
            flags.add(_FLAGS[part["flag"]])
        elif int(part["amount"]):
            manoeuvres.append(Manoeuvre(codes[part["code"]], int(part["amount"])))
        rest = rest[part.end() :]
    order = Order(
        tuple(manoeuvres),
        "roll" in flags,
        "emergency" in flags,
        "ftl" in flags,
        int(old) if old and (body.strip() or new) else None,
        int(new) if new else None,
    )
    if len(order.amounts("P", "S")) > 2 or len(order.amounts("+", "-")) > 1:
        raise Refusal(f"An order has at most two turns and one change of velocity. {advice}")
    return order
