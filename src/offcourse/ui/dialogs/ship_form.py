"""The fields of one ship, which are the columns of the spreadsheet form."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from offcourse.files.readers.systems_text import systems_text
from offcourse.rules.model.design import System
from offcourse.ui.dialogs.system_picker import SystemPicker
from offcourse.ui.elements.labels import label
from offcourse.ui.elements.layouts import grid_of, line_up, named
from offcourse.ui.painting import theme

# Each row's columns, with an example for each.
_ROWS = (
    {"Name": "", "Hull": "boxes"},
    {"Class": "", "Armour": "3, or layers as 6+4"},
    {"Number": "on the base", "Thrust": "4, or 4A"},
    {"Side": "the fleet's", "Mass": ""},
    {"Player": "", "Points": ""},
    {"Course": "1 to 12", "Velocity": "0"},
    {"Facing": "as course", "Rows": "4"},
    {"Fighters": "a group in each hangar", "Notes": ""},
)
_FLAGS = {"Exempt": "Fixed base: never knocked", "Civilian": "Civilian crew"}


class ShipForm(QWidget):
    edited = Signal(str, str)  # column, text

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit] = {}
        self.flags = {column: QCheckBox(text) for column, text in _FLAGS.items()}
        self.systems = QPlainTextEdit(
            placeholderText="Systems: 2x Beam-2 (FP F FS), PDS, Fire control", tabChangesFocus=True
        )
        self.systems.setAccessibleName("Systems")
        self.systems.setFixedHeight(theme.em(self) * 5)
        self.picker = SystemPicker()
        grid = grid_of(8, 4)
        for row, columns in enumerate(_ROWS):
            for n, (column, example) in enumerate(columns.items()):
                self.fields[column] = field = named(column, QLineEdit(placeholderText=example))
                field.setObjectName(column)
                field.textEdited.connect(self._field_edited)
                grid.addWidget(label(column, bold=column in ("Name", "Hull")), row, 2 * n)
                grid.addWidget(field, row, 2 * n + 1)
        self.setLayout(
            line_up(
                grid, line_up(*self.flags.values(), None), self.systems, self.picker, down=True, spacing=6
            )
        )
        for column, box in self.flags.items():
            box.setObjectName(column)
            box.clicked.connect(self._flag_clicked)
        self.systems.textChanged.connect(self._systems_edited)
        self.picker.chosen.connect(self._add_system)

    def show_cells(self, cells: Mapping[str, str]) -> None:
        for column, field in self.fields.items():
            field.setText(cells.get(column, ""))
            field.setCursorPosition(0)
        for column, box in self.flags.items():
            box.setChecked(bool(cells.get(column)))
        with QSignalBlocker(self.systems):
            self.systems.setPlainText(cells.get("Systems", ""))

    def _field_edited(self, text: str) -> None:
        self.edited.emit(self.sender().objectName(), text)

    def _flag_clicked(self, on: bool) -> None:
        self.edited.emit(self.sender().objectName(), "yes" if on else "")

    def _systems_edited(self) -> None:
        self.edited.emit("Systems", self.systems.toPlainText())

    def _add_system(self, system: System) -> None:
        self.systems.setPlainText(
            ", ".join(filter(None, [self.systems.toPlainText().strip(" ,\n"), systems_text([system])]))
        )
