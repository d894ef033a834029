"""Movement orders, in the notation that players write."""

import re
from typing import NamedTuple

from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.power import POOLS, Power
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
    power: Power | None = None  # a Sa'Vasku ship's share, which is written last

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
        words += ["ET"] * self.emergency + ["FTL"] * self.ftl
        return " ".join([*words, f"power {self.power}"] if self.power else words) or "-"


_CINEMATIC = {"P": "P", "PORT": "P", "S": "S", "STARBOARD": "S", "STBD": "S", "+": "+", "-": "-"}
_VECTOR = {"MD": "MD", "TP": "TP", "TS": "TS", "RP": "TP", "RS": "TS", "PP": "PP", "PS": "PS", "PR": "PR"}
_FLAGS = {"ROLL": "roll", "ET": "emergency", "EMERGENCY": "emergency", "FTL": "ftl"}
_PART = re.compile(r"(?P<flag>ROLL|EMERGENCY|ET|FTL)|(?P<code>[A-Z]+|[+-])\s*(?P<amount>\d{1,3})(?!\d)")
_CODES = "|".join(code for code in (*_CINEMATIC, *_VECTOR) if code.isalpha())
_DIGIT_FIRST = re.compile(rf"(?<![\d+-])(\d{{1,3}}) ?({_CODES})(?![A-Z]|\d++(?![A-Z]))")
_SHARE = re.compile(r"(?i)power([^!]*)")
_POOL = re.compile(r"(?=[^\s,;:=])([^\s,;:=0-9]*)[\s:=]*([0-9]*)")
_SHARE_EXAMPLE = "It looks like power move 5 attack 12 defence 3 repair 0."
_GAP = re.compile(r"[\s,;/]*")
_VELOCITIES = re.compile(r"(?:V?(\d{1,4})(?!\d))?(.*?)(?:[:=]\s*V?(\d{1,4}))?", re.DOTALL)


def parse_order(text: str, vector: bool) -> Order:
    """Read an order, or say which part cannot be read.

    A number in front is a velocity if that makes sense, as in `8P2`. Otherwise it belongs to its letter, as in `2P`.
    """
    if share := _SHARE.search(text):
        return parse_order(without_its_share(text), vector)._replace(power=parse_share(share[1]))
    written = re.sub("[−–—]", "-", text).upper().strip()
    try:
        return _order_in(written, text, vector)
    except Refusal:
        if (turned_round := _DIGIT_FIRST.sub(r" \2\1 ", written).strip()) == written:
            raise
        return _order_in(turned_round, text, vector)


def without_its_share(text: str) -> str:
    """An order's manoeuvres, and any `!` that ends it."""
    return _SHARE.sub("", text).strip()


def parse_share(text: str) -> Power:
    """`move 5 attack 12`. A pool may be shortened to its first letter, and one that is not named gets nothing."""
    pools: dict[str, int] = {}
    for word, amount in _POOL.findall(text.lower().replace("defense", "defence")):
        pool = next((each for each in POOLS if word and each.startswith(word)), None)
        if not pool or not amount or pool in pools:
            raise Refusal(f"{quoted(word or amount)} in the share of power cannot be read. {_SHARE_EXAMPLE}")
        pools[pool] = limits.whole(amount, pool.capitalize(), 0, limits.POWER)
    if not pools:
        raise Refusal(f"Say how the power is shared. {_SHARE_EXAMPLE}")
    return Power(**pools)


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
