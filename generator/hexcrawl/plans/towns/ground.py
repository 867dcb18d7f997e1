"""The state that the steps of a layout share: the frame, the water and the occupied space."""

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.plans.towns.geometry import SIDE_DIRECTIONS, Rect, rotate_vector
from hexcrawl.plans.towns.model import ASPECT_RATIO, TownSite
from hexcrawl.plans.towns.obstacles import ObstacleIndex
from hexcrawl.plans.towns.water import Waters

_STRETCH = 1.25
"""The width of the built-up area, divided by its height."""
_LANDWARD_SHIFT = 0.09
"""How far the frame moves away from open water, as a fraction of its width."""


class _CoarseStream(RandomStream):
    """Splits each 48-bit draw into four of 12 bits, which is precise enough and twice as fast."""

    _remainder, _unused_count = 0.0, 0

    def draw_fraction(self) -> float:
        if not self._unused_count:
            self._remainder, self._unused_count = super().draw_fraction(), 4
        self._unused_count -= 1
        bits, self._remainder = divmod(self._remainder * 4096, 1)
        return bits / 4096


class TownGround:
    def __init__(self, site: TownSite) -> None:
        self.site, self.waters = site, Waters(site)
        width, radius = site.size.width, site.size.market_radius
        seaward = sum((SIDE_DIRECTIONS[side] for side in site.water_sides), 0j)
        shift = -seaward / max(1, abs(seaward)) * width * _LANDWARD_SHIFT
        shift = complex(shift.real, shift.imag * ASPECT_RATIO)
        self.frame = Rect(shift, 1, width / 2, width * ASPECT_RATIO / 2)
        self._centre = shift * 0.8
        axis = SIDE_DIRECTIONS[site.road_sides[0] if site.road_sides else 1]
        axis = rotate_vector(axis, self.create_stream("market").draw_uniform(-14, 14))
        self.market = Rect(0, axis, radius * 1.15, radius * 0.8)
        self.obstacles = ObstacleIndex([self.market, *self.waters.bank_rects])

    def create_stream(self, purpose: str) -> RandomStream:
        return _CoarseStream("town", self.site.seed, purpose)

    def get_remoteness(self, point: complex) -> float:
        """Return 0 at the middle of the built-up area, 1 at its edge, and more beyond it."""
        offset = point - self._centre
        return abs(complex(offset.real / _STRETCH, offset.imag)) / self.site.size.radius

    def get_boundary_point(self, direction: complex, remoteness: float) -> complex:
        offset = direction * self.site.size.radius * remoteness
        return self._centre + complex(offset.real * _STRETCH, offset.imag)

    def is_free(self, rect: Rect) -> bool:
        return self.obstacles.is_free(rect) and not self.waters.is_sea(rect.centre)

    def claim_rect(self, rect: Rect, margin: float = 0) -> bool:
        """Occupy `rect` and return True, if it is free with `margin` around it."""
        is_free = self.is_free(rect.expand_by(margin) if margin else rect)
        if is_free:
            self.obstacles.add_rects([rect])
        return is_free
