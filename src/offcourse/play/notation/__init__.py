"""Quick entry: reading what is typed as a command, and writing a command as what one would type.

Each module reads some kinds of entry and writes the same kinds. Its `write` gives None for any other command.
"""
