"""Dice, cards, roll ranges, tables, exact odds and named random streams. Performs no I/O."""
