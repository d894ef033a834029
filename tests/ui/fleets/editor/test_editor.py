"""A fleet file in the editor."""

import shutil

import pytest
from PySide6.QtCore import QPoint

from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_bytes, import_file
from offcourse.files.readers.delimited import csv_bytes
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import System
from offcourse.rules.model.weapon_profile import Weapon
from tests.support import battle, halcyon, new_game, play, reopened, ship


@pytest.fixture
def path(tmp_path):
    (tmp_path / "stick").mkdir()
    path = tmp_path / "stick" / "Home.ocfleet"
    fleet_file.save_fleet(path, Fleet("Home", (halcyon(points=200), ship(name="Wren", points=50))))
    return path


@pytest.fixture
def user(launch, path):
    user = launch(path)
    user.panes = user.controls.fleets.editor.panes
    return user


def saved(path, place=0):
    return import_file(path).fleets[0].ships[place]


def test_remove_takes_the_clicked_weapon_and_undo_brings_it_back(user, path):
    user.click_symbol(user.panes.sheet, 2)
    user.click_button("Remove")
    assert saved(path).design.systems == tuple(
        each for each in halcyon().design.systems if each.name != "Beam-1"
    )
    user.press("Ctrl+Z")
    assert saved(path).design.systems == halcyon().design.systems


