"""The log, the replay, and corrections of earlier steps."""
