"""Set up a checkout, and then run the program, its tests, its linters or its benchmark.

`pictures` retakes the manual's pictures, and `types` writes the types of the phones' page.

python3 build_scripts/dev.py run|test|lint|benchmark|pictures|types [arguments for it]
"""

import subprocess
import sys

import system_packages
from environments import ROOT, environment, run
from page_lint import lint_the_page

MODULES = {
    "test": "pytest",
    "benchmark": "tests.benchmarks",
    "pictures": "tests.ui.pictures",
    "types": "build_scripts.page_types",
}


def main() -> int:
    task, *arguments = sys.argv[1:] or [""]
    if task not in ("run", "lint", *MODULES):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what tells the user so
        sys.exit("Off Course needs Python 3.11 or later.")
    if task not in ("lint", "types"):
        system_packages.need_qt(window=task != "test")
    python = environment(ROOT / ".venv", ROOT / "pyproject.toml", "--editable", ".[test,lint]")
    if task == "run":
        return subprocess.run([python, "-m", "offcourse", *arguments]).returncode
    if task == "lint":
        run(python, "-m", "ruff", "check", ".")
        run(python, "-m", "ruff", "format", "--check", ".")
        run(python, "-m", "mypy")
        run(python.with_stem("lint-imports"))
        lint_the_page()
        return 0
    if task == "pictures":
        system_packages.need_programs({"chromium": "chromium"})
    return subprocess.run([python, "-m", MODULES[task], *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
