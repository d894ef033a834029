"""Opening battle files and their backups."""
