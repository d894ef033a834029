"""Spreadsheets as people save them, and our own fleet files."""

import csv
import datetime
import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from offcourse.files import bundle
from offcourse.files.fleets.importing import import_bytes, import_file
from offcourse.files.readers.delimited import csv_bytes
from offcourse.files.readers.systems_text import systems_text, with_listed
from offcourse.files.readers.writing.outfit import Dialect
from offcourse.rules.model.design import Design, Layer, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from tests.support import FIXTURES, HOSTILE, ship

CLEAN = 'Name,Hull,Armour,Thrust,Course,Systems\nÉclair,12,6+4,4,2,"2x Beam-2 (FP F FS), PDS"\n'
ECLAIR = Design(
    12,
    armour=(Layer(6), Layer(4)),
    thrust=4,
    systems=(
        *[System("beam", 2, ("FP", "F", "FS"))] * 2,
        System("pds", arcs=("F", "FS", "AS", "A", "AP", "FP")),
        System("drive"),
    ),
)


def systems_in(text, warn):
    return with_listed(Design(hull=1), text, warn, Dialect(Rules())).systems


def ships(text):
    return [
        each
        for fleet in import_bytes(text if isinstance(text, bytes) else text.encode(), "fleet.csv").fleets
        for each in fleet.ships
    ]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


SAVED = {
    "clean": CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    "utf-16, big end first": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": "Name;Hull;Armour;Thrust;Course;Systems\nÉclair;12,0;6+4;4;2;2x Beam-2 (FP F FS), PDS",
    "sep line": "sep=|\nName|Hull|Armour|Thrust|Course|Systems\nÉclair|12|6+4|4|2|2x Beam-2 (FP F FS); PDS",
    "pasted": 'Name\tHull\tArmour\tThrust\tCourse\tSystems\nÉclair\t12\t6+4\t4\t2\t"2x Beam-2 (FP F FS)\nPDS"',
    "headers": " SHIP NAME ,hull_boxes,Armor,Drive,Heading,systems\n" + CLEAN.partition("\n")[2],
    "title, gaps and total": "My fleet,,\n\n" + CLEAN.replace("\n", "\n,,,\n\n") + "Total,12\n",
    "extra column": "Paint," + CLEAN.replace("\nÉ", "\nblue,É"),
    "floats and spaces": "Name, Hull, Armour, Thrust, Course, Systems\n"
    ' E\u0301clair , 12.0, 6 + 4, 4.0, 2, "2 × beam 2 (fp/f/fs), pds" ',
    "scientific, from a chat": f"```csv\n{CLEAN.replace('12', '1.2E+01')}```",
    "no quotes": CLEAN.replace('"', ""),
    "xlsx": workbook(
        Fleet=[
            ["Fleet"],
            [],
            *[[float(c) if c.isdigit() else c for c in row] for row in csv.reader(CLEAN.splitlines())],
        ]
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form):
    assert [(each.name, each.design, each.helm) for each in ships(SAVED[form])] == [
        ("Éclair", ECLAIR, Helm(0, 60, 2))
    ]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Стремительный", "cp1251"),
        ("Błyskawica", "cp1250"),
        ("Jägerin Øst", "cp1252"),
        ("あかつき①", "cp932"),
        ("구축함 충무공", "cp949"),
    ],
)
def test_windows_code_pages_are_read_with_a_warning(name, encoding):
    fleets, warnings = import_bytes(f"Name,Hull\n{name},4".encode(encoding))
    assert (fleets[0].ships[0].name, "not UTF-8" in warnings[0]) == (name, True)


def test_ods_and_a_fleet_for_each_sheet():
    assert import_file(bundle.resource("self-test", "workbook.ods")).fleets[0].ships[0].design.hull == 7
    fleets, warnings = import_bytes(
        workbook(Blue=[["Name", "Hull"], ["A", 1]], Notes=[["hello"]], Red=[["Hull", "Name"], [2, "B"]])
    )
    assert ([fleet.name for fleet in fleets], "“Notes”" in warnings[0]) == (["Blue", "Red"], True)


def test_quantity_numbers_the_names_and_leaves_other_ships_their_bases():
    assert [each.title for each in ships("No,Name,Qty,Hull\n4,Wren,3,6")] == ["4 Wren 1", "Wren 2", "Wren 3"]


