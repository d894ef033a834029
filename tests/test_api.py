"""The names that `offcourse` offers to programs."""

import re
import subprocess
import sys

import pytest

import offcourse
from offcourse.rules.model.battle import Fleet
from tests.support import ROOT, halcyon

PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")


def test_the_example_in_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(example, {})
    assert offcourse.read_fleets("Blue.ocfleet").fleets[0].ships[0].damage.hull == 2


@pytest.mark.parametrize("name", offcourse.__all__)
def test_each_name_is_there_and_in_the_manual(name):
    assert getattr(offcourse, name).__name__ == name
    assert f"| `{name}" in PAGE


def test_a_refused_call_changes_nothing(battle_path):
    battle = offcourse.start_battle(battle_path, [Fleet("Blue", (halcyon(),))])
    with pytest.raises(offcourse.Refusal, match="Too few dice"):
        battle.enter("1 1", "1 14", dice="6")
    assert battle.state()["ships"][0]["armour"] == [3]


def test_a_missing_battle_or_side_is_refused(battle_path):
    with pytest.raises(offcourse.Refusal, match=re.escape(battle_path.name)):
        offcourse.open_battle(battle_path)
    with pytest.raises(offcourse.Refusal, match="The sides are Blue"):
        offcourse.start_battle(battle_path, [Fleet("Blue", (halcyon(),))]).fleet("Red")


def test_the_rules_load_with_nothing_but_python():
    script = f"import sys; sys.path.append({str(ROOT / 'src')!r}); import offcourse.rules.commands"
    assert subprocess.run([sys.executable, "-S", "-c", script]).returncode == 0
