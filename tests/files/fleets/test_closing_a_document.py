"""Closing the editor tidies a new file away, but only while the file is still its own."""

from dataclasses import replace

import pytest

from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.document import FleetDocument
from offcourse.files.fleets.importing import import_file
from offcourse.rules.model.battle import Fleet
from tests.support import ship

BLANK, THEIRS = (Fleet("Home", (ship(name=name),)) for name in ("Blank", "Theirs"))


@pytest.fixture
def document(tmp_path):
    return FleetDocument.create(tmp_path, BLANK.name, BLANK)


def fleets_in(folder):
    return {path.name: import_file(path).fleets[0] for path in folder.iterdir()}


def test_a_blank_file_that_another_program_has_filled_is_kept(document, tmp_path):
    fleet_file.save_fleet(document.path, THEIRS)
    document.close(BLANK)
    assert fleets_in(tmp_path) == {"Home.ocfleet": THEIRS}


def test_a_file_that_another_program_has_changed_is_not_renamed(document, tmp_path):
    document.save(replace(BLANK, name="Raiders"))
    fleet_file.save_fleet(document.path, THEIRS)
    document.close(BLANK)
    assert fleets_in(tmp_path) == {"Home.ocfleet": THEIRS}


def test_a_file_that_the_editor_did_not_make_is_kept_though_it_is_blank(document, tmp_path):
    FleetDocument(document.path, tmp_path).close(BLANK)
    assert fleets_in(tmp_path) == {"Home.ocfleet": BLANK}
