"""Labels, buttons, fields, base dialogs, menu items and the theme. Text is always shown as plain text."""
