"""Implements `hexcrawl reroll`: generates new contents for some hexes."""

from collections.abc import Iterable

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.commands.campaign_access import resolve_hex_argument
from hexcrawl.storage.lock_store import generate_and_lock, load_pending_world
from hexcrawl.view.gm_builder import build_gm_view


def reroll_hexes(campaign: Campaign, raw_values: Iterable[str]) -> list[str]:
    """Reroll each hex or place in `raw_values`, write the lock, and return the report."""
    gm_view = build_gm_view(campaign, load_pending_world(campaign).world)
    hexes = {resolve_hex_argument(gm_view, raw_value) for raw_value in raw_values}
    _, report = generate_and_lock(campaign, sorted(hexes))
    return report
