"""Lays out the plan of a settlement. `layout.py` lists the steps."""
