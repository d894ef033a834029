"""The Sa'Vasku of Fleet Book 2: living ships, which share out power and spend their own hulls."""
