"""Before and after a battle: the home page, setting up, opening, ready battles and the result."""
