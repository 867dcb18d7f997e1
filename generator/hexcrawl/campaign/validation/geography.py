"""Checks the hexes and placement constraints of a campaign, without a generated world."""

from itertools import pairwise

from hexcrawl.campaign import limits
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.places import PlaceSpec, WhereSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter, KeyPath, SourceMapping
from hexcrawl.campaign.text_syntax import normalize_without_article
from hexcrawl.errors import Diagnostic
from hexcrawl.grid import Grid, Hex, parse_hex

_MAX_LISTED_PATH_HEXES = 8
_MAX_LISTED_BLANK_HEXES = 400


def is_map_size_lost(file: CampaignFile, report: DiagnosticReporter) -> bool:
    """Return whether an error may have dropped the map's `size`, or the letters that imply it."""
    discarded = report.diagnostics.discarded
    return "size" not in file.map.model_fields_set and (
        discarded.may_define("size")
        or (discarded.may_set("map") and discarded.may_define("rows"))
        or (discarded.may_set("map") and report.source.is_incomplete(("map",)))
    )


def check_geography(file: CampaignFile, grid: Grid, report: DiagnosticReporter) -> list[Diagnostic]:
    """Report the errors in the hexes that `file` refers to, and return the non-fatal notes.

    Also updates the places in `file`: resolves `where.near`, and takes a key like `0405` as `hex`.
    """
    validator = _GeographyValidator(file, grid, report)
    validator.check_all()
    return validator.notes


def _join_labels(labels: list[str], max_count: int) -> str:
    return " ".join(labels[:max_count]) + " …" * (len(labels) > max_count)


