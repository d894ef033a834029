"""Pasting ships that are written in words."""

import pytest
from PySide6.QtGui import QGuiApplication

from offcourse.files.fleets.importing import import_file
from tests.support import HOSTILE, ship

POST = "Here are my two.\nWren: mass 60, hull 18, thrust 4, C2 (3 arcs)\n\nTern\nMass 20\nHull 6\nThrust 6"


def pasted(user, text=POST):
    QGuiApplication.clipboard().setText(text)
    user.click_button("Paste or import")
    user.click_in_menu("Paste")
    return user.dialog


def marks(preview):
    return [
        (each.cursor.blockNumber() + 1, "struck" if each.format.fontStrikeOut() else "shaded")
        for each in preview.text.extraSelections()
    ]


def hull_shown(preview):
    return sum(mark.kind == "hull" for mark in preview.sheet.sheet.marks)


def test_guesses_and_unused_lines_are_marked_beside_the_sheet(launch):
    preview = pasted(launch())
    assert marks(preview) == [(1, "struck"), (2, "shaded")]
    assert "Beam-2 has 3 arcs" in preview.remarks.item(0).text()
    assert (preview.go.text(), hull_shown(preview)) == ("Take 2 ships", 18)


def test_the_sheet_follows_the_caret_and_the_typing(launch, qtbot):
    user = launch()
    preview = pasted(user)
    user.press("Ctrl+End")
    assert hull_shown(preview) == 6
    user.press("Up", "End")
    user.type("\b9")
    qtbot.waitUntil(lambda: hull_shown(preview) == 9)


def test_it_leads_into_the_editor_with_the_last_keys_read(launch):
    user = launch()
    pasted(user)
    user.press("Ctrl+End")
    user.type("\n2 PDS")
    user.click_button("Open in the editor")
    kept = import_file(user.controls.fleets.editor.document.path).fleets[0]
    assert [(each.name, len(each.design.indexes("pds"))) for each in kept.ships] == [("Wren", 0), ("Tern", 2)]


def test_in_the_editor_the_ships_join_the_fleet(launch):
    user = launch()
    user.click_button("New fleet")
    QGuiApplication.clipboard().setText(POST)
    user.click_button("Paste ships")
    user.click_button("Take 2 ships")
    assert [each.name for each in user.controls.fleets.editor.content.ships][-2:] == ["Wren", "Tern"]


def test_in_a_battle_it_is_read_by_that_edition_and_leaving_the_editor_loses_nothing(start):
    user = start(ship(), edition="ft2")
    QGuiApplication.clipboard().setText(POST)
    assert "P F S" in user.choose("paste").remarks.item(0).text()
    user.click_button("Open in the editor")
    user.click_button("Cancel")
    assert user.dialog.text.lines == POST
    user.click_button("Take 2 ships")
    assert user.dialog.picker.tree.topLevelItem(0).text(0).startswith("Pasted ships")


def test_a_mistake_can_be_put_right_in_the_preview(launch, qtbot):
    user = launch()
    preview = pasted(user, "Wren\nHull 22; 6/5/5/4")
    assert "come to 20 boxes" in preview.message.text()
    assert (marks(preview), preview.go.isEnabled()) == ([(2, "shaded")], False)
    user.press("Ctrl+End")
    user.type("\b6")
    qtbot.waitUntil(preview.go.isEnabled)


@pytest.mark.parametrize("text", ["See you on Sunday, I hope.", HOSTILE])
def test_text_with_no_ship_is_told_so(launch, text):
    assert "No ships were found in this text" in pasted(launch(), text).message.text()


def test_a_ship_can_be_typed_from_nothing_and_is_not_lost_to_escape(launch):
    user = launch()
    user.click_button("Paste or import")
    user.click_in_menu("Type")
    user.type("Tern: mass 20, hull 6")
    user.press("Esc")
    user.click_button("Keep working")
    user.press("Ctrl+Return")
    assert user.card_of("New fleet").about.text().startswith("1 ship")
