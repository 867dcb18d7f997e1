"""Looks up the kinds of place in a campaign."""

from collections.abc import Iterable

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.library import KindSpec
from hexcrawl.campaign.model.places import EntrySpec
from hexcrawl.plans.model import PlanStyle

VILLAGE_RANK, TOWN_RANK, CITY_RANK = 7, 8, 9
"""The minimum `KindSpec.rank` of each size of settlement."""
_DEFAULT_KIND = KindSpec()


def get_kind(campaign: Campaign, kind: str) -> KindSpec:
    """Return the definition of `kind`, or a default: a lock may hold a kind that was removed."""
    return campaign.kinds.get(kind, _DEFAULT_KIND)


def get_plan_style(campaign: Campaign, entry: EntrySpec) -> PlanStyle:
    return entry.style or get_kind(campaign, entry.kind).style


def is_settlement(campaign: Campaign, kind: str) -> bool:
    return "settlement" in get_kind(campaign, kind).tags


def has_any_tag(campaign: Campaign, kind: str, tags: Iterable[str]) -> bool:
    """Return whether `kind` has one of `tags`.

    A kind's name counts as a tag, and every kind except `encounter` has the tag `any`.
    """
    kind_tags = {kind, *get_kind(campaign, kind).tags}
    if kind != "encounter":
        kind_tags.add("any")
    return not kind_tags.isdisjoint(tags)
