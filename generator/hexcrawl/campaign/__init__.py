"""Loads and validates campaign files, keeping the file and line of each value."""
