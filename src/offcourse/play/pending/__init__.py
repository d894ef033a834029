"""What is kept beside the steps until it becomes one: rolls in hand, sealed orders and the board."""
