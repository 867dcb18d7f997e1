"""Renames a thing in texts, and in the files of a campaign."""
