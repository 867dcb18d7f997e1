"""Lists the edges of the streets and the market, along which buildings stand."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from hexcrawl.plans.towns.geometry import Polyline, Rect, offset_polyline, resample_polyline
from hexcrawl.plans.towns.model import Street


class Frontage(NamedTuple):
    """An edge with the land on its right."""

    points: Polyline
    kind: str
    """`market`, or the kind of its street."""


def list_frontages(market: Rect, streets: Iterable[Street]) -> list[Frontage]:
    corners = market.list_corners()[::-1]
    edges = pairwise([*corners, corners[0]])
    frontages = [Frontage(resample_polyline(edge, 4), "market") for edge in edges]
    for street in streets:
        for points in (street.points, street.points[::-1]):
            frontages.append(Frontage(offset_polyline(points, street.half_width), street.kind))
    return frontages
