"""Builds the `World` from the campaign and the next lock, finishing every text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hexcrawl.campaign.model.places import PlaceSpec
from hexcrawl.grid import Hex
from hexcrawl.world.campaign_queries import get_plan_style, is_settlement
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.geography.model import Land
from hexcrawl.world.lock.records import Lock, LockedPlace, LockedWay
from hexcrawl.world.lock.site_records import transform_room_texts
from hexcrawl.world.model import Feature, Place, Region, Rumour, Way, WayKind, World
from hexcrawl.world.sites import rooms as site_rooms
from hexcrawl.world.text.link_index import LinkIndex
from hexcrawl.world.text.sentences import append_aside, append_sentence, has_leading_pronoun
from hexcrawl.world.text.text_rolls import AuthoredTextExpander
from hexcrawl.world.text.text_slots import SlotFiller, get_place_label, substitute_alias
from hexcrawl.world.town_model import Building

_EXTERNAL_FIELDS = ("text", "rumour", "lie", "tie there")
"""The texts that are read apart from the rooms, and so print no room numbers."""


def build_world(
    context: GenerationContext,
    next_lock: Lock,
    land: Land,
    authored_ways: Sequence[Way],
    features: Sequence[Feature],
    expander: AuthoredTextExpander,
) -> World:
    """Return the world without its stories, changes and knowledge."""
    return _WorldBuilder(context, next_lock, expander).build_world(land, authored_ways, features)


class _WorldBuilder:
    def __init__(
        self, context: GenerationContext, lock: Lock, expander: AuthoredTextExpander
    ) -> None:
        self._context, self._campaign = context, context.campaign
        self._lock, self._expander = lock, expander
        self._authored = context.authored_places
        covered_keys = set(lock.covered)
        self._generated = {key: p for key, p in lock.places.items() if key not in covered_keys}
        self._hexes = {key: place.hex for key, place in self._generated.items()}
        self._hexes |= {key: lock.own[key].hex for key in self._authored}
        link_targets = {key: (key, coord) for key, coord in self._hexes.items()}
        for key, spec in self._authored.items():
            label = get_place_label(self._campaign, _get_printed_name(key, spec), spec.kind)
            link_targets[key] = label, self._hexes[key]
        story_places = context.campaign.file.iterate_story_places()
        self._story_owners = {path[-1]: f"story {path[1]}" for path, _ in story_places}
        self._slot_filler = SlotFiller(context.campaign, link_targets)
        self._format_text = self._slot_filler.format_generated_text

    def build_world(
        self, land: Land, authored_ways: Sequence[Way], features: Sequence[Feature]
    ) -> World:
        lock = self._lock
        rivers = (_create_generated_way("river", way) for way in lock.rivers)
        roads = (_create_generated_way("road", way) for way in lock.roads)
        places = self._build_places()  # Before the regions: both claim the names of people.
        world = World(
            seed=lock.seed,
            grid=land.grid,
            holes=land.holes,
            terrain=dict(sorted(land.terrain.items())),
            regions=tuple(self._build_regions()),
            features=tuple(features),
            ways=(*authored_ways, *rivers, *roads),
            places=places,
            factions={},
            threads={},
            hooks=(),
            start=None,
        )
        return replace(world, start=self._find_start(world))

    def _find_start(self, world: World) -> str | None:
        """Return the key of the authored start, the locked one, or the place that covers it."""
        if authored_start := self._campaign.file.start:
            return LinkIndex(self._campaign, world).find_place(authored_start)
        start = self._lock.start
        if start in self._hexes or not start:
            return start or None
        start_hex = self._lock.places[start].hex
        return next((key for key, coord in self._hexes.items() if coord == start_hex), None)

    def _build_places(self) -> dict[str, Place]:
        """Return the places in hex order, with those that have no hex last."""
        places = {key: self._build_authored_place(key, s) for key, s in self._authored.items()}
        places |= {key: self._build_generated_place(key, p) for key, p in self._generated.items()}
        self._add_ties(places)
        self._add_rumours(places)
        past_last_hex = Hex(self._context.grid.columns + 1, 0)
        ordered = sorted(places.values(), key=lambda p: (p.hex or past_last_hex, p.generated))
        return {place.key: place for place in ordered}

    def _get_roll_options(self, key: str) -> tuple[bool, str]:
        """Return the `reroll` and `story_owner` arguments for the authored place `key`."""
        return self._hexes[key] in self._context.reroll_hexes, self._story_owners.get(key, "")

    def _expand_text(self, key: str, field: str, text: str) -> str:
        """Return `text`, the `field` of the authored place `key`, with its rolls expanded."""
        text = self._expander.expand_text(key, field, text, *self._get_roll_options(key))
        if "[[#" not in text:
            return text
        spec = self._authored[key]
        numbers = site_rooms.assign_room_numbers(spec, list(spec.rooms))
        return site_rooms.format_room_links(
            site_rooms.number_room_links(text, spec, numbers),
            site_rooms.create_rooms(spec, numbers, lambda _key, _field, raw_text: raw_text),
            self._campaign.translations,
            has_numbers=field not in _EXTERNAL_FIELDS,
        )

    def _build_authored_place(self, key: str, spec: PlaceSpec) -> Place:
        coord, place_id = self._hexes[key], self._lock.own[key].id
        is_adopted = self._context.is_adopted(key, coord)
        self._expander.roll_choices(key, spec.choices, *self._get_roll_options(key))

        def format_field(field: str, text: str) -> str:
            text = self._expand_text(key, field, text)
            if key in self._story_owners:
                return self._format_text(text, coord, here=key)
            return self._slot_filler.fill_way_slots(text, coord)

        def format_room_field(room_key: str, field: str, text: str) -> str:
            suffix = "" if field == "text" else f" {field}"
            return text if field == "name" else format_field(f"room {room_key}{suffix}", text)

        return Place(
            key=key,
            name=_get_printed_name(key, spec),
            kind=spec.kind,
            hex=coord,
            text=format_field("text", spec.text),
            hidden=format_field("hidden", spec.hidden),
            secret=format_field("secret", spec.secret),
            wants=format_field("wants", spec.wants),
            people=tuple(
                format_field(f"people {number}", line) for number, line in enumerate(spec.people, 1)
            ),
            rumours=(),
            generated=False,
            rooms=site_rooms.create_rooms(
                spec, site_rooms.assign_room_numbers(spec, list(spec.rooms)), format_room_field
            ),
            style=get_plan_style(self._campaign, spec),
            plan_seed=spec.id or (place_id if is_adopted else ""),
            buildings=tuple(
                Building(
                    building.name,
                    building.role,
                    building.kind,
                    building.by or "",
                    format_field(f"building {number}", building.text),
                    format_field(f"building {number} secret", building.secret),
                )
                for number, building in enumerate(spec.buildings, 1)
            ),
            plan=spec.plan,
            known=spec.known,
            id=place_id,
            alias_name=spec.known_as.name,
            alias_kind=spec.known_as.kind,
            adopted=is_adopted,
            accepts_ties=spec.ties,
        )

    def _build_generated_place(self, key: str, place: LockedPlace) -> Place:
        level, translations = self._context.site_level, self._campaign.translations
        has_rooms = level == "all" or (level == "major" and place.is_major)

        def format_field(text: str) -> str:
            text = site_rooms.format_room_links(text, place.rooms, translations, has_rooms)
            return self._format_text(text, place.hex, here=key)

        return Place(
            key=key,
            name=key,
            kind=place.kind,
            hex=place.hex,
            text=format_field(place.text),
            hidden=format_field(place.hidden),
            secret=format_field(place.secret),
            wants=format_field(place.wants),
            people=tuple(map(format_field, place.people)),
            rumours=(),
            generated=True,
            rooms=transform_room_texts(place.rooms, format_field) if has_rooms else (),
            style=place.style,
            plan_seed=place.id,
            is_major=place.is_major,
            id=place.id,
            alias_name=place.alias_name,
            alias_kind=place.alias_kind,
        )

    def _can_extend(self, key: str) -> bool:
        """Return whether the place `key` is in the world and accepts generated text."""
        spec = self._authored.get(key)
        return spec.ties if spec else key in self._hexes

    def _add_ties(self, places: dict[str, Place]) -> None:
        """Append the sentences of each tie to its source and its target in `places`."""
        incoming, translations = [], self._campaign.translations
        for key, tie in self._lock.ties.items():
            spec = self._authored.get(key)
            if spec and spec.tie:
                here = self._expand_text(key, "tie here", spec.tie.here)
                there = self._expand_text(key, "tie there", spec.tie.there)
            elif self._can_extend(key) and tie.here:
                here, there = tie.here, tie.there
            else:
                continue
            if self._can_extend(tie.to):
                source, target = places[key], places[tie.to]
                sentence = self._format_text(here, source.hex, here=key, there=tie.to)
                places[key] = replace(source, secret=append_sentence(source.secret, sentence))
                sentence = self._format_text(there, target.hex, here=key, there=tie.to)
                incoming.append((tie.to, sentence))
        for key, sentence in incoming:
            place = places[key]
            # A sentence after `hidden` would separate a leading pronoun from its antecedent.
            if has_leading_pronoun(translations, place.wants or place.secret):
                places[key] = replace(
                    place, secret=append_aside(translations, place.secret, sentence)
                )
            else:
                places[key] = replace(
                    place, hidden=append_aside(translations, place.hidden, sentence)
                )

    def _add_rumours(self, places: dict[str, Place]) -> None:
        """Set the rumours in `places`. An unused authored one goes to the nearest settlement."""
        locked_rumours, get_distance = self._lock.rumours, self._context.grid.get_distance
        subjects = {
            key: list(keys) for key, keys in locked_rumours.items() if self._can_extend(key)
        }
        used_subjects = {key for keys in subjects.values() for key in keys}
        settlements = {
            key: place.hex
            for key, place in places.items()
            if place.hex and is_settlement(self._campaign, place.kind)
        }
        for key, spec in self._authored.items():
            if (spec.rumour or spec.lie) and key not in used_subjects:
                origin = self._hexes[key] or Hex(1, 1)
                others = [(get_distance(origin, c), k) for k, c in settlements.items() if k != key]
                _, nearest = min(others, default=(0, key))
                subjects.setdefault(nearest, []).append(key)
        for key, subject_keys in subjects.items():
            rumours = tuple(
                Rumour(self._format_text(text, self._hexes[key], here=subject), is_true, subject)
                for subject in subject_keys
                for text, is_true in self._list_rumours_about(subject)
                if text
            )
            places[key] = replace(places[key], rumours=rumours)

    def _list_rumours_about(self, key: str) -> list[tuple[str, bool]]:
        """Return each text about the place `key`, which may be empty, and whether it is true."""
        if spec := self._authored.get(key):
            rumour = self._expand_text(key, "rumour", spec.rumour)
            lie = self._expand_text(key, "lie", spec.lie)
            if spec.ties and not (spec.rumour or spec.lie):
                rumour = self._lock.own[key].hearsay
            rumour, lie = (
                substitute_alias(text, key, spec.known_as.name) for text in (rumour, lie)
            )
            return [(rumour, True), (lie, False)]
        place = self._generated.get(key)
        return [(place.rumour or place.lie, bool(place.rumour))] if place else []

    def _build_regions(self) -> Iterator[Region]:
        for name, region in self._lock.regions.items():
            if spec := self._campaign.file.regions.get(name):
                text = self._expander.expand_text(f"region {name}", "text", spec.text)
                yield Region(
                    name,
                    spec.name or name,
                    text,
                    spec.cards,
                    spec.encounters,
                    region.hexes,
                    spec.known,
                )
            elif template := region.rolled:
                table = (
                    template.encounters if template.encounters in self._campaign.tables else None
                )
                yield Region(
                    name, name, template.text, template.cards, table, region.hexes, known=False
                )


def _get_printed_name(key: str, spec: PlaceSpec) -> str:
    return key if spec.name is None else spec.name


def _create_generated_way(kind: WayKind, way: LockedWay) -> Way:
    return Way(
        kind,
        way.name,
        way.hexes,
        generated=True,
        authored_ends=way.authored_ends,
        key=way.name or way.id,
        is_addition=way.is_addition,
    )