class _GeographyValidator:
    def __init__(self, file: CampaignFile, grid: Grid, report: DiagnosticReporter) -> None:
        self.file, self.grid, self.report = file, grid, report
        self.notes: list[Diagnostic] = []
        self.places = file.authored_places
        self.holes = {coord for coord, hex_spec in file.hexes.items() if hex_spec.terrain == "none"}
        discarded = report.diagnostics.discarded
        if discarded.may_set("map") or discarded.may_set("hexes"):  # These may fill a default hole.
            self.holes = {
                coord
                for coord in self.holes
                if ("hexes", coord, "terrain") not in report.source.derived_spans
            }

    def check_all(self) -> None:
        file = self.file
        self._check_hexes()
        self._check_regions()
        self._check_places()
        self._check_ways()
        self._check_journal()
        for name, label in file.labels.items():
            self.check_on_map(("labels", name, "hex"), label.hex, allow_holes=True)
        if isinstance(file.players.around, Hex):
            self.check_on_map(("players", "around"), file.players.around, allow_holes=True)
        if "terrain" not in file.generate:
            self._note_blank_hexes()

    def check_on_map(self, path: KeyPath, coord: Hex, *, allow_holes: bool = False) -> bool:
        """Report `coord` if it is off the map or a disallowed hole. Return whether it is in
        bounds.
        """
        grid, label = self.grid, self.format_hex(coord)
        if coord not in grid:
            first, last = grid.label(Hex(1, 1)), grid.label(Hex(grid.columns, grid.rows))
            message = f"hex {label} is off the map, which runs from {first} to {last}"
            hint = "give its column and then its row, or enlarge the map"
            self.report(path, message, hint, label)
        elif coord in self.holes and not allow_holes:
            message = f"hex {label} is a hole in the map"
            self.report(path, message, "give it a terrain, or use another hex", label)
        return coord in grid

    def format_hex(self, coord: Hex) -> str:
        return self.grid.label(coord) if coord.column else self.grid.format_number(coord)

    def _check_hexes(self) -> None:
        steps = self.report.source.trace_path(("hexes",))
        raw_hexes = (
            steps[0].value
            if steps and isinstance(steps[0].value, SourceMapping)
            else SourceMapping()
        )
        first_keys: dict[Hex | None, str] = {}
        for key in raw_hexes:
            if (other := first_keys.setdefault(parse_hex(key), key)) != key:
                message = f"{key} is the same hex as {other} on line {raw_hexes.spans[other].line}"
                self.report(("hexes", key), message, "join the two, or delete one")
        reported_spans = set()  # The hexes of a range share one span, and need only one error.
        for coord, key in first_keys.items():
            if coord and coord not in self.grid and raw_hexes.spans[key] not in reported_spans:
                reported_spans.add(raw_hexes.spans[key])
                self.check_on_map(("hexes", key), coord)
        if len(self.holes) >= self.grid.columns * self.grid.rows:
            self.report(("map",), "every hex is a hole in the map", "give some a terrain")

    def _check_regions(self) -> None:
        region_by_coord = {
            coord: hex_spec.region for coord, hex_spec in self.file.hexes.items() if hex_spec.region
        }
        for name, region in self.file.regions.items():
            path = ("regions", name, "at")
            if isinstance(region.at, Hex):
                self.check_on_map(path, region.at)
            for coord in region.at if isinstance(region.at, list) else ():
                if (
                    self.check_on_map(path, coord, allow_holes=True)
                    and region_by_coord.setdefault(coord, name) != name
                ):
                    label = self.format_hex(coord)
                    message = f"hex {label} is in {quote_value(region_by_coord[coord])} too"
                    self.report(path, message, "give each hex to one region", label)

    def _check_places(self) -> None:
        keys_by_name = {place.name: key for key, place in self.places.items() if place.name}
        keys_by_short_name = {normalize_without_article(key): key for key in self.places}
        names = NameIndex(self.places, keys_by_short_name | keys_by_name)
        for path, place in self.file.iterate_place_entries():
            self._check_place(path, str(path[-1]), place, names)
        checked_keys: set[str] = set()
        for path, _ in self.file.iterate_place_entries():
            self._check_near_cycle(path, checked_keys)

    def _check_place(self, path: KeyPath, key: str, place: PlaceSpec, names: NameIndex) -> None:
        given_keys = place.model_fields_set
        if (
            given_keys.isdisjoint({"hex", "where"})
            and key[:1].isdigit()
            and (coord := parse_hex(key))
        ):
            place.hex, place.name = coord, place.name or ""
        if place.hex:
            self.check_on_map((*path, "hex"), place.hex)
        if place.hex and place.where == "anywhere":
            message = "this has a hex, but where: anywhere holds it in reserve with none"
            self.report((*path, "where"), message, "delete one of the two")
        elif isinstance(place.where, WhereSpec):
            self._check_where((*path, "where"), place.where, names)
            if place.hex and "where" in given_keys:
                message, hint = "this has a hex, so its where: is not used", "delete one of the two"
                self.notes.append(
                    self.report.source.create_diagnostic((*path, "where"), message, hint)
                )

    def _check_where(self, path: KeyPath, where: WhereSpec, names: NameIndex) -> None:
        given_keys = where.model_fields_set
        if isinstance(where.near, Hex):
            self.check_on_map((*path, "near"), where.near, allow_holes=True)
        elif where.near is not None:
            target_key = names.find_name(where.near)
            if target_key is None:
                message = f"you have no place called {quote_value(where.near)}"
                hint = names.suggest_name(where.near, "name one of your landmarks, or a hex")
                error = self.report.source.create_diagnostic((*path, "near"), message, hint)
                self.report.diagnostics.add_undefined_name(where.near, lambda: error)
            elif self.places[target_key].where == "anywhere":
                message = f"{quote_value(target_key)} is held in reserve, so nothing can be near it"
                self.report((*path, "near"), message, "name a place that is on the map")
            where.near = target_key
        elif (distance_keys := sorted(given_keys & {"within", "beyond"})) and not (
            self.report.source.is_incomplete(path) or self.report.source.is_incomplete(path[:-1])
        ):
            message = f"{distance_keys[0]}: does not say from what"
            self.report((*path, distance_keys[0]), message, "add near: with a place or a hex")
        if where.beyond and "within" not in given_keys:
            where.within = 2 * limits.MAX_MAP_SIDE
        if where.beyond > where.within:
            message = f"no hex is within {where.within} and beyond {where.beyond}"
            self.report((*path, "beyond"), message, "make within: the larger")
        for feature in sorted(set(where.by) & set(where.not_by)):
            self.report((*path, "not_by"), f"{feature} is in both by: and not_by:", "delete one")

    def _check_near_cycle(self, path: KeyPath, checked_keys: set[str]) -> None:
        """Report a cycle of `near` references from the place at `path`; extend `checked_keys`."""
        key = path[-1]
        chain: dict[str, None] = {}
        near: object = key
        while isinstance(near, str) and near not in checked_keys and near not in chain:
            chain[near] = None
            place = self.places[near]
            near = (
                place.where.near if isinstance(place.where, WhereSpec) and not place.hex else None
            )
        if near in chain:
            message = f"following near: from {quote_value(key)} forms a circle"
            self.report((*path, "where", "near"), message, "delete one near:, or give a hex")
        checked_keys.update(chain)

    def _check_ways(self) -> None:
        for section in ("rivers", "roads", "trails", "borders"):
            for name, way in getattr(self.file, section).items():
                path, last_index = (section, name, "hexes"), len(way.hexes) - 1
                is_short = len(set(way.hexes)) < (1 if section == "rivers" else 2)
                if is_short and not self.report.source.is_incomplete(path):
                    self.report(
                        path, f"{quote_value(name)} has too few hexes", "give its start and end"
                    )
                if len(way.hexes) > limits.MAX_WAYPOINTS:
                    limit = f"{limits.MAX_WAYPOINTS:,} waypoints"
                    message = f"{quote_value(name)} has more than the limit of {limit}"
                    self.report(path, message, "split it")
                    continue
                for index, coord in enumerate(way.hexes):
                    touches_map = last_index and any(
                        side in self.grid for side in self.grid.get_adjacent_hexes(coord)
                    )
                    if not (touches_map and index in (0, last_index)):
                        self.check_on_map(path, coord, allow_holes=True)

    def _check_journal(self) -> None:
        is_layout_known = (
            "low" in self.file.map.model_fields_set
            or not self.report.diagnostics.discarded.may_define("low")
        )
        for index, day in enumerate(self.file.journal):
            path = ("journal", index, "path")
            off_map = [coord for coord in day.path if not self.check_on_map(path, coord)]
            if off_map or self.report.source.is_incomplete(path) or not is_layout_known:
                continue
            for start, end in pairwise(day.path):
                if self.grid.get_distance(start, end) > 1:
                    labels = list(map(self.format_hex, self.grid.trace_waypoints([start, end])))
                    end_label = self.format_hex(end)
                    message = f"the path skips from {self.format_hex(start)} to {end_label}"
                    examples = _join_labels(labels[1:-1], _MAX_LISTED_PATH_HEXES)
                    self.report(
                        path, message, f"add each hex between, such as {examples}", end_label
                    )

    def _note_blank_hexes(self) -> None:
        stated_coords = {coord for coord, hex_spec in self.file.hexes.items() if hex_spec.terrain}
        blank = [self.format_hex(coord) for coord in self.grid if coord not in stated_coords]
        if blank:
            listed = _join_labels(blank, _MAX_LISTED_BLANK_HEXES)
            message = (
                f"no terrain is rolled, and these hexes are left blank ({len(blank)}): {listed}"
            )
            hint = "state their terrain, give the map a default:, or add terrain to generate:"
            self.notes.append(self.report.source.create_diagnostic(("generate",), message, hint))
