"""Extracts and creates the links between entries, factions, tables and creatures."""

from collections.abc import Iterable, Iterator

from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name
from hexcrawl.grid import Hex
from hexcrawl.printing.templating.prose_html import create_anchor
from hexcrawl.view.creature_views import CreatureView
from hexcrawl.view.gm_model import FactionView, GmView, PlaceEntry, TableView
from hexcrawl.view.public_model import Link, Prose


def _iter_links(texts: Iterable[Prose]) -> Iterator[Link]:
    return (piece for text in texts for piece in text if isinstance(piece, Link))


def iter_entry_links(entry: PlaceEntry) -> Iterator[Link]:
    nested_texts = [part.text for parts in (entry.rumours, entry.history) for part in parts]
    nested_texts += entry.list_part_texts()
    return _iter_links(
        (entry.text, entry.hidden, entry.secret, entry.wants, *entry.people, *nested_texts)
    )


def iter_faction_links(faction: FactionView) -> Iterator[Link]:
    return _iter_links((faction.text, faction.goal, faction.feud, *faction.clock))


def iter_table_links(table: TableView) -> Iterator[Link]:
    return _iter_links(cell for row in table.cells for cell in row)


def parse_creature_text(gm_view: GmView, text: str) -> Prose:
    """Parse the `[[links]]` in `text`. Only links to creatures are kept; others become plain
    text.
    """
    pieces = LINK_PATTERN.split(text)
    prose: list[str | Link] = [pieces[0]]
    for target, label, following_text in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        name = next(
            (name for name in gm_view.creatures if normalize_name(name) == normalize_name(target)),
            None,
        )
        link_text = label or target.removeprefix("@")
        prose += [Link("creature", link_text, name) if name else link_text, following_text]
    return tuple(prose)


def iter_creature_links(gm_view: GmView, creature: CreatureView) -> Iterator[Link]:
    return _iter_links(parse_creature_text(gm_view, text) for text in creature.list_texts())


def create_table_links(gm_view: GmView, keys: Iterable[str]) -> list[Link]:
    """Return a link to each table in `keys`, labelled with its title."""
    return [Link("table", gm_view.tables[key].title, key) for key in keys]


def get_hex_anchors(gm_view: GmView, hexes: Iterable[Hex]) -> dict[Hex, str]:
    return {coord: create_anchor("hex", gm_view.map.grid.label(coord)) for coord in hexes}
