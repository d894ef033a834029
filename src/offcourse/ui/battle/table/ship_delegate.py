"""Editing the cells of the ship table."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import QLineEdit, QStyleOptionViewItem, QWidget

from offcourse.ui.battle.table.cell_painting import CellDelegate
from offcourse.ui.battle.table.ship_table_model import COLUMN, COLUMNS, Index, ShipTableModel
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.play_field import PlayField

# Ship id, column key and text: whether the text can be accepted.
Checker = Callable[[int, str, str], bool]


class _CellValidator(QValidator):
    """Text that cannot be read is intermediate, so Enter leaves the editor open to be put right."""

    def __init__(self, accepts: Callable[[str], bool], editor: QLineEdit) -> None:
        super().__init__(editor)
        self._accepts = accepts

    def validate(self, text: str, position: int) -> QValidator.State:
        return QValidator.State.Acceptable if self._accepts(text) else QValidator.State.Intermediate


class _Editor(PlayField):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with drawing.begin(QPainter(self)) as painter:  # Fusion's own outline vanishes on a dark window
            drawing.box(painter, QRectF(self.rect()), 3, None, theme.colours_of(self).accent, 2)


class ShipDelegate(CellDelegate):
    def __init__(self, model: ShipTableModel, checker: Checker, view: QWidget) -> None:
        super().__init__(model, view)
        self._checker = checker

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = _Editor(parent)
        ship, column = self._model.ship_at(index.row()), COLUMNS[index.column()]
        editor.setAccessibleName(f"{column.title} of {ship.title}")
        editor.setValidator(_CellValidator(lambda text: self._checker(ship.id, column.key, text), editor))
        return editor

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Qt queues the commit on Enter, so what was typed ahead would go into the cell just left."""
        if (
            isinstance(editor, _Editor)
            and isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and editor.hasAcceptableInput()
        ):
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, self.EndEditHint.SubmitModelCache)
            return True
        return super().eventFilter(editor, event)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        rect = option.rect.adjusted(
            0, -2, theme.em(editor) * 6 if index.column() == COLUMN["order"] else 0, 2
        )
        editor.setGeometry(rect & self._view.contentsRect().adjusted(0, -2, 0, 0))
