import subprocess

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QKeySequence
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from offcourse.files.battle.history import History
from offcourse.play.rollers import ListedDice
from offcourse.ui.battle.table.ship_table_model import COLUMN
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.settings import Settings
from offcourse.ui.help.manual import Manual
from offcourse.ui.shell import app
from offcourse.ui.shell.controls import Controls
from tests.display import virtual_display
from tests.support import battle, halcyon, ship
from tests.ui.laptop import Laptop

pytest.register_assert_rewrite("tests.ui.story")


def rows_in(row_list):
    """Each as its cells, joined by bars. What is folded away is left out."""
    shown, item = [], row_list.topLevelItem(0)
    while item:
        shown.append(item)
        item = row_list.itemBelow(item)
    told = ((each.data(column, Qt.ItemDataRole.AccessibleTextRole) for column in range(4)) for each in shown)
    return [" | ".join(filter(None, cells)) for cells in told]


class Referee:
    """Sits at a window, and uses real keys and clicks."""

    def __init__(self, qtbot, home, paths, size=(1366, 730)):
        self.waits_for_disk = True
        self.clicks = 0
        self.desk = Desk(Settings(home), ListedDice(""))
        self.window = app.open_window(self.desk, paths)
        if size:
            self.window.resize(*size)
        self.view = self.window.view
        self.model_tester = QAbstractItemModelTester(
            self.view.table.ships, QAbstractItemModelTester.FailureReportingMode.Warning
        )
        self.controls = self.window.findChild(Controls)
        self.settle()

    def settle(self):
        if self.desk.game and self.waits_for_disk:
            store = self.desk.game.history.store
            store.finish_save()
            store._saver.submit(int).result()  # its thread tells the window only after that
        QApplication.processEvents()
        front = self.dialog or self.window
        if not front.isActiveWindow() and not QApplication.activePopupWidget():
            front.activateWindow()
            assert QTest.qWaitForWindowActive(front)

    @property
    def dialog(self):
        front = QApplication.activeWindow()
        return QApplication.activeModalWidget() or (
            front if isinstance(front, Manual) and front.isVisible() else None
        )

    @property
    def card(self):
        """With the rows, if they are on show."""
        return "\n".join([self.view.card.view.text(), *self.rows])

    @property
    def rows(self):
        rows = self.view.results.rows
        return rows_in(rows) if rows.isVisible() else []

    @property
    def hint(self):
        return self.view.entry.hint.text()

    def ship(self, number):
        return next(each for each in self.desk.battle.ships if each.number == number)

    def program_will_roll(self, faces):
        self.desk.roller = ListedDice(faces)

    def type(self, text):
        for letter in text:
            key = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}.get(
                letter, letter
            )
            QTest.keyClick(QApplication.focusWidget() or self.window, key)
            self.settle()

    def press(self, *chords):
        for chord in chords:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(chord))
            self.settle()

    def click(self, widget, point=None, modifier=Qt.KeyboardModifier.NoModifier):
        point = point.toPoint() if hasattr(point, "toPoint") else point
        self.clicks += 1
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, modifier, point or widget.rect().center())
        self.settle()

    def click_button(self, text, within=None):
        (button,) = [
            each
            for each in (within or self.dialog or self.window).findChildren(QAbstractButton)
            if each.isVisible() and each.text().startswith(text)
        ]
        self.click(button)

    def double_click(self, widget):
        """As a window system sends it: a click, and then the double-click on whatever is there by then."""
        where = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=where)
        self.settle()

    def click_box(self, sheet, kind, place):
        self.click(sheet, next(mark for mark in sheet.sheet.marks if mark[:2] == (kind, place)).rect.center())

    def click_item(self, view, item, column=0):
        index = view.indexFromItem(item).siblingAtColumn(column)
        view.scrollTo(index)  # as the wheel would
        self.click(view.viewport(), view.visualRect(index).center())

    def click_in_menu(self, text):
        menu = QApplication.activePopupWidget()
        (action,) = [each for each in menu.actions() if each.text().startswith(text)]
        self.click(menu, menu.actionGeometry(action).center())

    def click_choice(self, choice, text):
        self.click(choice)
        QTest.qWait(QApplication.doubleClickInterval() + 20)  # a list ignores the click that opened it
        view, index = choice.view(), choice.model().index(choice.findText(text), 0)
        view.scrollTo(index)
        QTest.mouseMove(view.viewport(), view.visualRect(index).center())
        self.click(view.viewport(), view.visualRect(index).center())

    def click_tab(self, tabs, text):
        place = next(n for n in range(tabs.count()) if tabs.tabText(n).startswith(text))
        self.click(tabs, tabs.tabRect(place).center())

    def fill(self, field, text):
        self.click(field)
        field.setFocus()
        self.press("Ctrl+A")
        self.type(text)

    def click_symbol(self, sheet, place):
        self.click_box(sheet, "system", place)

    def add_system(self, palette, shelf, name):
        self.click_tab(palette.shelves, shelf)
        self.click_item(palette.list, palette.list.item([each.name for each in palette.offered].index(name)))

    def card_of(self, title):
        (card,) = [each for each in self.controls.home.page.cards if each.title.text() == title]
        return card

    def play_scenario(self, title, names=""):
        self.click_button("Play", self.card_of(title))
        self.type(names)
        self.click_button("Start the battle")

    def add_objective(self, brief, aim, *what, points=100, secret=False):
        """`what` is base numbers, or a task."""
        self.click(brief.add)
        dialog = self.dialog
        self.click_choice(dialog.aim, aim)
        self.fill(dialog.points.field, str(points))
        for each in what:
            if isinstance(each, str):
                self.fill(dialog.task, each)
            else:
                (item,) = dialog.ships.findItems(f"{each} ", Qt.MatchFlag.MatchStartsWith)
                self.click_item(dialog.ships, item)
        if secret:
            dialog.secret.click()
        self.click_button("Keep it")

    def from_the_menu_of(self, title, text):
        self.click(self.card_of(title).more)
        self.click_in_menu(text)

    def drop(self, path):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        buttons, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, buttons, modifiers))
        self.settle()

    def cell(self, row, key):
        return self.view.table.ships.index(row, COLUMN[key])

    def click_cell(self, row, key, modifier=Qt.KeyboardModifier.NoModifier, twice=False):
        table = self.view.table
        point = table.visualRect(self.cell(row, key)).center()
        self.click(table.viewport(), point, modifier)
        if twice:
            QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, point)
            self.settle()

    def column(self, key):
        return [self.cell(row, key).data() for row in range(self.view.table.ships.rowCount())]

    def choose(self, name):
        self.window.findChild(QAction, name).trigger()
        self.settle()
        return self.dialog

    def choose_file(self, path):
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()
        self.settle()

    def leave(self):
        while self.dialog:
            self.dialog.done(0)
        if not self.window.close_without_saving():  # a fleet that cannot be saved
            self.settle()
            self.click_button("Leave it unsaved")


