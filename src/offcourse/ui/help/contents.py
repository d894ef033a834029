"""The manual's pages, and searching them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QTextBlock, QTextDocument

from offcourse.files import bundle

JOBS = {
    "first-battle.md": "Two friends",
    "convention.md": "A referee",
    "phones.md": "Players on phones",
    "scenarios.md": "Running a scenario",
    "own-fleet.md": "Your own fleet",
    "corrections.md": "Putting mistakes right",
    "models.md": "Keeping the models right",
    "hazards.md": "Boarding and hazards",
    "savasku.md": "The Sa'Vasku",
    "campaign.md": "A campaign",
}
REFERENCE = {
    "playing.md": "Playing, in detail",
    "phones-in-detail.md": "Phones, in detail",
    "scenarios-in-detail.md": "Scenarios, in detail",
    "quick-entry.md": "Quick entry",
    "rules.md": "Rules",
    "weapons.md": "Weapons",
    "fleets.md": "Fleet files",
    "ships-in-words.md": "Ships in words",
    "files.md": "Saving and backups",
    "command-line.md": "Command line",
    "changelog.md": "What has changed",
}
PAGES = JOBS | REFERENCE


class Section(NamedTuple):
    page: str
    heading: str
    text: str

    @property
    def anchor(self) -> str:
        return anchor_for(self.heading)


def anchor_for(heading: str) -> str:
    """As GitHub makes them, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def markdown_of(page: str) -> str:
    return (bundle.manual_folder() / page).read_text(encoding="utf-8")


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def words_in(query: str) -> list[str]:
    """A plural finds its singular too."""
    return [word.removesuffix("s") if len(word) > 3 else word for word in re.findall(r"\w+", query.lower())]


def search(query: str) -> list[Section]:
    """The sections that have all of its words or nearly, with the likeliest first."""
    words = words_in(query)
    starts = [re.compile(rf"\b{word}", re.IGNORECASE) for word in words]
    phrase = re.compile(r"\w*\W+".join(words), re.IGNORECASE)

    def score(section: Section) -> tuple[int, ...]:
        in_text = [len(start.findall(section.text)) for start in starts]
        in_heading = sum(bool(start.search(section.heading)) for start in starts)
        is_for_players = section.page in JOBS or PAGES[section.page].endswith("in detail")
        return (
            sum(map(bool, in_text)),
            bool(phrase.search(section.text)),
            in_heading,
            is_for_players,
            sum(in_text),
        )

    scores = {section: score(section) for page in PAGES for section in _sections(page)}
    most = max(each[0] for each in scores.values())
    enough = max(1, most - (most > 2))
    return sorted(
        (each for each in scores if scores[each][0] >= enough), key=scores.__getitem__, reverse=True
    )


@cache
def _sections(page: str) -> list[Section]:
    document = QTextDocument()
    document.setMarkdown(markdown_of(page))
    parts: list[list[str]] = []
    for block in blocks_of(document):
        if block.blockFormat().headingLevel():
            parts.append([])
        parts[-1].append(block.text())
    return [Section(page, texts[0], "\n".join(texts)) for texts in parts]
