"""The referee's side of the players' phones."""
