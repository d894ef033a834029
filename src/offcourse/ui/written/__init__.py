"""Looking over ships that are written as plain text."""
