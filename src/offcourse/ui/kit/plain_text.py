"""Keeping users' text as text, where Qt would read it as a shortcut or as HTML."""

from html import escape


def literal(text: str) -> str:
    """For menus, tabs and buttons, where `&` would make a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make sure that it is."""
    return f'<p style="white-space:pre-wrap">{escape(text, quote=False)}</p>'
