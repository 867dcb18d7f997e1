"""Draws landscape views of hexes, from the artwork in `templates/symbols/scenes`."""
