"""The battle file: its store, its history and its backups."""
