"""Implements `hexcrawl roll`: rolls on a table and formats the results."""

from collections.abc import Iterator

from hexcrawl.campaign.card_conversion import get_printed_table
from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import normalize_name
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.dice.tables import RollTable
from hexcrawl.errors import Diagnostic, InputError, suggest_choice
from hexcrawl.view.link_resolution import LinkResolver
from hexcrawl.view.public_model import format_plain_text
from hexcrawl.view.table_views import select_terrain_tables
from hexcrawl.world.model import World
from hexcrawl.world.text.table_expansion import expand_rolls, find_table


def roll_on_table(
    campaign: Campaign, world: World, table_name: str, seed: str, roll_count: int
) -> Iterator[str]:
    """Yield the text of each of `roll_count` rolls, with nested rolls and links resolved."""
    table = _find_table_or_region_table(campaign, world, table_name)
    link_resolver = LinkResolver(campaign, world)
    stream = RandomStream(seed, "roll", table.name)
    for _ in range(roll_count):
        row = table.roll_row(stream)
        texts = [expand_rolls(campaign, cell, stream, True) for cell in row.cells]
        cells = [format_plain_text(link_resolver.resolve_text(text)) for text in texts]
        heading = f"{table.roll}: {row.label}" if table.roll else row.label
        if len(cells) == 1:
            yield f"({heading}) {cells[0]}"
        else:
            columns = zip(table.columns, cells, strict=True)
            yield f"({heading})" + "".join(f"\n  {column}: {cell}" for column, cell in columns)


def _find_table_or_region_table(campaign: Campaign, world: World, name: str) -> RollTable:
    """Return the table `name`, or the encounter table of that region or terrain."""
    table_names = {
        terrain: keys[0] for terrain, keys in select_terrain_tables(campaign, world).items()
    }
    table_names |= {region.name: region.encounters for region in world.regions if region.encounters}
    matches = (other for other in table_names if normalize_name(other) == normalize_name(name))
    table_name = table_names.get(next(matches, ""), name)
    if table := find_table(campaign, name) or find_table(campaign, table_name):
        return get_printed_table(campaign, table.name)
    hint = suggest_choice(name, [*campaign.authored_table_names, *table_names, *campaign.tables])
    raise InputError(Diagnostic(str(campaign.path), 0, f'there is no table "{name}"', hint))
