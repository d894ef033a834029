"""The battle page, with a folder for each of its features."""
