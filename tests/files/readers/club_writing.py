"""Invented fleets whose figures are known, written out in a mixture of the layouts that clubs use."""

from collections import Counter
from typing import NamedTuple

NAMES = ["Wigeon", "Eider", "Smew", "Garganey", "Pochard", "Scaup", "Gadwall", "Pintail"]
TYPES = {"frigate": "FF", "destroyer": "DD", "light cruiser": "CL", "battleship": "BB"}
ARCS = {
    ("F",): ["F", "fore", "forward"],
    ("FP", "F", "FS"): ["FP F FS", "FP/F/FS", "fore port, fore, fore starboard", "FP-FS", "FP, F, FS"],
    ("AP", "FP", "F"): ["AP FP F", "aft port, fore port, fore", "AP/FP/F"],
}
PROSE = [
    "She did well on Saturday, apart from the dice.",
    "I think that 2 of these would beat a carrier.",
    "Not sure about the armour, what do you think?",
    "We met at 7, and played until the hall closed.",
]
_COUNTS = ["{n} {}", "{n}x {}", "{} x{n}", "{n} x {}"]
_NUMBERS = ["one", "two", "three", "four"]


class Known(NamedTuple):
    name: str
    kind: str
    mass: int
    hull: int
    armour: int
    thrust: int
    points: int
    beams: tuple  # a count, a class and arcs
    pds: int
    controls: int

    @property
    def figures(self):
        count, rating, arcs = self.beams
        systems = {(f"Beam-{rating}", frozenset(arcs)): count, ("PDS", None): self.pds}
        systems["Fire control", None] = self.controls
        return self.mass, self.hull, self.armour, self.thrust, self.points, systems


def figures_of(design):
    systems = Counter(
        (each.name, frozenset(each.arcs) if each.kind == "beam" else None)
        for each in design.systems
        if each.kind != "drive"
    )
    armour = sum(layer.boxes for layer in design.armour)
    return design.mass, design.hull, armour, design.thrust, design.points, dict(systems)


def invent(draw, count):
    return [
        Known(
            name,
            draw.choice(list(TYPES)),
            mass := draw.randint(30, 150),
            mass // 3,
            draw.randint(1, 9),
            draw.randint(2, 8),
            mass * 3 + draw.randint(1, 50),
            (draw.randint(1, 4), draw.randint(2, 3), draw.choice(list(ARCS))),
            draw.randint(1, 4),
            draw.randint(1, 3),
        )
        for name in draw.sample(NAMES, count)
    ]


def _systems(ship, draw):
    count, rating, arcs = ship.beams
    beam = draw.choice(["Beam-{}", "Class {} beam", "B{}"]).format(rating) + f" ({draw.choice(ARCS[arcs])})"
    parts = {beam: count, "PDS": ship.pds, draw.choice(["FC", "Fire control", "Firecon"]): ship.controls}
    return [draw.choice(_COUNTS).format(each, n=n) for each, n in parts.items()]


def described(ship, draw):
    title = draw.choice(["{0}", "{0} class {1}", "{0} ({1})", "**{0}**"]).format(ship.name, ship.kind)
    colon, systems = draw.choice(["", ":"]), _systems(ship, draw)
    parts = [f"Hull{colon} {ship.hull}", f"Armour{colon} {ship.armour}", f"Thrust{colon} {ship.thrust}"]
    mass, points = (
        f"Mass{colon} {ship.mass}",
        draw.choice(["Points: {}", "NPV {}", "{} pts"]).format(ship.points),
    )
    match draw.choice(["one line", "two lines", "a line each", "with costs"]):
        case "one line":
            return f"{ship.name}: {', '.join([mass, *parts, points, *systems])}"
        case "two lines":
            lines = [", ".join([mass, points, *parts]), ", ".join(systems)]
        case "a line each":
            bullet = draw.choice(["", "- ", "* "])
            lines = [mass, points, *parts, *(bullet + each for each in systems)]
        case _:
            cost = draw.choice([" ({1} pts)", " ({0} mass, {1} points)", " [{0} mass]"])
            lines = [
                mass,
                *(each + cost.format(n + 2, n + 11) for n, each in enumerate([*parts, *systems])),
                points,
            ]
    if draw.random() < 0.4:
        lines.insert(draw.randint(1, len(lines)), draw.choice(PROSE))
    return "\n".join([title, *lines])


def posted(ships, draw):
    passages = [described(ship, draw) for ship in ships]
    return "\n\n".join(
        [*draw.sample(PROSE, draw.randint(0, 1)), *passages, *draw.sample(PROSE, draw.randint(0, 1))]
    )


def listed(side, counts, draw):
    """`counts` has a number for each known ship."""
    entries = []
    for ship, n in counts.items():
        plural = "s" * (n > 1)
        names = [
            f"{ship.name} {TYPES[ship.kind]}",
            f"{ship.name} class {ship.kind}{plural}",
            ship.name + plural,
        ]
        entries.append(draw.choice([*_COUNTS, f"{_NUMBERS[n - 1]} {{}}"]).format(draw.choice(names), n=n))
    if draw.random() < 0.5:
        return f"{side}: {', '.join(entries)}"
    bullet = draw.choice(["", "- ", "• "])
    return "\n".join(
        [draw.choice(["{}:", "== {} ==", "{} (1500 pts)"]).format(side), *(bullet + each for each in entries)]
    )


def tabulated(ships, draw):
    header = ["Name", "Mass", "Hull", "Armour", "Thrust", "Points"]
    rows = [[ship.name, ship.mass, ship.hull, ship.armour, ship.thrust, ship.points] for ship in ships]
    beams = [(f"Beam-{ship.beams[1]}", ship.beams[0], " ".join(ship.beams[2])) for ship in ships]
    match draw.choice(["lists", "counts", "a row each"]):
        case "lists":
            header += ["Weapons", "Defences", "Other systems"]
            rows = [row + _systems(ship, draw) for row, ship in zip(rows, ships, strict=True)]
        case "counts":
            kinds = sorted({f"{name} ({arcs})" for name, _, arcs in beams})
            header += [*kinds, "PDS", "FC"]
            for row, ship, (name, n, arcs) in zip(rows, ships, beams, strict=True):
                row.extend(
                    [*(n if each == f"{name} ({arcs})" else "" for each in kinds), ship.pds, ship.controls]
                )
        case _:
            header += ["System", "Qty", "Arcs"]
            rows = [
                each
                for row, ship, beam in zip(rows, ships, beams, strict=True)
                for each in (
                    [*row, *beam],
                    [*[""] * 6, "PDS", ship.pds, ""],
                    [*[""] * 6, "FC", ship.controls, ""],
                )
            ]
    table = [[str(cell) for cell in row] for row in (header, *rows)]
    if "Qty" not in header and draw.random() < 0.3:
        table = list(zip(*table, strict=True))
    if draw.random() < 0.5:
        return "\n".join(map(draw.choice([";", "\t"]).join, table))
    lines = [f"| {' | '.join(row)} |" for row in table]
    return "\n".join([lines[0], "|---" * len(table[0]) + "|", *lines[1:]])
