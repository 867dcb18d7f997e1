"""Backends that write a `Drawing` in each file format."""
