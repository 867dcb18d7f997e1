"""Draws a `MapView` and writes it as SVG, PDF or PNG. `render` has the entry points."""
