"""A program written against a release keeps working."""

import importlib
import inspect
import json
import subprocess
import sys

import pytest

from tests.compat.released import constructor, fields_set_by, parameters
from tests.support import FIXTURES

RELEASED = {
    f"{path.stem} {module}": (module, names)
    for path in sorted(FIXTURES.glob("names-*.json"))
    for module, names in json.loads(path.read_text("utf-8")).items()
}


def takes(now, then):
    """Whether every call that suited the parameters `then` suits those `now`."""
    kept = all(new in (old, f"{old}=") for new, old in zip(now, then, strict=False))
    return kept and len(now) >= len(then) and all(new[-1] == "=" or new[0] == "*" for new in now[len(then) :])


def fault_in(module, name, then):
    *owner, last = name.split(".")
    holder = getattr(module, owner[0], None) if owner else module
    if not hasattr(holder, last):
        is_field = inspect.isclass(holder) and last in fields_set_by(holder)
        return None if is_field else "is gone"
    if then is None:
        return None
    value = getattr(holder, last)
    now = (constructor(value) or []) if inspect.isclass(value) else parameters(value)
    return None if takes(now, then) else f"took {then}, and takes {now}"


@pytest.mark.parametrize(("path", "names"), RELEASED.values(), ids=RELEASED)
def test_a_released_module_keeps_its_names_and_arguments(path, names):
    module = importlib.import_module(path)
    assert {name: fault for name, then in names.items() if (fault := fault_in(module, name, then))} == {}


@pytest.mark.parametrize(
    ("now", "suits"),
    [
        (["ship", "rules="], True),
        (["ship=", "rules=", "more="], True),
        (["ship", "rules"], False),
        (["ship"], False),
        (["vessel", "rules="], False),
        (["ship", "rules=", "more"], False),
    ],
)
def test_which_changes_to_a_signature_are_breaks(now, suits):
    assert takes(now, ["ship", "rules="]) == suits


def test_a_moved_module_is_the_same_module():
    assert importlib.import_module("offcourse.rules.ship") is importlib.import_module(
        "offcourse.rules.model.ship"
    )


def test_a_path_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("offcourse.rules.warp")


def modules_after(script):
    script += "; import sys; print(*sys.modules)"
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()


def test_the_program_itself_never_loads_the_old_paths():
    assert "offcourse.compat" not in modules_after("import offcourse.ui.self_test, offcourse.play.scripting")


def test_old_paths_outside_the_window_need_no_qt():
    paths = [path for path, _ in RELEASED.values() if not path.startswith("offcourse.ui")]
    assert "PySide6" not in modules_after(f"import {', '.join(paths)}")
