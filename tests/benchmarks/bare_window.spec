# The yardstick, frozen and trimmed as the program is.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1] / "build_scripts"))

import trimming
from PyInstaller.depend.bindepend import get_imports

analysis = Analysis([str(Path(SPECPATH) / "bare_window.py")], excludes=trimming.EXCLUDED_MODULES)
contents = trimming.trimmed(
    [*analysis.binaries, *analysis.datas], lambda binary: {Path(name).name for name, _ in get_imports(binary)}
)
COLLECT(EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="bare_window"), contents, name="bare_window")
