"""Building fleets and setting up battles, apart from any window."""
