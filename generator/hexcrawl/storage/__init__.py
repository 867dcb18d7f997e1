"""Writes locks and output files, atomically and without destroying anything."""
