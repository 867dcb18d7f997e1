"""Adds piers to the quays of a settlement, and moors boats beside them."""

from collections.abc import Sequence

from hexcrawl.plans.towns.geometry import Rect, list_tangents, rotate_vector
from hexcrawl.plans.towns.ground import TownGround
from hexcrawl.plans.towns.model import Street
from hexcrawl.plans.towns.obstacles import ObstacleIndex

_PIER_HALF_WIDTH = 1.5
_BOAT_HALF_LENGTH, _BOAT_HALF_WIDTH = 4.6, 1.7


def build_harbour(
    ground: TownGround, streets: Sequence[Street], bridges: Sequence[Street]
) -> tuple[list[Rect], list[Rect]]:
    """Return the piers and the boats. A river has only boats, which lie along its quay."""
    stream, waters, occupied = ground.create_stream("harbour"), ground.waters, ObstacleIndex()
    piers: list[Rect] = []
    boats: list[Rect] = []

    def add_rect(rects: list[Rect], rect: Rect) -> bool:
        is_by_bridge = any(abs(rect.centre - p) < 11 for b in bridges for p in b.points)
        is_afloat = all(map(waters.is_wet, (rect.centre, rect.get_point(1, 0))))
        if is_free := is_afloat and not is_by_bridge and occupied.is_free(rect):
            rects.append(rect)
            occupied.add_rects([rect])
        return is_free

    for quay in (street for street in streets if street.kind == "quay"):
        samples = list(zip(quay.points, list_tangents(quay.points), strict=True))
        for point, tangent in samples[1:-1:3]:
            outward = tangent * (1j if waters.is_wet(point + tangent * 7j) else -1j)
            if not waters.shores:
                centre = point + outward * (quay.half_width + 3.6)
                add_rect(boats, Rect(centre, tangent, _BOAT_HALF_LENGTH, _BOAT_HALF_WIDTH))
                continue
            half_length = stream.draw_uniform(7, 9 + 6 * ground.site.size.density)
            pier = Rect(point + outward * (half_length + 1), outward, half_length, _PIER_HALF_WIDTH)
            if add_rect(piers, pier):
                for sign in (s for s in (1, -1) if stream.draw_fraction() < 0.55):
                    centre = pier.get_point(stream.draw_uniform(0.3, 0.7), sign * 2.9)
                    axis = rotate_vector(outward, stream.draw_uniform(-7, 7))
                    add_rect(boats, Rect(centre, axis, _BOAT_HALF_LENGTH, _BOAT_HALF_WIDTH))
    return piers, boats
