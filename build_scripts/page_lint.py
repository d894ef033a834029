"""Linting the phones' page, and checking its JSDoc types."""

import shutil

import system_packages
from environments import ROOT, fingerprint, is_current, run

TOOLS, PAGE = ROOT / ".ci" / "page", ROOT / "resources" / "phone"


def lint_the_page() -> None:
    system_packages.need_programs({"npm": "npm"})
    npm, stamp = shutil.which("npm") or "npm", TOOLS / "node_modules" / "installed.txt"
    if not is_current(stamp, wanted := fingerprint(TOOLS / "package.json")):
        run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent", cwd=TOOLS)
        stamp.write_text(wanted)
    run(npm, "exec", "--", "biome", "check", "--error-on-warnings", f"--config-path={TOOLS}", PAGE, cwd=TOOLS)
    run(npm, "exec", "--", "tsc", cwd=TOOLS)
