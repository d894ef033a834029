"""The score, the battle report and the next game."""