@pytest.fixture
def launch(qtbot, tmp_path):
    referees = []

    def launch(*paths):
        referees.append(Referee(qtbot, tmp_path, list(paths)))
        return referees[-1]

    yield launch
    for referee in referees:
        referee.leave()
        referee.window.deleteLater()


@pytest.fixture
def start(launch, battle_path):
    def start(*ships, **rules):
        History.create(battle_path, battle(*ships, **rules))
        return launch(battle_path)

    return start


@pytest.fixture
def referee(start):
    """Three ships in vector movement, for the tests that bring none of their own."""
    return start(
        halcyon(player="Ann"),
        ship(name="Zebra", player="Bo"),
        ship(name="Adder", player="Bo"),
        movement="vector",
    )


@pytest.fixture
def laptop(tmp_path):
    # Openbox loses windows that are shown while it is starting, so wait for its start-up command.
    openbox = ["openbox", "--startup", "touch ready"]
    with (
        virtual_display() as display,
        subprocess.Popen(
            openbox,
            env=display.environment | {"HOME": str(tmp_path)},
            cwd=tmp_path,
            stderr=subprocess.DEVNULL,
        ) as manager,
    ):
        laptop = Laptop(display.environment, tmp_path / "home")
        try:
            laptop.until((tmp_path / "ready").exists)
            yield laptop
        finally:
            if laptop.process:
                laptop.process.kill()
                laptop.process.wait()
            manager.terminate()
