"""Generates the land, and its regions, rivers and roads."""
