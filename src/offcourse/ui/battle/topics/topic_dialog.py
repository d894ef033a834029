"""The dialog of any topic. The suggested answers are filled in, so Enter accepts them."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from offcourse.play.forms.preview import Preview
from offcourse.play.forms.topics.catalogue import TOPICS, TopicChoices, topic_form
from offcourse.play.forms.topics.questions import Question
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import grid_of, line_up, named, tab_as_laid_out
from offcourse.ui.kit.stepper import Stepper
from offcourse.ui.kit.tick_list import WholeRowTicks

_VALUE = Qt.ItemDataRole.UserRole


class _Ticks(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(WholeRowTicks(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def ticked(self) -> tuple[int, ...]:
        items = map(self.item, range(self.count()))
        return tuple(item.data(_VALUE) for item in items if item.checkState() == Qt.CheckState.Checked)

    def offer(self, question: Question) -> None:
        with QSignalBlocker(self):
            while self.count() > len(question.options):
                self.takeItem(self.count() - 1)
            for row, option in enumerate(question.options):
                item = self.item(row) or QListWidgetItem(self)
                item.setText(option.label)
                item.setData(_VALUE, option.value)
                item.setCheckState(
                    Qt.CheckState.Checked if option.value in question.answer else Qt.CheckState.Unchecked
                )


class TopicDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, choices: TopicChoices) -> None:
        topic = TOPICS[choices.topic]
        super().__init__(parent, battle, topic.title, topic.go, (44, 24))
        self._choices, self._grid = choices, grid_of(12, 6)
        self.fields: dict[
            str, Stepper | Choice | _Ticks
        ] = {}  # a field that is no longer asked for is hidden
        self._titles = dict[str, QLabel]()
        self._grid.setColumnStretch(1, 1)
        heading = elided_label(
            f"{battle.ship(choices.ship).title}: {topic.title.lower()}", scale="heading", bold=True
        )
        self.set_body(line_up(filling(heading), self._grid, None, down=True))
        heading.setVisible(choices.topic != "hazard")
        self.refresh()
        next(iter(self.fields.values()), self.go).setFocus()

    def outlook(self) -> tuple[Preview, Command | None]:
        form = topic_form(Viewpoint(self.battle), self._choices)
        for question in form.questions:
            self._show(question)
        for key, field in self.fields.items():
            for each in (field, self._titles[key]):
                each.setVisible(any(question.key == key for question in form.questions))
        return form.preview, form.command

    def accept(self) -> None:
        for field in list(self.fields.values()):
            if isinstance(field, Stepper):
                field.field.interpretText()
        super().accept()

    def _show(self, question: Question) -> None:
        field = self.fields.get(question.key) or self._add(question)
        say(self._titles[question.key], question.title)
        if isinstance(field, Stepper):
            with QSignalBlocker(field.field):
                field.field.setMaximum(question.most)
            field.show_value(question.answer[0])
        elif isinstance(field, Choice):
            field.offer({each.value: each.label for each in question.options}, question.answer[0])
        else:
            field.offer(question)

    def _add(self, question: Question) -> Stepper | Choice | _Ticks:
        field: Stepper | Choice | _Ticks
        answered = partial(self._answer, question.key)
        if question.kind == "number":
            field = Stepper(question.title, question.most)
            field.changed.connect(lambda value: answered((value,)))
        elif question.kind == "one":
            field = choice = named(question.title, Choice())
            choice.currentIndexChanged.connect(lambda: answered((choice.value,)))
        else:
            field = ticks = named(question.title, _Ticks())
            ticks.itemChanged.connect(lambda: answered(ticks.ticked))
        row = self._grid.rowCount()
        self.fields[question.key], self._titles[question.key] = field, label(wraps=True)
        self._grid.addWidget(self._titles[question.key], row, 0)
        self._grid.addWidget(field, row, 1)
        tab_as_laid_out(self)
        return field

    def _answer(self, key: str, answer: tuple[int, ...]) -> None:
        self._choices = TopicChoices(
            self._choices.ship, self._choices.topic, {**self._choices.answers, key: answer}
        )
        self.refresh()
