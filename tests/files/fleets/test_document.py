"""A fleet file that is being edited, and what can happen to it meanwhile."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.document import FleetDocument
from offcourse.files.fleets.importing import import_file
from offcourse.play.editing.workbench import Workbench
from offcourse.rules.model.battle import Fleet
from tests.support import FIXTURES, ship

FIRST, MINE, THEIRS = (Fleet("Home", (ship(name=name),)) for name in ("First", "Mine", "Theirs"))


def read(path):
    return import_file(path).fleets[0]


@pytest.fixture
def document(tmp_path):
    fleet_file.save_fleet(tmp_path / "Home.ocfleet", FIRST)
    return FleetDocument(tmp_path / "Home.ocfleet", tmp_path / "Library")


def test_a_change_goes_to_the_same_file(document, tmp_path):
    assert document.save(MINE) == ""
    assert read(tmp_path / "Home.ocfleet") == MINE


def test_a_file_that_has_vanished_is_written_again(document):
    document.path.unlink()
    assert "had gone" in document.save(MINE)
    assert read(document.path) == MINE


def test_another_program_s_change_and_ours_are_both_kept(document, tmp_path):
    fleet_file.save_fleet(document.path, THEIRS)
    assert "Another program has changed Home.ocfleet" in document.save(MINE)
    assert read(tmp_path / "Home.ocfleet") == THEIRS
    assert read(tmp_path / "Library" / "Home (kept).ocfleet") == MINE


def test_a_read_only_file_is_left_and_the_change_kept_in_the_library(document, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: path.parent != tmp_path)
    assert "read-only" in document.save(MINE)
    assert read(tmp_path / "Home.ocfleet") == FIRST
    assert read(document.path) == MINE


def test_it_says_so_when_nowhere_can_be_written(document, tmp_path):
    document.path.unlink()
    document.path.mkdir()
    (tmp_path / "Library").touch()
    assert "NOT saved" in document.save(MINE)
    assert document.trouble


def test_a_new_file_takes_its_fleet_s_name_and_a_blank_one_goes(tmp_path):
    named, blank = (FleetDocument.create(tmp_path, FIRST.name, FIRST) for _ in range(2))
    named.save(replace(MINE, name="Raiders"))
    for each in (named, blank):
        each.close(blank=FIRST)
    assert [path.name for path in tmp_path.iterdir()] == ["Raiders.ocfleet"]


def test_a_released_file_passes_through_the_editor_unchanged(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1.ocfleet", tmp_path))
    document = FleetDocument(path, tmp_path)
    document.save(Workbench(document.content).fleet)
    assert json.loads(path.read_bytes()) == json.loads((FIXTURES / "format-1.ocfleet").read_bytes())