def test_a_second_table_has_its_own_header():
    found = ships("Name,Hull,Thrust\nA,10,2\n\nName,Thrust,Hull,Course (degrees)\nB,4,30,10")
    assert [(each.design.hull, each.design.thrust, each.helm.course) for each in found] == [
        (10, 2, 0),
        (30, 4, 10),
    ]


def test_systems_that_spill_into_untitled_cells_are_kept():
    assert len(ships("Name,Hull,Systems,,\nA,20,Beam-1,PDS,Screen")[0].design.systems) == 3


def test_merged_sides_and_hidden_sheets():
    book, data = (
        openpyxl.load_workbook(
            io.BytesIO(
                workbook(
                    A=[["Side", "Name", "Hull"], ["Blue", "A", 1], [None, "B", 1]],
                    Old=[["Name", "Hull"], ["C", 1]],
                )
            )
        ),
        io.BytesIO(),
    )
    book["A"].merge_cells("A2:A3")
    book["Old"].sheet_state = "hidden"
    book.save(data)
    fleets, warnings = import_bytes(data.getvalue())
    assert ([each.side for fleet in fleets for each in fleet.ships], "“Old” is hidden" in warnings[0]) == (
        ["Blue", "Blue"],
        True,
    )


@pytest.mark.parametrize(
    ("text", "names", "warns"),
    [
        ("Beam-1, point defence", ["Beam-1", "PDS"], False),
        ("Beam 3", ["Beam-3"], True),
        ("class 2 beam (all); 2 PDS", ["Beam-2", "PDS", "PDS"], False),
        ("Screen-2, firecons", ["Screen", "Screen", "Fire control"], False),
        ("A battery (F P S)", ["Beam-3"], False),
        ("2x Hangar, 3x Fighters", ["Hangar"] * 3, False),
        ("Tea urn (large)", ["Tea urn (large)"], True),
    ],
)
def test_systems_text(text, names, warns):
    warnings = []
    assert ([system.name for system in systems_in(text, warnings.append)], bool(warnings)) == (
        names,
        warns,
    )


