"""Bringing what earlier releases stored up to date. Nothing outside this folder knows an older format."""
