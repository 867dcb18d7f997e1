"""Draws the layers of a map in map units. `composition` stacks them."""
