"""How a rule is run: the action that it changes, its dice and the events that it tells."""
