"""What the reader has to say about the lines of a text."""

from typing import Literal, NamedTuple

from offcourse.files.readers.values import Warn

NOT_USED = "Not used."


class Remark(NamedTuple):
    line: int  # from 1
    kind: Literal["guess", "unused", "partly used", "needless"]  # the last is understood, and changes nothing
    text: str


class Remarks(list[Remark]):
    def warner(self, line: int) -> Warn:
        return lambda text: self.append(Remark(line, "guess", text))

    def unused(self, line: int, text: str) -> None:
        self.append(Remark(line, "unused", text))

    def needless(self, line: int, text: str) -> None:
        self.append(Remark(line, "needless", text))

    def partly_used(self, line: int, text: str) -> None:
        self.append(Remark(line, "partly used", text))
