"""Expands the rolls, slots and links in the world's texts."""
