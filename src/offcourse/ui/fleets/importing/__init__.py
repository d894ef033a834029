"""Getting fleets from files, the clipboard and typed text."""
