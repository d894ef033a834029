"""The story of a new user, by mouse."""

import json
import subprocess
import sys

from tests.support import ROOT
from tests.ui import story
from tests.ui.laptop import needs_a_display


def test_through_the_window(launch, tmp_path):
    for sitting in story.SITTINGS:
        user = launch()
        sitting(user)
        user.leave()
    story.check_what_is_left_in(tmp_path)


@needs_a_display
def test_from_outside_the_program(laptop, tmp_path):
    (tmp_path / "recording").mkdir()
    for sitting in range(len(story.SITTINGS)):
        record = [sys.executable, "-m", "tests.ui.story", tmp_path / "recording", str(sitting)]
        steps = subprocess.run(
            record, env=laptop.environment, cwd=ROOT, stdout=subprocess.PIPE, check=True
        ).stdout
        laptop.launch("Off Course")
        for title, act, *details in map(json.loads, steps.splitlines()):
            laptop.at(title)
            getattr(laptop, act)(*details)
        laptop.at("Off Course")
        laptop.press("ctrl+q")
        assert laptop.process.wait(30) == 0
    assert not (laptop.home / "errors.log").exists()
    story.check_what_is_left_in(laptop.home)
