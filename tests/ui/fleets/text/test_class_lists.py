"""Pasting a force that is given by class name, and getting the book ships."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent, QGuiApplication

from offcourse.files.fleets import fleet_file
from offcourse.rules.model.battle import Fleet
from offcourse.ui.fleets.importing.book_ships_dialog import PRESETS
from tests.support import HOSTILE, ship


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.click_button("Paste")
    return user.dialog


def sides_in(picker):
    return {force.name: [pick.name for pick in force.picks] for force in picker.forces.sides}


@pytest.fixture(params=["New battle", "New scenario"])
def user(request, launch):
    user = launch()
    user.click_button(request.param)
    user.picker = (user.dialog or user.window.pages.front).picker
    return user


@pytest.fixture
def download(tmp_path_factory):
    path = tmp_path_factory.mktemp("downloads") / "fleets.ocfleet"
    fleet_file.save_fleet(path, Fleet(HOSTILE[:30].strip(), (ship(30, name="Dodo"), ship(9, name="Moa"))))
    return path


def test_a_paste_joins_the_side_whose_tab_is_open(user):
    for text in ("2 Kestrels", "Wren: mass 60, hull 18, thrust 4"):
        paste(user, text)
        user.click_button("Take")
    paste(user, "Name\tHull\nTern\t6")
    assert sides_in(user.picker) == {"Blue": ["Kestrel 1", "Kestrel 2", "Wren", "Tern"], "Red": []}


def test_a_heading_is_a_side(user):
    preview = paste(user, "Raiders: 1 Kestrel\nBlue: 1 Halcyon")
    assert preview.message.text().startswith("Raiders: 1 ship")
    user.click_button("Take")
    assert sides_in(user.picker) == {"Blue": ["Halcyon"], "Raiders": ["Kestrel"]}


def test_nothing_is_taken_until_each_class_has_been_chosen_or_left_out(user):
    preview = paste(user, "1 Halcyon\n2 destroyers\n1 Dodo BB")
    for choice in ("Teasel", "Leave it out"):
        assert not preview.go.isEnabled()
        user.press("Enter")
        user.click_in_menu(choice)
    user.press("Enter")
    assert sides_in(user.picker)["Blue"] == ["Halcyon", "Teasel 1", "Teasel 2"]


def test_a_list_finds_its_classes_once_the_book_ships_have_been_dropped(user, download):
    preview, mime = paste(user, "2 Dodo BB"), QMimeData()
    user.click_button("The book ships")
    mime.setUrls([QUrl.fromLocalFile(download)])
    drop = QDropEvent(
        QPointF(), Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    )
    user.dialog.dropEvent(drop)
    user.click_button("Close")
    assert preview.go.text() == "Take 2 ships"
    assert user.picker.tree.topLevelItem(0).child(1).text(0) == "Moa"


def test_home_opens_the_page_and_keeps_the_download_once(launch, download, monkeypatch):
    user, opened = launch(), []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    user.click_button("The book ships")
    user.press("Enter")
    assert not opened  # only a click on that button goes to the internet
    user.click_button("The book ships")
    user.click_button("Open the page", within=user.dialog.ways[PRESETS])
    assert opened == [QUrl(PRESETS)]
    assert "No browser" in user.dialog.message.text()
    for _ in range(2):
        user.click_button("Choose the file")
        user.choose_file(download)
    assert len(list(user.desk.settings.library.iterdir())) == 1
