"""Expands a map drawn as rows of letters into entries of `file.hexes`."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.land import AsciiMapSpec, HexSpec
from hexcrawl.campaign.model.library import TerrainSpec
from hexcrawl.campaign.name_resolution import NameResolver
from hexcrawl.campaign.normalization import quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath, SourceSpan
from hexcrawl.grid import Grid, Hex

BLANK = "."
"""Leaves a hex unstated."""

_MapRows = list[tuple[list[str], SourceSpan]]
_LegendResolver = Callable[[KeyPath, str, DiagnosticReporter], str]


def expand_ascii_maps(
    file: CampaignFile,
    terrain: Mapping[str, TerrainSpec],
    resolver: NameResolver,
    report: DiagnosticReporter,
) -> None:
    """Add the hexes of `map.terrain` and `map.regions` to `file.hexes`, in place.

    Values that `hexes` states take priority. If `map.size` is not set, the rows determine it.
    """
    terrain_block, region_block = file.map.terrain, file.map.regions
    if (
        terrain_block
        and not terrain_block.legend
        and not terrain_block.default
        and resolver.terrain.find_name(terrain_block.rows)
    ):
        terrain_block.rows, terrain_block.default = "", terrain_block.rows
    blocks = {"terrain": terrain_block, "regions": region_block}
    rows = {key: _split_rows(key, block, report) for key, block in blocks.items() if block}
    all_rows = [row for block in rows.values() for row, _ in block]
    if all_rows and "size" not in file.map.model_fields_set:
        size = max(map(len, all_rows)), max(map(len, rows.values()))
        file.map.size = min(size[0], limits.MAX_MAP_SIDE), min(size[1], limits.MAX_MAP_SIDE)
    if terrain_block:
        default_legend = {entry.letter: name for name, entry in terrain.items()}
        resolve = resolver.resolve_terrain
        _assign_hexes(file, "terrain", rows["terrain"], default_legend, resolve, report)
    if region_block:
        initials = [re.sub("^THE ", "", name.upper())[:1] for name in file.regions]
        pairs = zip(initials, file.regions, strict=True)
        default_legend = {letter: name for letter, name in pairs if initials.count(letter) == 1}
        resolve = resolver.resolve_region
        _assign_hexes(file, "regions", rows["regions"], default_legend, resolve, report)


def _split_rows(key: str, block: AsciiMapSpec, report: DiagnosticReporter) -> _MapRows:
    """Return the letters and the source line of each row of `block`, which is at `map.KEY`."""
    span, lines = report.source.find_span(("map", key, "rows")), block.rows.split("\n")
    last_line = max(span.line, span.last_line)
    source_lines = span.file.lines[span.line - 1 : last_line]
    has_wide_symbols = any(len(letter) > 1 for letter in block.legend)
    rows, index = [], 0
    for line in filter(None, map(str.strip, lines[: 4 * limits.MAX_MAP_SIDE])):
        candidates = range(index, len(source_lines))
        index = next((i for i in candidates if _is_source_of_row(source_lines[i], line)), index)
        letters = line.split() if has_wide_symbols else list("".join(line.split()))
        rows.append((letters, SourceSpan(span.file, min(span.line + index, last_line))))
        index += 1
    folded_lines = [line for line in map(str.strip, source_lines[1:]) if line and line in lines[0]]
    if len(rows) == 1 and len(folded_lines) > 1:
        report(("map", key, "rows"), "YAML has joined these rows into one", "put | after the colon")
        return []
    return rows


def _is_source_of_row(source_line: str, row: str) -> bool:
    return source_line.strip() == row or source_line.strip(" -\"'") == row


def _assign_hexes(
    file: CampaignFile,
    key: str,
    rows: _MapRows,
    default_legend: dict[str, str],
    resolve_name: _LegendResolver,
    report: DiagnosticReporter,
) -> None:
    """Set the terrain or region, according to `key`, of each hex that `rows` or the default
    covers.
    """
    block: AsciiMapSpec = getattr(file.map, key)
    path, field = ("map", key), key.removesuffix("s")
    authored_legend = {
        letter: resolve_name((*path, "legend", letter), raw_name, report)
        for letter, raw_name in block.legend.items()
    }
    legend = _add_other_case(default_legend) | _add_other_case(authored_legend)
    default = block.default and resolve_name((*path, "default"), block.default, report)
    grid, span = Grid(*file.map.size), report.source.find_span(path)
    assignments = dict.fromkeys(grid, (default, span)) if default else {}
    discarded, unknown_letters = report.diagnostics.discarded, set[str]()
    is_legend_lost = report.source.is_incomplete(path) or discarded.may_define("legend")
    _check_dimensions(rows, grid, bool(default), report)
    for row, (letters, span) in enumerate(rows[: grid.rows], 1):
        if len(letters) > grid.columns:
            continue
        for letter in set(letters) - legend.keys() - {BLANK} - unknown_letters:
            unknown_letters.add(letter)
            message = f"the letter {quote_value(letter)} is not in the legend"
            if not is_legend_lost and not discarded.may_define_initial(letter):
                report.diagnostics.add_error_at(span, message, f"add it under map: {key}: legend:")
        for column, letter in enumerate(letters, 1):
            if letter in legend:
                assignments[Hex(column, row)] = legend[letter], span
    for coord, (name, span) in assignments.items():
        if coord not in file.hexes:
            file.hexes[coord] = HexSpec()
            report.source.derived_spans["hexes", coord] = span
        if getattr(file.hexes[coord], field) is None:
            setattr(file.hexes[coord], field, name)
            report.source.derived_spans["hexes", coord, field] = span


def _add_other_case(legend: dict[str, str]) -> dict[str, str]:
    """Return `legend` with each letter also in the other case, unless that has its own entry."""
    return {letter.swapcase(): name for letter, name in legend.items()} | legend


def _check_dimensions(
    rows: _MapRows, grid: Grid, has_default: bool, report: DiagnosticReporter
) -> None:
    """Report rows that are off the map, and uneven rows unless a default fills the short ones."""
    if not rows:
        return
    lengths = Counter(len(letters) for letters, _ in rows)
    usual_length = max(lengths, key=lambda length: (lengths[length], length))
    is_size_reported = False
    for row, (letters, span) in enumerate(rows, 1):
        count = len(letters)
        if count > grid.columns or row > grid.rows:
            is_size_wrong = count == usual_length or row > grid.rows
            if not (is_size_wrong and is_size_reported):
                size = f"{grid.columns}x{grid.rows}"
                message = f"row {row}, of {count} letters, goes off the map, which is {size}"
                hint = (
                    f"shorten it, or change size:, which may be up to {limits.MAX_MAP_SIDE} a side"
                )
                report.diagnostics.add_error_at(span, message, hint)
            is_size_reported |= is_size_wrong
        elif count != min(usual_length, grid.columns) and not has_default:
            message = f"row {row} has {count} letters, where others have {usual_length}"
            hint = f"make the rows equal, and type {BLANK} for each hex that you leave unstated"
            report.diagnostics.add_syntax_errors(span.create_diagnostic(message, hint))
