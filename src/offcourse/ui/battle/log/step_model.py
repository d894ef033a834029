"""The steps that the log is listing."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from offcourse.play.forms.step_list import Step

_HEADINGS = ("Step", "Turn", "Entry", "What happened")
_ROOT, _TEXT = QModelIndex(), Qt.ItemDataRole.DisplayRole
Index = QModelIndex | QPersistentModelIndex


class StepModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.steps: Sequence[Step] = ()

    def show(self, steps: Sequence[Step]) -> None:
        self.beginResetModel()
        self.steps = steps
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.steps)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> str | None:
        return _HEADINGS[section] if role == _TEXT and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = _TEXT) -> str | None:
        if role != _TEXT or not index.isValid():
            return None
        step = self.steps[index.row()]
        logged = step.logged
        number = f"{logged.number} *" if logged.corrected_by else str(logged.number)
        return (number, str(logged.turn), step.entered, logged.report.headline.text)[index.column()]
