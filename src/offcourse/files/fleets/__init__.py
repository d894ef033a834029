"""Fleet files, the library, and the one way in for every kind of fleet."""
