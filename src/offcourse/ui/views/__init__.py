"""The frame of a battle: its bars, its entry line and its side panel. Views never issue a command."""
