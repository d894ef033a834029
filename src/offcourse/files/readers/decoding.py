"""Turning the bytes of a text file into text, whatever saved it."""

import codecs

import chardetng_py

from offcourse.files.readers.values import Warn
from offcourse.rules.model.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The detector uses the web's names, and by these the web means Windows' larger code pages.
_PYTHON_NAMES = {"Shift_JIS": "cp932", "EUC-KR": "cp949", "Big5": "cp950"}


def decode(data: bytes, warn: Warn) -> str:
    """The text, with every line end as a newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data, warn)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise Refusal("It is not text, or it is cut short. Save it again as CSV UTF-8.") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise Refusal(
            "It is not a kind of file that Off Course reads. If it is a spreadsheet, save it again as CSV UTF-8."
        )
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def _unmarked(data: bytes, warn: Warn) -> str:
    name = chardetng_py.detect(data, allow_utf8=True)
    encoding = codecs.lookup(_PYTHON_NAMES.get(name, name)).name
    if encoding != "utf-8":
        warn(f"It is not UTF-8, and was read as {encoding}. If names look wrong, save it again as CSV UTF-8.")
    return encoding
