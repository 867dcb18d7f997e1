"""Models of the map, its regions, hexes, ways and labels."""

import re
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import BeforeValidator, PlainValidator

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.base import InvalidValueError, SpecModel, define_key
from hexcrawl.campaign.model.field_types import (
    SCALAR_SCHEMA,
    HexField,
    HexList,
    Name,
    declare_schema,
    split_hex_list,
    validate_hex,
)
from hexcrawl.campaign.model.library import RegionTemplateSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.errors import suggest_choice
from hexcrawl.grid import Hex

CompassPoint = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]
_REGION_POSITIONS = NameIndex(
    (*get_args(CompassPoint), "centre"),
    {"".join(half[0] for half in point.split("-")): point for point in get_args(CompassPoint)}
    | {"middle": "centre", "central": "centre"},
)


def _validate_map_size(value: Any) -> tuple[int, int]:
    raw_size = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    match = re.fullmatch(r"([0-9]{1,12}) *(?:[x×*,]|by) *([0-9]{1,12})", raw_size.strip().lower())
    if not match:
        raise InvalidValueError(
            f"{quote_value(value)} is not a size", "write columns x rows, such as 20x16"
        )
    size = int(match[1]), int(match[2])
    if not all(1 <= side <= limits.MAX_MAP_SIDE for side in size):
        message = f"a map of {size[0]}x{size[1]} is outside the limit"
        raise InvalidValueError(message, f"give each side from 1 to {limits.MAX_MAP_SIDE} hexes")
    return size


def _validate_region_position(value: Any) -> str | Hex | list[Hex]:
    if isinstance(value, str) and (point := _REGION_POSITIONS.find_name(value)):
        return point
    if isinstance(value, str) and not any(map(str.isdigit, value)):
        hint = suggest_choice(
            value, _REGION_POSITIONS, "give a compass point, centre, a hex or a list of hexes"
        )
        raise InvalidValueError(f"{quote_value(value)} is not a part of the map", hint)
    hexes = [validate_hex(word) for word in split_hex_list(value)]
    if not hexes:
        raise InvalidValueError("this list of hexes is empty", "fill it in, or delete it")
    return hexes if isinstance(value, list) or hexes[1:] else hexes[0]


def _join_rows(value: Any) -> Any:
    is_row_list = isinstance(value, list) and all(isinstance(row, str) for row in value)
    return "\n".join(value) if is_row_list else value


_SCALAR_OR_LIST = (SCALAR_SCHEMA, {"type": "array", "items": SCALAR_SCHEMA})


class AsciiMapSpec(SpecModel):
    """A map typed as letters."""

    shorthand_key: ClassVar[str] = "rows"

    rows: Annotated[
        str, BeforeValidator(_join_rows), declare_schema("lines of letters", *_SCALAR_OR_LIST)
    ] = define_key(
        "", "One line a row and one letter a hex, with spaces or without. A dot is left unstated."
    )
    legend: dict[str, str] = define_key(
        {}, "What each letter means. Terrain has its own letters too."
    )
    default: str | None = define_key(
        None, "What a dot means, and every hex that the rows leave out."
    )


class MapSpec(SpecModel):
    """The grid."""

    shorthand_key: ClassVar[str] = "size"

    size: Annotated[
        tuple[int, int],
        PlainValidator(_validate_map_size),
        declare_schema("size", *_SCALAR_OR_LIST),
    ] = define_key((20, 16), "Columns x rows. A map typed as letters gives its own size.")
    sea: list[Literal[CompassPoint, "island"]] | None = define_key(
        None, "The sides that the sea lies on, or `island`, or `none`. Left out, it is rolled."
    )
    low: Literal["even", "odd"] = define_key("even", "Which columns sit half a hex lower.")
    labels: Literal["0405", "04.05", "D5"] = define_key("0405", "How hexes are numbered in print.")
    terrain: AsciiMapSpec | None = define_key(None, "The terrain, typed as a block of letters.")
    regions: AsciiMapSpec | None = define_key(None, "The regions, typed as a block of letters.")


class RegionSpec(RegionTemplateSpec):
    """A named part of the map."""

    at: Annotated[
        CompassPoint | Literal["centre"] | Hex | list[Hex] | None,
        PlainValidator(_validate_region_position),
        declare_schema("where", {"enum": list(_REGION_POSITIONS)}, *_SCALAR_OR_LIST),
    ] = define_key(
        None, "A compass point, `centre`, a hex that it lies round, or a list of all its hexes."
    )
    known: bool = define_key(False, "The players know its name.")


class HexSpec(SpecModel):
    """One hex, stated outright."""

    shorthand_key: ClassVar[str] = "terrain"

    terrain: str | None = define_key(None, "Its terrain. `none` leaves a hole in the map.")
    region: str | None = define_key(None, "The region that it belongs to.")
    known: bool = define_key(False, "The players' map shows it as it now is.")


class WaySpec(SpecModel):
    """A river, road, trail or border."""

    shorthand_key: ClassVar[str] = "hexes"

    hexes: HexList = define_key(
        ..., "Waypoints, a river's source first. The first and last may lie just off the map."
    )
    name: Name | None = define_key(None, 'The name to print, if not its key. `""` prints none.')
    known: bool | None = define_key(
        None,
        "`yes` puts it on the players' map, whole. Left out, a river or road shows in the hexes "
        "that they know. With `no`, it shows only where they have walked along it.",
    )


class LabelSpec(SpecModel):
    """Words on the map."""

    shorthand_key: ClassVar[str] = "hex"

    hex: HexField = define_key(..., "Where it is printed.")
    name: Name | None = define_key(None, "The words to print, if not its key.")
    known: bool = define_key(False, "It is on the players' map from the start.")
