"""Briefings, reminders, notes, counters and any dice."""
