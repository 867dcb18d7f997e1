"""Converts a view to the formats of other programs."""
