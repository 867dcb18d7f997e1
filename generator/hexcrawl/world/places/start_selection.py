"""Chooses the place where the party starts, for a campaign that omits `start`."""

from collections.abc import Mapping

from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import TOWN_RANK, get_kind, is_settlement
from hexcrawl.world.context import GenerationContext

_HEXES_PER_RANK = 5
"""The distance from the map's centre that offsets one rank of settlement size."""


def choose_start(context: GenerationContext, mapped_places: Mapping[str, tuple[str, Hex]]) -> str:
    """Return the key of the start, or "". `mapped_places` has the kind and hex of each place.

    The locked start is kept if possible. Otherwise authored settlements are preferred, then large
    and central ones. A settlement is skipped if choosing it would reveal it to the players
    without the author's consent.
    """
    campaign, grid, authored_places = context.campaign, context.grid, context.authored_places
    previous = context.previous_lock.start
    is_secret = previous in authored_places and authored_places[previous].known is False
    if previous in mapped_places and (campaign.file.journal or not is_secret):
        return previous
    centre = Hex((grid.columns + 1) // 2, (grid.rows + 1) // 2)

    def is_eligible(key: str) -> bool:
        kind, coord = mapped_places[key]
        if not is_settlement(campaign, kind):
            return False
        known = authored_places[key].known if key in authored_places else True
        if known is None:
            return campaign.file.players.around != "start" or context.is_adopted(key, coord)
        return known

    def score_start(key: str) -> tuple[bool, bool, int]:
        (kind, coord), spec = mapped_places[key], authored_places.get(key)
        rank = min(TOWN_RANK, get_kind(campaign, kind).rank)
        score = _HEXES_PER_RANK * rank - grid.get_distance(coord, centre)
        return bool(spec and spec.known), bool(spec), score

    return max(filter(is_eligible, mapped_places), key=score_start, default="")
