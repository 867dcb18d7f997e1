"""Positions and draws the names of places, areas, rivers and roads."""
