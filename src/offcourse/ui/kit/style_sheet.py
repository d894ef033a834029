"""How labels, buttons and fields look, in the theme's colours and at the chosen text size."""

from typing import Literal, get_args

from PySide6.QtWidgets import QWidget

from offcourse.files import bundle
from offcourse.ui.kit import theme

Ink = Literal["text", "quiet", "accent", "warning", "danger", "good"]
Scale = Literal["small", "body", "heading", "title", "banner"]
ButtonLook = Literal["plain", "key", "link", "accent", "warning", "danger"]

_EMS: dict[Scale, float] = {"small": 0.9, "body": 1, "heading": 1.25, "title": 1.55, "banner": 2.4}


def for_window(window: QWidget) -> str:
    colours, unit = theme.colours_of(window), theme.em(window)
    return _labels(colours, unit) + _buttons(colours, unit)


def for_page(window: QWidget) -> str:
    """For the home page and the editor, whose fields look as a dialog's do."""
    return _fields(theme.colours_of(window), theme.em(window))


def for_dialog(parent: QWidget) -> str:
    return for_window(parent) + _fields(theme.colours_of(parent), theme.em(parent))


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that the style sheet selects by. Qt does not notice that by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def _labels(colours: theme.Colours, unit: int) -> str:
    inks = (f'QLabel[ink="{ink}"] {{ color: {colours.named(ink).name()}; }}' for ink in get_args(Ink))
    scales = (
        f'QLabel[scale="{scale}"] {{ font-size: {round(unit * ems)}px; }}' for scale, ems in _EMS.items()
    )
    return " ".join([*inks, *scales, 'QLabel[bold="true"] { font-weight: bold; }'])


def _buttons(colours: theme.Colours, unit: int) -> str:
    text, quiet, line, panel, raised = (
        colours.named(name).name() for name in ("text", "quiet", "line", "panel", "raised")
    )
    # The light theme's warning is meant for text, and would make a brown button.
    filled = _filled("accent", colours) + _filled("danger", colours) + _filled("warning", theme.DARK)
    return f"""
        QPushButton[look] {{
            color: {text}; background: {panel}; border: 1px solid {line}; border-radius: {round(unit * 0.45)}px;
            font-size: {round(unit * 0.95)}px; height: {round(unit * 2.1) - 2}px; padding: 0 {round(unit * 0.65)}px;
            outline: none;
        }}
        QPushButton[look="link"] {{
            color: {quiet}; background: transparent; border-color: transparent;
            font-size: {round(unit * 0.88)}px; height: {round(unit * 1.5) - 2}px; padding: 0 {round(unit * 0.3)}px;
        }}
        QPushButton[look="key"] {{ padding: 0 {round(unit * 0.15)}px; }}
        QPushButton[look]:hover {{ background: {raised}; }}
        QPushButton[look]:checked {{ background: {colours.selection.name()}; border-color: {colours.accent.name()}; }}
        {filled}
        QPushButton[look]:disabled {{ color: {line}; background: transparent; }}
        QPushButton[look]:enabled:focus {{ border: 2px solid {text}; padding: 0; }}
    """


def _filled(look: ButtonLook, colours: theme.Colours) -> str:
    fill = colours.named(look)
    return f"""
        QPushButton[look="{look}"] {{ font-weight: bold; }}
        QPushButton[look="{look}"]:enabled {{
            color: {colours.on_accent.name()}; background: {fill.name()}; border-color: {fill.name()};
        }}
        QPushButton[look="{look}"]:enabled:hover {{ background: {fill.lighter(112).name()}; }}
    """


def _fields(colours: theme.Colours, unit: int) -> str:
    """Fusion's own outlines vanish on a dark window, and its tick boxes do not grow with the text."""
    tick = bundle.resource("icons", "tick.svg").as_posix()
    line, quiet, accent, panel = (
        each.name() for each in (colours.line, colours.quiet, colours.accent, colours.panel)
    )
    return f"""
        QLineEdit, QPlainTextEdit, QAbstractItemView, QTextBrowser {{
            border: 1px solid {line}; border-radius: 4px; background: {panel}; placeholder-text-color: {quiet};
        }}
        QLineEdit {{ padding: 2px; }}
        QLineEdit[scale="heading"] {{ font-size: {round(unit * _EMS["heading"])}px; font-weight: bold; }}
        QSpinBox[buttonSymbols="2"] {{
            border: 1px solid {line}; border-radius: 4px; background: {panel}; padding: 2px;
        }}
        QSpinBox QLineEdit, QHeaderView {{ border: none; padding: 0; }}
        QLineEdit:focus, QPlainTextEdit:focus, QAbstractItemView:focus {{ border-color: {accent}; }}
        {_indicators("")} {{ width: {unit}px; height: {unit}px; border: 1px solid {quiet}; border-radius: 3px; }}
        {_indicators(":checked")} {{ background: #1766c2; image: url("{tick}"); }}
        QRadioButton::indicator {{ border-radius: {unit // 2 + 1}px; }}
        {_indicators(":indeterminate")} {{ background: {quiet}; }}
        QRadioButton::indicator:checked {{ image: none; }}
        QComboBox {{ combobox-popup: 0; }}
        QTabBar:focus {{ font-weight: bold; text-decoration: underline; }}
        QComboBox:focus {{ background-color: {colours.tint("accent", 0.4).name()}; }}
        {_indicators(":disabled")} {{ border-color: transparent; }}
    """


def _indicators(state: str) -> str:
    """Not a menu's, which has no room for a box."""
    return ", ".join(f"{kind}::indicator{state}" for kind in ("QAbstractButton", "QAbstractItemView"))
