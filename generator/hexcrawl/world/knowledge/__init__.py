"""Decides what the players know."""
