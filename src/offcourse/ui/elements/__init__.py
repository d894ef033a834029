"""Qt's own labels, buttons and layouts, set up in the window's style. Text is always shown as text."""
