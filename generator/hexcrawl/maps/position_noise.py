"""Generates deterministic noise from map positions.

It does not depend on the seed or the world, so it reveals nothing on a players' map.
"""


def hash_position(x: float, y: float, salt: int = 0) -> int:
    """Return a 16-bit hash of (`x`, `y`). Each `salt` gives an independent value."""
    n = (int(x) * 374761393 + int(y) * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    n = (n ^ n >> 13) * 1274126177 & 0xFFFFFFFF
    return (n ^ n >> 16) & 0xFFFF


def get_position_noise(x: float, y: float, salt: int = 0) -> float:
    """Return `hash_position` scaled to the range -1 to 1."""
    return hash_position(x, y, salt) / 32768 - 1
