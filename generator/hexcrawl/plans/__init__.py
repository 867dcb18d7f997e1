"""Lays out the rooms and exits of a site on a square grid. `maps.plans` draws the result."""
