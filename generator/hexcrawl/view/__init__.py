"""Converts a `World` to the GM's view, or to the players' view, which has no secret fields."""
