"""Serializes the GM's view as `world.json`, for other programs to read."""

import json
from collections.abc import Iterable, Sequence

from hexcrawl.exporters.appendix_json import serialize_appendix
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.view.gm_builder import iter_entry_links
from hexcrawl.view.gm_model import GmView, HistoryView, PlaceEntry, RoomView
from hexcrawl.view.public_model import Link, format_plain_text

WORLD_JSON_FORMAT = 1


def _serialize_rooms(rooms: Sequence[RoomView]) -> list[dict[str, object]]:
    """Rooms that have exits have integers for numbers. The others may have any label."""
    has_exits = any(room.exits for room in rooms)
    return [
        {
            "number": int(room.number) if has_exits else room.number,
            "name": room.name,
            "text": format_plain_text(room.text),
            "hidden": format_plain_text(room.hidden),
            "secret": format_plain_text(room.secret),
            "entrance": bool(room.entrance),
            "exits": [{"to": int(e.to), "kind": e.kind} for e in room.exits],
        }
        for room in rooms
    ]


def serialize_world_json(gm_view: GmView) -> str:
    """Return the JSON text. Hexes are written as digits, whatever the map's label style."""
    grid = gm_view.map.grid
    region_by_hex = {coord: region.name for region in gm_view.regions for coord in region.hexes}

    def format_hex_numbers(hexes: Iterable[Hex | None]) -> list[str]:
        """Return the numbers of those `hexes` that are on the map."""
        return [
            grid.format_number(coord)
            for coord in hexes
            if coord and coord in grid and coord not in gm_view.map.holes
        ]

    def format_linked_hexes(pieces: Iterable[str | Link]) -> list[str]:
        links = (piece for piece in pieces if isinstance(piece, Link))
        labels = (link.target if link.kind == "hex" else link.hex for link in links)
        return format_hex_numbers(map(parse_hex, dict.fromkeys(filter(None, labels))))

    def serialize_history(history: Iterable[HistoryView]) -> list[dict[str, object]]:
        return [{"day": line.day, "text": format_plain_text(line.text)} for line in history]

    def serialize_place(entry: PlaceEntry) -> dict[str, object]:
        optional_fields = {
            "known_as": entry.alias_name,
            "state": entry.state,
            "history": serialize_history(entry.history),
            "wants": format_plain_text(entry.wants),
            "people": [format_plain_text(line) for line in entry.people],
            "rumours": [
                {"text": format_plain_text(rumour.text), "true": rumour.true}
                for rumour in entry.rumours
            ],
            "plan": entry.plan_path,
            "rooms": _serialize_rooms(entry.rooms),
            "buildings": [
                {"number": b.number, "name": b.name, "kind": b.kind, "role": b.role}
                | {"text": format_plain_text(b.text), "secret": format_plain_text(b.secret)}
                for b in entry.buildings
            ],
        }
        return {
            "id": entry.id,
            "name": entry.name,
            "kind": entry.kind,
            "text": format_plain_text(entry.text),
            "hidden": format_plain_text(entry.hidden),
            "secret": format_plain_text(entry.secret),
            "links": format_linked_hexes(iter_entry_links(entry)),
        } | {key: value for key, value in optional_fields.items() if value}

    def serialize_ways(kind: str) -> list[dict[str, object]]:
        lines = (line for line in gm_view.map.lines if line.kind == kind)
        return [{"name": line.name, "hexes": format_hex_numbers(line.hexes)} for line in lines]

    steps = (step for faction in gm_view.factions for step in faction.steps)
    data = {
        "format": WORLD_JSON_FORMAT,
        "title": gm_view.look.title,
        "seed": gm_view.seed,
        "columns": grid.columns,
        "rows": grid.rows,
        "low": grid.low,
        "start": gm_view.start.label if gm_view.start else None,
        "hexes": {
            grid.format_number(coord): {
                "terrain": gm_view.map.cells.get(coord),
                "region": region_by_hex.get(coord),
                "places": [serialize_place(entry) for entry in gm_view.key.get(coord, ())],
            }
            for coord in grid
            if coord not in gm_view.map.holes
        },
        **{f"{kind}s": serialize_ways(kind) for kind in ("river", "road", "trail", "border")},
        "names": [
            {"name": area.name, "kind": area.kind, "hexes": format_hex_numbers(area.hexes)}
            for area in gm_view.map.areas
            if area.kind != "region"
        ],
        "factions": [
            {
                "name": faction.name,
                "seat": next(iter(format_hex_numbers([parse_hex(faction.seat.hex)])), None),
                "holdings": format_hex_numbers(parse_hex(link.hex) for link in faction.holdings),
                "goal": format_plain_text(faction.goal),
                "rival": faction.rival.label if faction.rival else None,
                "text": format_plain_text(faction.text),
                "state": faction.state or None,
                "clock": sum(step.is_done for step in faction.steps),
            }
            for faction in gm_view.factions
        ],
        "threads": [
            {
                "name": story.name,
                "text": format_plain_text(story.text),
                "state": story.state or None,
                "links": format_linked_hexes(story.text),
            }
            for story in gm_view.threads
            if all(story.name != faction.name for faction in gm_view.factions)
        ],
        "day": gm_view.play.next_day - 1,
        "timeline": [
            {
                "day": step.day,
                "faction": step.faction.target,
                "text": format_plain_text(step.text),
                "links": format_linked_hexes(step.text),
                "done": step.is_done,
            }
            for step in sorted(steps, key=lambda step: step.day)
        ],
        **serialize_appendix(gm_view),
        "reserve": [serialize_place(entry) for entry in gm_view.reserve],
    }
    return json.dumps(data, ensure_ascii=False) + "\n"
