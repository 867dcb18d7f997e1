"""Generates the rooms of places, and the major sites."""
