"""Serializes the roster and the named treasures, for `world.json`."""

from hexcrawl.grid import parse_hex
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import Link, format_plain_text


def serialize_appendix(gm_view: GmView) -> dict[str, list[dict[str, object]]]:
    def format_hex_number(place: Link | None) -> str | None:
        coord = parse_hex(place.hex) if place else None
        return gm_view.map.grid.format_number(coord) if coord else None

    return {
        "people": [
            {
                "name": person.name,
                "hex": format_hex_number(person.places[0]),
                "place": person.places[0].label,
                "text": format_plain_text(person.text),
                "manner": format_plain_text(person.manner),
                "state": person.state or None,
            }
            for person in gm_view.appendix.people
        ],
        "treasures": [
            {
                "name": treasure.name,
                "hex": format_hex_number(treasure.site),
                "place": treasure.site.label,
                "text": format_plain_text(treasure.text),
                "value": format_plain_text(treasure.value),
                "seeker": format_plain_text(treasure.seeker),
                "seeker_hex": format_hex_number(treasure.settlement),
            }
            for treasure in gm_view.appendix.treasures
        ],
    }
