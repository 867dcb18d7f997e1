"""Positions the author's places, and generates the others and their ties."""
