"""The words for results, rolls and reminders."""
