"""Shapes and text that several views paint."""
