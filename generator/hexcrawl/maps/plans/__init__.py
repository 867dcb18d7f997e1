"""Draws the plans of sites."""
