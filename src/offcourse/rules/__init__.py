"""The game: state, commands, dice and odds. No I/O, clock or randomness."""
