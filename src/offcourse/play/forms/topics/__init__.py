"""The rarer actions. Each is a few questions that come to a command, and one dialog or panel asks any of them."""