REFUSED = {
    r"Row 3 “B”, column C \(Armour\): “04-Jun” is a date": "Name,Hull,Armour\nA,1,\nB,4,04-Jun",
    r"Row 2 “B”, column C \(Armour\).*is a date": workbook(
        S=[["Name", "Hull", "Armour"], ["B", 4, datetime.date(2026, 6, 4)]]
    ),
    r"Row 2 “A”, column B \(Hull\): Hull is empty": "Name,Hull\nA,",
    r"Row 2, column A \(Name\)": "Name,Hull\n,5",
    "whole number, not “12.5”": "Name,Hull\nA,12.5",
    "could be 1 or 1000": "Name,Hull\nA,1.000",
    r"\(Course\).*clock point": "Name,Hull,Course\nA,1,90",
    "“FQ” in “Beam-2 .FQ.” is not a list of arcs": "Name,Hull,Systems\nA,1,Beam-2 (FQ)",
    "“FS-FP” in": "Name,Hull,Systems\nA,1,Beam-2 (FS-FP)",
    r"\(Systems\): Its formula": workbook(S=[["Name", "Hull", "Systems"], ["B", 4, "#NAME?"]]),
    r"\(Armour\): Its formula": workbook(S=[["Name", "Hull", "Armour"], ["B", 4, "=6+4"]]),
    "quotation mark": 'Name,Hull,Systems\nA,1,"PDS\nB,2,"FTL"',
    "no Hull column": "Name,Mass\nA,1",
    "both give Hull": "Name,Hull,Hull\nA,1,2",
    "more cells than the header": "Name,Hull\nSmith, John,4",
    "no ships": "Name,Hull\n",
    "empty": " \n",
    "save it again as CSV UTF-8": CLEAN.encode("utf-16-le"),
    "from 1 to 2,000, not 2001": "Name,Hull\nA,2001",
    "limit of 2,000 ships": "Name,Hull\n" + "A,1\n" * 2001,
    "limit of 10 MB": b"x" * 10_000_001,
    "damaged": b"PK\x03\x04 cut short",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_names_the_cause(reason):
    with pytest.raises(Refusal, match=f"^fleet.csv: .*{reason}"):
        ships(REFUSED[reason])


def with_a_namespace_prefix(data):
    """As Microsoft's Open XML library writes a workbook: `<x:row>` in place of `<row>`."""
    prefixed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as plain, zipfile.ZipFile(prefixed, "w") as archive:
        for name in plain.namelist():
            xml = plain.read(name)
            if name.startswith(("xl/worksheets/", "xl/workbook.xml")):
                xml = re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")
            archive.writestr(name, xml)
    return prefixed.getvalue()


def test_a_merged_cell_is_found_whatever_the_namespace_prefix():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Side", "Name", "Hull"], ["Blue", "A", 1], [None, "B", 1]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(data)
    assert [each.side for each in ships(with_a_namespace_prefix(data.getvalue()))] == ["Blue", "Blue"]


def test_a_failed_formula_is_found_whatever_the_namespace_prefix():
    with pytest.raises(Refusal, match=r"\(Armour\): Its formula"):
        ships(with_a_namespace_prefix(workbook(S=[["Name", "Hull", "Armour"], ["B", 4, "=6+4"]])))


def test_workbooks_that_would_fill_memory_are_refused():
    book, far, bomb = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = book.active["XFD1000000"] = "x"
    book.save(far)
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", bytes(50_000_001))
    for data, limit in ((far, "5,000,000 cells"), (bomb, "50 MB")):
        with pytest.raises(Refusal, match=limit):
            ships(data.getvalue())


@pytest.mark.parametrize(
    "name", ["=1+1", "+x", "-", "@home", "'=quoted", "'Tis", "Total", "#1", "#N/A", HOSTILE]
)
def test_csv_comes_back_the_same_and_holds_no_formula(name):
    original = ship(
        20,
        name,
        player=name,
        armour="3r+2 1r",
        thrust="4A",
        course="329.04deg",
        facing=9,
        movement="vector",
        exempt="yes",
        systems='Hangar, Hangar, "Odd, (thing)" (F), Salvo launcher (F mag1), Magazine 4',
        fighters="empty, fast (3)",
        notes="=a\nb",
    )
    data = csv_bytes([original])
    assert ships(data) == [original]
    assert not [
        cell
        for row in csv.reader(io.StringIO(data.decode()))
        for cell in row
        if cell.startswith(tuple("=+-@"))
    ]


@pytest.mark.parametrize("text", ['" "', '" a "', '"a" "b"', "2x 3x PDS", "Hold 9999"])
def test_what_the_fuzzer_found_in_systems_text_comes_back_the_same(text):
    systems = systems_in(text, len)
    assert systems_in(systems_text(systems), len) == systems


def test_double_spaces_survive_a_csv():
    spaced = replace(ship(), name="Ark  Royal", player="A  B")
    assert ships(csv_bytes([spaced])) == [spaced]


def test_an_ods_may_have_several_sheets_padded_with_empty_rows():
    padding = (
        b'<table:table-row table:number-rows-repeated="1048000">'
        b'<table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>'
    )
    original, padded = bundle.resource("self-test", "workbook.ods"), io.BytesIO()
    with zipfile.ZipFile(original) as source, zipfile.ZipFile(padded, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == "content.xml":
                sheet = re.search(rb"<table:table .*?</table:table>", content, re.DOTALL)[0]
                sheets = (re.sub(rb'name="', b'name="%d' % n, sheet, count=1) for n in range(6))
                content = content.replace(sheet, b"".join(sheets)).replace(b"</table:table>", padding)
            target.writestr(name, content)
    fleets = import_bytes(padded.getvalue()).fleets
    assert [fleet.ships for fleet in fleets[:6]] == [import_file(original).fleets[0].ships] * 6


def test_a_workbook_with_a_password_is_not_called_damaged():
    with pytest.raises(Refusal, match="It has a password"):
        import_file(FIXTURES / "with-a-password.xlsx")


CLUB_TABLES = {
    "a column for each system": "Name,Hull,Thrust,Beam-2 (FP F FS),PDS\nWren,12,4,2,1",
    "arcs in the cell": "Name,Hull,Thrust,Class 2,PDS\nWren,12,4,2 (FP F FS),x",
    "several lists": "Name,Hull,Thrust,Weapons,Defences\nWren,12,4,2 Beam-2 (FP F FS),PDS",
    "a row for each system": "Name,Hull,Thrust,System,Qty,Arcs\nWren,12,4,Beam-2,2,FP/F/FS\n,,,PDS,1,",
    "its name on every row": "Name,Hull,Thrust,System,Qty,Arcs\nWren,12,4,Beam-2,2,FP/F/FS\nWren,12,4,PDS,1,",
    "ships in columns": "Name\tWren\nHull\t12\nThrust\t4\nBeam-2 (FP F FS)\t2\nPDS\t1",
    "boxes": "┌────┬────┐\n│ Name │ Hull │ Thrust │ Systems │\n├────┼────┤\n"
    "│ Wren │ 12 │ 4 │ 2 B2 (FP F FS), PDS │\n└────┴────┘",
    "spaces": "Ship   Hull  Thrust  Systems\n-----  ----  ------  -------\nWren     12       4  2 B2 (FP F FS), PDS",
    "a forum's": "[table][tr][th]Name[/th][th]Hull[/th][th]Thrust[/th][th]Systems[/th][/tr]\n"
    "[tr][td]Wren[/td][td]12[/td][td]4[/td][td]2 B2 (FP F FS), PDS[/td][/tr][/table]",
    "German": "Schiff;Rumpf;Schub;Waffen\nWren;12;4;2 Beam-2 (FP F FS), PDS",
    "French": "Nom;Coque;Poussée;Armement\nWren;12;4;2 Beam-2 (FP F FS), PDS",
}


@pytest.mark.parametrize("layout", CLUB_TABLES)
def test_each_club_s_table_gives_the_same_ship(layout):
    (wren,) = import_bytes(CLUB_TABLES[layout].encode()).fleets[0].ships
    assert (wren.name, wren.design.hull, wren.design.thrust) == ("Wren", 12, 4)
    assert systems_text(wren.design.systems) == "2x Beam-2 (FP F FS), PDS, Main drive"


@pytest.mark.parametrize("column", ["Hull left,Systems lost\n9", "Damage,Systems lost\n3"])
def test_a_table_may_give_starting_damage(column):
    header, cell = column.split("\n")
    (wren,) = import_bytes(f"Name,Hull,PDS,{header}\nWren,12,2,{cell},PDS".encode()).fleets[0].ships
    assert (wren.hull_left, len(wren.damage.damaged) + len(wren.damage.lost)) == (9, 1)


def test_a_hull_may_be_what_is_left_of_its_total():
    (wren,) = import_bytes(b"Name,Hull\nWren,17/24").fleets[0].ships
    assert (wren.hull_left, wren.design.hull) == (17, 24)
    warnings = " ".join(import_bytes(b"Name,Hull,Armour\nWren,24/24,2/4").warnings)
    assert "two rows" in warnings
    assert "two layers" in warnings


@pytest.mark.parametrize(
    "table",
    [
        "\tWren\tTern\nMass\t40\t20\nHull\t12\t6",
        ",Hull\nWren,12\nTern,6",
        "Name,Hull\n---,---\nWren,12\nTern,6",
        "Name,Wren,Tern,Remarks\nHull,12,6,checked",
        "Name,Hull,FC,PDS\nWren,12,2,3\nTern,6,1,2\nTotal,18,3,5",
    ],
)
def test_an_empty_corner_a_rule_remarks_and_totals_make_no_difference(table):
    (fleet,) = import_bytes(table.encode()).fleets
    assert [(each.name, each.design.hull) for each in fleet.ships] == [("Wren", 12), ("Tern", 6)]


def test_a_column_of_a_weapon_s_arcs_is_not_taken_for_more_weapons():
    (fleet,), warnings = import_bytes(b"Name,Hull,B2,B2 arcs\nWren,12,2,6")
    assert len(fleet.ships[0].design.systems) == 2
    assert "not read: “B2 arcs”" in warnings[0]


def test_systems_may_be_in_german_or_french():
    (fleet,) = import_bytes(
        "Name;Rumpf;Écrans;Feuerleitung;Waffen\nWren;12;1;2;2x Klasse 2 (F)".encode()
    ).fleets
    assert systems_text(fleet.ships[0].design.systems) == "Screen, 2x Fire control, 2x Beam-2 (F)"
