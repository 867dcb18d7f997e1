"""Pydantic models of the keys that campaign and setting files may contain.

The docstrings of the models and the descriptions of their fields are published in `docs/keys.md`.
"""
