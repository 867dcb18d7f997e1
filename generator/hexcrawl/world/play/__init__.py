"""Applies the changes of the journal to a world, and schedules the factions' clocks."""
