"""Generates a `World` from a `Campaign` and its lock: terrain, water, places, roads and ties."""
