"""Draws the plans of settlements. `render.py` has the entry point."""
