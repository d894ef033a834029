"""Reading ships from other programs' files and from typed text."""
