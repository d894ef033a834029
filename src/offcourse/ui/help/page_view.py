"""One page of the manual, set for reading."""

from collections.abc import Sequence

from PySide6.QtCore import QRegularExpression, Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from offcourse.files import bundle
from offcourse.ui.help.contents import anchor_for, blocks_of, markdown_of
from offcourse.ui.kit import theme

_LEADING, _PARAGRAPH_GAP, _HEADING_GAP, _MARGIN = 0.3, 0.8, 1.6, 1.6  # ems
_PICTURE_SCALE = 0.75


class PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        # Always on, so that pictures keep their width.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.page = ""
        self._pictures: set[QUrl] = set()

    def show_page(self, page: str, anchor: str = "", words: Sequence[str] = ()) -> None:
        """From that heading, with these words marked."""
        self.page, self._pictures = page, set()
        self.document().clear()
        self.setMarkdown(markdown_of(page))
        self._space_out()
        self.setExtraSelections([mark for word in words for mark in self._marks_on(word)])
        headings = (block for block in blocks_of(self.document()) if block.blockFormat().headingLevel() > 1)
        heading = next((block for block in headings if anchor_for(block.text()) == anchor), None)
        self.document().size()  # lays it all out
        top = self.document().documentLayout().blockBoundingRect(heading).top() if heading else 0
        self.verticalScrollBar().setValue(int(top) - theme.em(self))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """A picture is made smaller than life, so that nobody takes it for the real thing, and fits the page."""
        self._pictures.add(url := QUrl(name))
        picture = QImage(str(bundle.manual_folder() / url.path()))
        unit = theme.em(self)
        room = self.viewport().width() - 2 * _MARGIN * unit - 2
        width = min(picture.width() * _PICTURE_SCALE * unit / theme.BASE_PIXELS, room)
        density = self.devicePixelRatioF()
        fitted = picture.scaledToWidth(
            round(max(width, 1) * density), Qt.TransformationMode.SmoothTransformation
        )
        fitted.setDevicePixelRatio(density)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        kind = QTextDocument.ResourceType.ImageResource
        for url in list(self._pictures):
            self.document().addResource(kind, url, self.loadResource(kind, url))
        super().resizeEvent(event)

    def _space_out(self) -> None:
        unit, document = theme.em(self), self.document()
        document.setDocumentMargin(unit * _MARGIN)
        for block in blocks_of(document):
            cursor, style = QTextCursor(block), block.blockFormat()
            if not cursor.currentTable():
                style.setLineHeight(
                    unit * _LEADING, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value
                )
                style.setTopMargin(unit * _HEADING_GAP * (style.headingLevel() > 1))
                style.setBottomMargin(unit * _PARAGRAPH_GAP)
                cursor.setBlockFormat(style)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setCellPadding(unit * 0.4)
                grid.setTopMargin(unit * _PARAGRAPH_GAP)
                grid.setBottomMargin(unit)
                table.setFormat(grid)

    def _marks_on(self, word: str) -> list[QTextEdit.ExtraSelection]:
        marks, cursor = [], QTextCursor(self.document())
        while not (cursor := self.document().find(QRegularExpression(rf"(?i)\b{word}"), cursor)).isNull():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(theme.DARK.warning)
            mark.format.setForeground(theme.DARK.window)
            marks.append(mark)
        return marks
