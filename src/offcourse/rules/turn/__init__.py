"""The sequence of play, the end of a turn, leaving the fight, and the score."""
