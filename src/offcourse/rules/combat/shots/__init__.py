"""The mechanisms that weapons roll by. Each keeps its roll, its odds and its words together."""