def test_a_weapon_s_class_and_arcs_by_mouse(user, path):
    inspector = user.panes.inspector
    user.click_symbol(user.panes.sheet, 0)
    user.click(inspector.rating.more)
    user.click(inspector.arcs, QPoint(inspector.arcs.width() // 2, inspector.arcs.height() - 15))
    assert saved(path).design.systems[0] == System("beam", 3, ("FP", "F", "FS", "A"))


def test_fighters_and_magazines_by_mouse(user, path):
    palette, inspector = user.panes.systems, user.panes.inspector
    user.add_system(palette, "Other", "Hangar")
    user.click_choice(inspector.group, "Heavy")
    user.click(inspector.fighters.less)
    user.add_system(palette, "Missiles", System("magazine", 3).name)
    user.click(inspector.rating.more)
    design = saved(path).design
    assert [(group.type, group.size) for group in design.groups] == [("heavy", 5)]
    assert [design.systems[place].rating for place in design.indexes("magazine")] == [4]


def test_the_palette_stays_under_the_pointer(user):
    palette = user.panes.systems
    before = palette.list.mapToGlobal(QPoint())
    user.add_system(palette, "Guns", "Beam-2")
    assert palette.list.mapToGlobal(QPoint()) == before


def test_the_running_total_follows_the_quantity(user):
    user.click(user.panes.form.quantity.more)
    assert user.controls.fleets.editor.about.text() == "3 ships · 450 points · ✓ Saved"


def test_half_typed_work_is_kept_on_leaving(user, path):
    user.fill(user.panes.typed, "2x Beam-2 (Q")
    user.fill(user.panes.form.hull.field, "31")
    user.click_button("‹ Home")
    assert saved(path).design.hull == 31
    assert "Beam-2 (Q" in saved(path).design.notes
    assert user.card_of("Home").path == path


def test_a_change_by_another_program_is_shown_and_can_be_undone(user, path):
    fleet_file.save_fleet(path, Fleet("Home", (ship(name="Theirs"),)))
    user.window.pages.pick_up()
    assert "Another program" in user.controls.fleets.editor.news.text()
    assert user.panes.form.name.text() == "Theirs"
    user.click_button("Undo")
    assert saved(path).name == "Halcyon"


def test_a_fleet_that_is_on_no_disk_holds_up_closing_until_it_is_saved(user, path, tmp_path):
    shutil.rmtree(path.parent)
    (tmp_path / "Library").touch()
    user.click(user.panes.form.hull.more)
    assert not user.window.close()
    user.settle()
    user.click_button("Save a copy")
    user.choose_file(tmp_path / "Safe.ocfleet")
    assert saved(tmp_path / "Safe.ocfleet").design.hull == 19
    assert user.window.close()


def test_a_fleet_dropped_on_a_battle_can_be_edited_and_the_battle_is_untouched(start, path):
    referee = start(halcyon())
    referee.drop(path)
    referee.click_button("Edit it")
    referee.click(referee.controls.fleets.editor.panes.form.hull.more)
    assert saved(path).design.hull == 19
    assert referee.desk.game.history.position == 0


def test_a_battle_never_writes_to_its_fleet_s_file(user, path):
    before = path.read_bytes()
    user.click_button("Play with this fleet")
    user.click_button("Start battle")
    user.type("1 2\n")
    user.choose("edit_fleet")
    user.type("Lark")
    user.click_button("Apply")
    assert user.column("name") == ["Lark", "Wren"]
    assert path.read_bytes() == before


def test_damage_in_a_file_is_shown_and_can_be_repaired(launch, path):
    fleet_file.save_fleet(path, Fleet("Home", play(battle(halcyon()), "1 4").battle.ships))
    user = launch(path)
    assert "with damage" in user.controls.fleets.editor.about.text()
    user.click_button("Repair all damage")
    assert saved(path).hull_left == 18


def test_the_edit_menu_undoes_and_redoes_in_the_editor(user, path):
    user.click(user.panes.form.thrust.more)
    user.choose("undo")
    undone = saved(path).design.thrust
    user.choose("redo")
    assert (undone, saved(path).design.thrust) == (halcyon().design.thrust, halcyon().design.thrust + 1)


def test_the_editor_grows_with_the_text(user):
    def sizes():
        return user.panes.inspector.height(), user.panes.form.hull.field.width()

    before = sizes()
    user.controls.appearance.set_text_size(200)
    user.settle()
    assert sizes() == pytest.approx([2 * size for size in before], abs=1)


def test_only_the_first_launcher_brings_a_magazine(user, path):
    for _ in range(2):
        user.add_system(user.panes.systems, "Missiles", "Salvo launcher")
    added = [each.name for each in saved(path).design.systems[-4:-1]]
    assert added == ["Salvo launcher", "Magazine 3", "Salvo launcher"]


def test_mending_a_misspelt_system_s_name_makes_it_the_real_one(user, path):
    user.fill(user.panes.typed, "class 2 baems (AP FP F)\n")
    user.click_symbol(user.panes.sheet, 7)
    user.fill(user.panes.inspector.name, "class 2 beam\n")
    assert saved(path).design.systems[7] == System("beam", 2, ("AP", "FP", "F"))


def test_a_house_weapon_is_given_dice_and_takes_them_to_a_spreadsheet_and_a_battle(launch, tmp_path):
    path = tmp_path / "Odd.ocfleet"
    fleet_file.save_fleet(path, Fleet("Odd", (ship(systems='"Lance" (F), Fire control'),)))
    user = launch(path)
    user.click_symbol(user.controls.fleets.editor.panes.sheet, 0)
    user.click_button("Make it a weapon")
    user.dialog.mechanism.choose("shot")
    user.fill(user.dialog.ladder, "3 5")
    user.click(user.dialog.bonus.more)
    user.click_button("Keep these dice")
    armed = saved(path)
    assert armed.design.systems[0].house == Weapon("shot", 12, (3, 5), bonus=1)
    assert import_bytes(csv_bytes([armed])).fleets[0].ships[0].design == armed.design
    game = reopened(new_game(tmp_path / "odd.ocbattle", armed, ship(99)))
    assert play(game.battle, "1 f 2 13 F", dice="5 3").other.damage.hull == 4


def test_a_carrier_is_typed_by_tab_and_told_what_she_lacks(user, path):
    user.click_button("New ship")
    form, panes = user.panes.form, user.panes
    user.type("Roc\tCarrier\t\t\t\t40\t\t\t2\t")
    assert "no points" in form.about_points.text()
    assert "one repair party" in form.about_crew.text()
    user.type("4\tBeam-2 (F), Salvo launcher (F)\n")
    assert saved(path, 1).design.stars == (10, 20, 30, 40)
    assert "no fire control" in panes.about_systems.text()
    assert "no magazine" in panes.about_systems.text()
    user.type("FC, Magazine (3)\n")
    user.fill(form.points, "500")
    assert (panes.about_systems.isVisible(), form.about_points.text()) == (False, "")


def test_a_crew_that_has_not_been_set_follows_the_mass(user):
    user.fill(user.panes.form.mass, "100")
    assert user.panes.form.crew.value == 5


def test_armour_that_cannot_be_read_is_kept_in_the_notes_on_leaving(user, path):
    user.click_button("More…")
    user.fill(user.panes.form.layers, "8 and a bit\t")
    assert user.panes.form.layers.text() == "8 and a bit"
    user.click_button("‹ Home")
    assert (saved(path).design.notes, saved(path).design.armour) == (
        "Armour to add: 8 and a bit",
        halcyon().design.armour,
    )
