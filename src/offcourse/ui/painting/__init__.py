"""Colours, type and the shapes that several views share."""
