"""Turning the bytes of a text file into text, whatever saved it."""

import codecs
import re

from offcourse.files.readers.values import Warn
from offcourse.rules.model.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
# Signs in the western code page that are Polish or Czech letters in the central European one.
_CENTRAL_LETTERS = re.compile(
    rb"[A-Za-z][\xa3\xa5\xaf\xb3\xb9\xbe\xbf\x8f\x9d\x8d][A-Za-z]|[\x8d\x8f\x9d]|\xa3[a-z\xe0-\xff]"
)


def decode(data: bytes, warn: Warn) -> str:
    """The text, with every line end as a newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data, warn)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise Refusal("It is not text, or it is cut short. Save it again as CSV UTF-8.") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise Refusal("It is not a kind of file that Off Course reads.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def _unmarked(data: bytes, warn: Warn) -> str:
    start = data[:2000].rstrip(b"\0")
    if start.count(0) > len(start) // 4:
        return "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeError:
        encoding = _code_page(data[:100_000])
        warn(f"It is not UTF-8, and was read as {encoding}. If names look wrong, save it again as CSV UTF-8.")
        return encoding
    return "utf-8"


def _code_page(data: bytes) -> str:
    """Latin scripts have an accent here and there; other scripts have whole words outside ASCII."""
    words = re.findall(rb"[\x80-\xff][\x40-\x7e\x80-\xff]*", data)
    if re.search(rb"[\x80-\xff]{4}|(?:[\x81-\x84][\x40-\xfc]){2}", data):
        from charset_normalizer import from_bytes

        if best := from_bytes(b" ".join(words), cp_isolation=_OTHER_SCRIPTS).best():
            return best.encoding
    return "cp1250" if _CENTRAL_LETTERS.search(data) else "cp1252"
