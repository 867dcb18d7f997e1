"""Generates the buildings of settlements, the named treasures and people's manners."""
