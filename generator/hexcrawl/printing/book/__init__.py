"""Builds the sections of the GM's booklet and of the `tonight` packet from the GM's view."""
