"""Fetch the source of the Qt that a release bundles, which its licence asks us to publish beside it.

python3 build_scripts/qt_source.py FOLDER
"""

import re
import sys
import tarfile
from pathlib import Path
from urllib.request import urlretrieve

from environments import PINS

_QT = "https://download.qt.io"
_MODULES = ("qtbase", "qtsvg")


def addresses(version: str) -> list[str]:
    series = version.rpartition(".")[0]
    modules = (f"{_QT}/archive/qt/{series}/{version}/submodules/{module}" for module in _MODULES)
    pyside = f"{_QT}/official_releases/QtForPython/pyside6/PySide6-{version}-src/pyside-setup"
    return [f"{stem}-everywhere-src-{version}.tar.xz" for stem in (*modules, pyside)]


def main(folder: Path) -> None:
    (version,) = re.findall(r"(?im)^pyside6-essentials==([\d.]+)", PINS.read_text())
    for address in addresses(version):
        archive, _ = urlretrieve(address, folder / address.rpartition("/")[2])
        if not tarfile.is_tarfile(archive):
            sys.exit(f"{address} is not an archive of source.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
