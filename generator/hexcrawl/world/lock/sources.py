"""Fingerprints the campaign values that affect generation, to tell which an edit changed."""

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.world.geography import region_assignment
from hexcrawl.world.lock.records import Lock, LockedAuthoredPlace, compute_fingerprint
from hexcrawl.world.places import authored_placement
from hexcrawl.world.text.link_index import list_referenced_names

_INDIRECT = "~"
"""The prefix of a source, such as the journal or a text, that only rarely changes the world."""
JOURNAL, PLAYERS, SEED, SETTING = "~journal", "~players", "~seed", "setting"
UNKNOWN = "format 1"
"""Stands for all the sources of a format 1 lock, which did not record them."""


def fingerprint_wording(place: PlaceSpec) -> str:
    return compute_fingerprint(place.model_dump(exclude={"hex", "where"}, exclude_defaults=True))


def fingerprint_sources(campaign: Campaign) -> dict[str, str]:
    """Return the value of `Lock.sources`, which omits what `Lock.stated` and `Lock.own` hold."""
    file = campaign.file
    stated_regions = sorted(
        (coord, spec.region) for coord, spec in file.hexes.items() if spec.region
    )
    values: dict[str, object] = {
        "size": file.map.size,
        "sea": file.map.sea,
        "density": float(file.density),
        SETTING: file.setting,
        "sites": file.sites if "sites" in file.model_fields_set else None,
        "hex regions": stated_regions or None,
        SEED: file.seed,
        JOURNAL: [(d.path, d.found, d.heard, d.lost) for d in file.journal if d.is_party_day]
        or None,
        PLAYERS: [file.start, file.players.model_dump()],
        "~links": sorted(set(list_referenced_names(campaign))),
        "~tables": [
            [r.cells for r in campaign.tables[name].rows] for name in campaign.authored_table_names
        ],
    }
    values |= {f"generate {part}": True for part in file.generate}
    values |= {f"count {group}": count for group, count in file.counts.items()}
    values |= {f"river {key}": river.hexes for key, river in file.rivers.items()}
    values |= {f"road {key}": road.hexes for key, road in file.roads.items()}
    for (section, name), story in file.iterate_stories():
        values[f"{section} {name}"] = list(story.story_places[1])
        values[f"~{section} {name} text"] = story.model_dump(exclude={"seat", "places"})
    for name, region in file.regions.items():
        values[f"region {name} at"], values[f"region {name} terrain"] = (
            region_assignment.fingerprint_region_inputs(region)
        )
        values[f"~region {name} text"] = region.text or None
    return {name: compute_fingerprint(value) for name, value in values.items() if value is not None}


def collect_lock_sources(lock: Lock) -> dict[str, str]:
    """Return all the sources of the campaign that `lock` was last built from."""
    sources = lock.sources | {f"hex {coord}": terrain for coord, terrain in lock.stated.items()}
    for key, authored in lock.own.items():
        sources[f"place {key}"], sources[f"~place {key} text"] = authored.inputs, authored.wording
    return sources


def collect_campaign_sources(campaign: Campaign) -> dict[str, str]:
    """Return what `collect_lock_sources` will give for the campaign's next lock."""
    stated = {coord: spec.terrain for coord, spec in campaign.file.hexes.items() if spec.terrain}
    authored = {
        key: LockedAuthoredPlace(
            authored_placement.fingerprint_place_inputs(place), wording=fingerprint_wording(place)
        )
        for key, place in campaign.file.authored_places.items()
    }
    sources = fingerprint_sources(campaign)
    return collect_lock_sources(Lock("", stated=stated, own=authored, sources=sources))


def diff_sources(old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    """Return the `old` value of each source that differs. That of an absent source is empty."""
    return {name: old.get(name, "") for name in old | new if old.get(name) != new.get(name)}


def is_indirect(source_name: str) -> bool:
    return source_name.startswith(_INDIRECT)
