"""On Windows, a scanner holds each new file for a moment."""

from dataclasses import replace
from pathlib import Path

import pytest

from offcourse.files import disk, keeping
from offcourse.files.fleets.document import FleetDocument
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from tests.support import halcyon


@pytest.fixture
def refuse(monkeypatch):
    """Refuses the next so many moves."""
    refusals, really = [], Path.replace

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return really(path, target)

    monkeypatch.setattr(Path, "replace", held)
    return lambda times: refusals.extend([PermissionError(13, "Access is denied")] * times)


@pytest.fixture
def fleet(tmp_path):
    return FleetDocument.create(tmp_path, "Ours", Fleet("Ours", (halcyon(),)))


def names_in(folder):
    return [path.name for path in folder.iterdir()]


def test_a_fleet_is_saved_in_its_own_file_once_the_scanner_lets_go(tmp_path, fleet, refuse):
    refuse(3)
    assert fleet.save(replace(fleet.content, name="Theirs")) == ""
    assert (names_in(tmp_path), FleetDocument.read(fleet.path).name) == (["Ours.ocfleet"], "Theirs")


def test_a_file_is_renamed_once_the_scanner_lets_go(tmp_path, fleet, refuse):
    refuse(3)
    keeping.rename(fleet.path, "Theirs")
    assert names_in(tmp_path) == ["Theirs.ocfleet"]


def test_a_file_that_is_never_let_go_stays_as_it_was(tmp_path, fleet, refuse):
    refuse(1000)
    with pytest.raises(Refusal, match="another program has it open"):
        disk.write_whole(fleet.path, b"")
    assert (names_in(tmp_path), FleetDocument.read(fleet.path).name) == (["Ours.ocfleet"], "Ours")
