"""Arranges maps and their marginalia on sheets."""
