"""Chooses the places that each settlement has rumours about."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.campaign_queries import is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import LockedAuthoredPlace, LockedPlace
from hexcrawl.world.places.place_index import NearbyPlaceIndex, PlaceSummary
from hexcrawl.world.text.name_registry import NameRegistry
from hexcrawl.world.text.text_rolls import expand_stock_text

_MAX_RUMOUR_COUNT, _MAX_LIE_COUNT = 4, 1
"""For each settlement. Its lies count among its rumours."""
_MAX_AUTHORED_SUBJECT_COUNT = 2


def assign_rumours(
    context: GenerationContext,
    summaries: Mapping[str, PlaceSummary],
    generated_places: Mapping[str, LockedPlace],
    retained_rumours: Mapping[str, tuple[str, ...]],
) -> dict[str, tuple[str, ...]]:
    """Return `retained_rumours`, with nearby subjects for each settlement that is not in it."""
    campaign, authored_places = context.campaign, context.authored_places
    rumours, index = dict(retained_rumours), NearbyPlaceIndex(context, summaries)
    used_subjects = {key for subjects in rumours.values() for key in subjects}

    def get_sort_key(key: str) -> tuple[bool, bool, bool]:
        place = generated_places.get(key)
        is_important = place is not None and (bool(place.story) or place.is_major)
        return key in used_subjects, key not in authored_places, not is_important

    def has_only_lie(key: str) -> bool:
        place = authored_places.get(key) or generated_places[key]
        return bool(place.lie) and not place.rumour

    def has_true_rumour(key: str) -> bool:
        if spec := authored_places.get(key):
            allows_hearsay = "hearsay" in campaign.tables and not spec.lie and spec.name != ""
            return bool(spec.rumour) or (allows_hearsay and summaries[key].accepts_ties)
        return bool(generated_places[key].rumour)

    def select_subjects(
        keys: Sequence[str], is_eligible: Callable[[str], bool], limit: int
    ) -> list[str]:
        """Return up to `limit` of `keys`, with at most one place of any story."""
        selected: list[str] = []
        group_counts: Counter[str] = Counter()
        for key in keys:
            group = "" if key in authored_places else generated_places[key].story or key
            max_count = 1 if group else _MAX_AUTHORED_SUBJECT_COUNT
            if len(selected) < limit and is_eligible(key) and group_counts[group] < max_count:
                selected.append(key)
                group_counts[group] += 1
        return selected

    for key, summary in summaries.items():
        spec = authored_places.get(key)
        accepts_rumours = is_settlement(campaign, summary.kind) and (spec is None or spec.ties)
        if summary.hex and accepts_rumours and key not in rumours:
            nearby = sorted(index.iterate_keys_near(summary.hex, key), key=get_sort_key)
            lies = select_subjects(nearby, has_only_lie, _MAX_LIE_COUNT)
            truths = select_subjects(nearby, has_true_rumour, _MAX_RUMOUR_COUNT - len(lies))
            stream = RandomStream(context.seed, "rumours", key)
            rumours[key] = tuple(stream.shuffle_items([*truths, *lies]))
            used_subjects.update(rumours[key])
    for key, place in generated_places.items():  # A new major site is the subject of a rumour.
        is_new_site = place.is_major and key not in context.previous_lock.places
        if is_new_site and place.hex and place.rumour and key not in used_subjects:
            distances = [
                (context.grid.get_distance(place.hex, coord), other)
                for other in rumours
                if context.is_gaining_sites or other not in retained_rumours
                if other in summaries and (coord := summaries[other].hex)
            ]
            if distances:
                rumours[min(distances)[1]] += (key,)
    return rumours


def generate_hearsay(
    context: GenerationContext,
    sites: Mapping[str, LockedAuthoredPlace],
    subjects: Iterable[str],
    names: NameRegistry,
) -> dict[str, str]:
    """Return a fallback rumour for each authored place among `subjects` that has none locked."""
    if "hearsay" not in context.campaign.tables:
        return {}
    hearsay = {}
    for key in sorted(sites.keys() & subjects):
        if not sites[key].hearsay:
            stream = RandomStream(context.seed, "hearsay", key)
            hearsay[key] = expand_stock_text(context.campaign, names, "{hearsay}", stream, {})
    return hearsay
