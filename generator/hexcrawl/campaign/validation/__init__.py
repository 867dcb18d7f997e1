"""Checks of a campaign that need no generated world."""
