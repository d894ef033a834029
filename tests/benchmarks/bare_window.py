"""The yardstick: a PySide6 window with a 200-row table and nothing else."""

import sys

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView


class Model(QAbstractTableModel):
    def rowCount(self, parent=None):
        return 200

    def columnCount(self, parent=None):
        return 12

    def data(self, index, role):
        return f"{index.row()}, {index.column()}" if role == Qt.ItemDataRole.DisplayRole else None


application = QApplication(sys.argv)
window, table = QMainWindow(), QTableView()
table.setModel(Model(table))
window.setCentralWidget(table)
window.resize(1366, 730)
window.show()
sys.exit(application.exec())
