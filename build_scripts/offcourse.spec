# The one PyInstaller spec, for every system. Run it through build.py.
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT, WORK = HERE.parent, Path(workpath)
sys.path[:0] = [str(HERE), str(ROOT / "src")]

import artwork
import notices
import trimming
from offcourse import __version__
from PyInstaller.depend.bindepend import get_imports

NAME = "OffCourse"
SVG = ROOT / "resources" / "icons" / "offcourse.svg"

analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT / "src")],
    datas=[(str(ROOT / "resources"), "offcourse/resources"), (str(ROOT / "docs"), "offcourse/docs")],
    excludes=trimming.EXCLUDED_MODULES,
)
contents = trimming.trimmed(
    [*analysis.binaries, *analysis.datas], lambda binary: {Path(name).name for name, _ in get_imports(binary)}
)
bundled = notices.write_notices(WORK / "Bundled.txt", [source for _, source, kind in contents if kind == "BINARY"])
contents.append((str(Path("offcourse/resources/licences/Bundled.txt")), str(bundled), "DATA"))
code = [PYZ(analysis.pure), analysis.scripts]
options = {"name": NAME, "console": False, "upx": False}

if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, __version__.split(".")), 0)
    details = {
        "ProductName": "Off Course",
        "FileDescription": "Off Course",
        "Comments": "An unofficial turn tracker for Full Thrust",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
    }
    options["icon"] = str(artwork.write_ico(SVG, WORK / "offcourse.ico"))
    options["version"] = v.VSVersionInfo(
        v.FixedFileInfo(numbers, numbers),
        [
            v.StringFileInfo([v.StringTable("040904B0", [v.StringStruct(*each) for each in details.items()])]),
            v.VarFileInfo([v.VarStruct("Translation", [1033, 1200])]),
        ],
    )
    EXE(*code, contents, **options)

folder = COLLECT(EXE(*code, exclude_binaries=True, **options), contents, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Off Course.app",
        icon=str(artwork.write_icns(SVG, WORK / "offcourse.icns")),
        bundle_identifier="offcourse.OffCourse",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "12.0",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": name, "CFBundleTypeRole": "Editor", "CFBundleTypeExtensions": suffixes}
                for name, suffixes in (
                    ("Battle", ["ocbattle"]),
                    ("Scenario", ["ocscenario"]),
                    ("Fleet", ["ocfleet", "json", "csv", "xlsx", "ods"]),
                )
            ],
        },
    )
