"""Before and after a battle: the home page, setting up, opening, scenarios and the result."""
