"""What can be asked of a battle that is no step by itself. Each is declared as a command is, and has `carry_out`."""
