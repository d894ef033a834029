"""The parts of the players' screen."""
