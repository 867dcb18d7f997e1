"""Builds the parts that are common to the GM's view and the players' view."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.grid import Grid, Hex
from hexcrawl.view.public_model import (
    ChangeNote,
    DayNote,
    Look,
    MapLine,
    MapView,
    NamedArea,
    PlaceMarker,
    Prose,
    TerrainStyle,
    TravelView,
)
from hexcrawl.world.campaign_queries import get_kind
from hexcrawl.world.model import Feature, Region


def build_look(campaign: Campaign) -> Look:
    file = campaign.file
    return Look(
        title=file.title,
        author=file.author,
        language=file.language,
        paper=file.paper,
        style=file.style,
        accent=campaign.accent,
        fonts=campaign.fonts,
        words=campaign.translations,
        campaign_directory=campaign.path.parent,
    )


def build_travel_view(campaign: Campaign) -> TravelView:
    return TravelView(campaign.rules, tuple(campaign.file.party), campaign.file.sheet_days)


def assemble_map_view(
    campaign: Campaign,
    *,
    grid: Grid,
    holes: frozenset[Hex],
    cells: Mapping[Hex, str],
    lines: Iterable[MapLine],
    markers: Iterable[PlaceMarker],
    areas: Iterable[NamedArea],
    journeys: Iterable[Sequence[Hex]],
) -> MapView:
    """Return a map of one audience's content, with the public fields taken from `campaign`."""
    rules = campaign.rules
    return MapView(
        look=build_look(campaign),
        grid=grid,
        holes=holes,
        cells=cells,
        terrain_styles=_build_terrain_styles(campaign, set(cells.values())),
        lines=tuple(lines),
        markers=tuple(markers),
        areas=tuple(areas),
        journeys=tuple(tuple(path) for path in journeys if path),
        hex_miles=rules.hex_miles,
        headings=rules.headings,
        line_costs=(("road", rules.numbers.road), ("trail", rules.numbers.trail)),
    )


def _build_terrain_styles(
    campaign: Campaign, mapped_terrain: Collection[str]
) -> dict[str, TerrainStyle]:
    """Return the styles of `mapped_terrain` and of the setting's terrain, with water last."""
    setting_terrain = campaign.setting_terrain or campaign.rules.costs
    kinds = [
        (name, kind)
        for name, kind in campaign.terrain.items()
        if name in mapped_terrain or name in setting_terrain
    ]
    return {
        name: TerrainStyle(
            name=name,
            symbol=kind.symbol,
            colour=kind.colour,
            letter=kind.letter,
            water=kind.water,
            cost=campaign.rules.get_terrain_cost(name, kind.like, kind.cost),
            like=kind.like,
        )
        for name, kind in sorted(kinds, key=lambda item: item[1].water)
    }


def create_place_marker(
    campaign: Campaign,
    key: str,
    name: str,
    kind: str,
    coord: Hex,
    has_label_priority: bool,
    has_ended: bool,
) -> PlaceMarker:
    """Return a marker with the symbol and rank that `campaign` defines for `kind`."""
    definition = get_kind(campaign, kind)
    return PlaceMarker(
        key, name, kind, definition.symbol, definition.rank, coord, has_label_priority, has_ended
    )


def build_name_areas(
    campaign: Campaign,
    regions: Iterable[Region],
    features: Iterable[Feature],
    label_keys: Iterable[str],
) -> list[NamedArea]:
    """Return the areas that a map names. Each of the campaign's `labels` is one hex."""
    areas = [NamedArea("region", region.name, region.hexes) for region in regions]
    for feature in features:
        is_water = campaign.terrain[feature.terrain].water
        areas.append(NamedArea("water" if is_water else "land", feature.name, feature.hexes))
    for key in label_keys:
        label = campaign.file.labels[key]
        areas.append(NamedArea("label", label.name or key, (label.hex,)))
    return areas


def format_date(campaign: Campaign, day_number: int, with_season: bool = True) -> str:
    """Return the date of the day `day_number`, or "" if the campaign has no calendar."""
    if campaign.calendar is None:
        return ""
    date = campaign.calendar.get_date(day_number)
    has_months = date.month != date.season
    key = "date_in_season" if not has_months else "date_with_season" if with_season else "date"
    return campaign.translations(key, **date._asdict())


def create_day_note(
    campaign: Campaign,
    entry_index: int,
    path: Iterable[Hex],
    note: Prose,
    changes: Iterable[ChangeNote],
) -> DayNote:
    """Return an entry of the journal with its label and date."""
    first, last = campaign.journal_days[entry_index]
    label, date = str(last), format_date(campaign, last)
    if first < last:
        label = f"{first}–{last}"
        date = date and f"{format_date(campaign, first, with_season=False)} – {date}"
    if raw_label := campaign.file.journal[entry_index].day if campaign.calendar is None else "":
        label = raw_label[4:] if raw_label.lower().startswith("day ") else raw_label
    return DayNote(label, tuple(path), note, date, tuple(changes))
