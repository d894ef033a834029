"""Widgets that show a battle. They report what the user did, and never issue a command."""
