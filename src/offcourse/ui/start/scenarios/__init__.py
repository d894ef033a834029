"""The battles that come with the program, and the guide to the lesson."""
