"""Opening a zip, which may be a workbook or another program's backup."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import ParseError

from offcourse.rules.model.errors import Refusal

MOST_UNPACKED = 50_000_000
UNREADABLE = "It is damaged, or is not a workbook that Off Course reads. Save it again as xlsx, ods or CSV."


@contextmanager
def opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    """Damage that comes to light while its members are read is refused too."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                raise Refusal(f"Unpacked, it is larger than the limit of {MOST_UNPACKED // 1_000_000} MB.")
            yield archive
    except (
        zipfile.BadZipFile,
        zlib.error,
        ParseError,
        EOFError,
        LookupError,
        RuntimeError,
        ValueError,
        OSError,
    ):
        raise Refusal(UNREADABLE) from None
