"""Resolves a name to any named thing in a world, such as a place, person, faction or river."""

from collections.abc import Collection, Container, Iterator
from functools import cached_property
from typing import cast, get_args

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.text_syntax import PERSON_PATTERN, normalize_without_article
from hexcrawl.errors import suggest_choice
from hexcrawl.grid import Hex, parse_hex
from hexcrawl.world.model import Subject, SubjectKind, World
from hexcrawl.world.text.link_index import LinkIndex, iterate_authored_texts

ALL_KINDS: tuple[SubjectKind, ...] = get_args(SubjectKind)


class SubjectIndex:
    """A name may start with its kind, as in `river Slow`. `road 0405` is a road in that hex."""

    def __init__(self, campaign: Campaign, world: World) -> None:
        self._campaign, self._world = campaign, world

    @cached_property
    def links(self) -> LinkIndex:
        return LinkIndex(self._campaign, self._world)

    def match_subjects(
        self,
        raw_name: str,
        kinds: Collection[SubjectKind] = ALL_KINDS,
        path: Container[Hex | None] = (),
    ) -> list[Subject]:
        """Return the things of `kinds` that `raw_name` may mean. Several make it ambiguous.

        `path` decides among places, as in `LinkIndex.match_places`.
        """
        raw_name = raw_name.strip()
        if raw_name.startswith("@"):
            return self.match_subjects(raw_name[1:], [k for k in kinds if k == "person"])
        subjects = [Subject("place", key) for key in self.links.match_places(raw_name, path)]
        if set(kinds) != {"place"}:
            subjects += self._subjects_by_name.get(normalize_without_article(raw_name), ())
        subjects = [subject for subject in subjects if subject.kind in kinds]
        prefix, _, rest = raw_name.partition(" ")
        if subjects or prefix.lower() not in kinds:
            return subjects
        kind = cast(SubjectKind, prefix.lower())
        coord = parse_hex(rest)
        ways = (way for way in self._world.ways if way.kind == kind and coord in way.hexes)
        return list(dict.fromkeys(way.subject for way in ways)) or self.match_subjects(rest, [kind])

    def match_learnt_subjects(self, raw_name: str, path: Container[Hex | None]) -> list[Subject]:
        """Return the matches for a name under `found` or `heard`.

        Places take priority, and `@Name` may be a person whom no text mentions.
        """
        places = self.match_subjects(raw_name, ["place"], path)
        subjects = places or self.match_subjects(raw_name)
        if not subjects and raw_name.startswith("@") and raw_name[1:].strip():
            return [Subject("person", raw_name[1:].strip())]
        return subjects

    def get_name(self, subject: Subject) -> str:
        """Return the name that the GM's book prints for `subject`, which may be empty."""
        if subject.kind == "place":
            return self._world.places[subject.key].name
        return self._printed_names.get(subject, subject.key)

    def list_names(self, kinds: Collection[SubjectKind] = ALL_KINDS) -> list[str]:
        """Return each key, printed name and alias of the things of `kinds`."""
        places = self._world.places.values() if "place" in kinds else ()
        names = [name for place in places for name in (place.key, place.name, place.alias_name)]
        for subject, name in self._printed_names.items():
            names += [subject.key, name] if subject.kind in kinds and name else []
        return list(dict.fromkeys(filter(None, names)))

    def explain_mismatch(
        self, raw_name: str, matches: Collection[Subject], kinds: Collection[SubjectKind]
    ) -> tuple[str, str]:
        """Return an error message and a hint for `raw_name`, which has no match or several."""
        if matches:
            return self._explain_ambiguity(raw_name, list(dict.fromkeys(matches)))
        *first_kinds, last_kind = kinds
        message = f'there is no {", ".join(first_kinds)} or {last_kind} called "{raw_name}"'
        if not first_kinds:
            message = f'there is no {last_kind} called "{raw_name}"'
        elif "creature" in kinds:
            message = f'there is no place called "{raw_name}", and nothing else has that name'
        hint = "give a name that the book has"
        if "person" in kinds:
            hint += f", or mark a person of yours with [[@{raw_name.removeprefix('@')}]] in a text"
        return message, suggest_choice(raw_name, self.list_names(kinds), hint)

    def _explain_ambiguity(self, raw_name: str, matches: list[Subject]) -> tuple[str, str]:
        world, keys = self._world, [subject.key for subject in matches]

        def describe_subject(subject: Subject) -> str:
            if subject.kind != "place":
                return f'the {subject.kind} "{subject.key}"'
            coord = world.places[subject.key].hex
            return f'"{subject.key}"' + (f" ({world.grid.label(coord)})" if coord else "")

        message = f'"{raw_name}" may mean {" or ".join(map(describe_subject, matches))}'
        hint = "type the heading of the one that you mean"
        if len({subject.kind for subject in matches}) > 1:
            hint = f'put its kind first, as in "{matches[-1].kind} {matches[-1].key}"'
        elif normalize_without_article(raw_name) in map(normalize_without_article, keys):
            hint = f"give each a heading that is not the other's name, and {hint}"
        return message, hint

    @cached_property
    def _printed_names(self) -> dict[Subject, str]:
        """The printed name of everything but the places."""
        world, campaign = self._world, self._campaign
        people = PERSON_PATTERN.findall("\n".join(self._iterate_texts()))
        names_by_kind: dict[SubjectKind, Collection[str]] = {
            "faction": world.factions,
            "thread": world.threads,
            "person": [" ".join(name.split()) for name in people],
            "feature": [feature.name for feature in world.features],
            "creature": campaign.creatures,
        }
        names = {Subject(kind, name): name for kind, keys in names_by_kind.items() for name in keys}
        names |= {Subject("region", region.key): region.name for region in world.regions}
        names |= {way.subject: way.name for way in world.ways}
        labels = campaign.file.labels
        return names | {Subject("label", key): spec.name or key for key, spec in labels.items()}

    @cached_property
    def _subjects_by_name(self) -> dict[str, list[Subject]]:
        subjects: dict[str, list[Subject]] = {}
        for subject, printed_name in self._printed_names.items():
            for name in set(map(normalize_without_article, (subject.key, printed_name))) - {""}:
                others = subjects.setdefault(name, [])
                if not (subject.kind == "person" and any(o.kind == "person" for o in others)):
                    others.append(subject)
        return subjects

    def _iterate_texts(self) -> Iterator[str]:
        world = self._world.original or self._world
        yield from (text for place in world.places.values() for text in place.list_texts())
        yield from (text for faction in world.factions.values() for text in faction.list_texts())
        yield from (thread.text for thread in world.threads.values())
        yield from (region.text for region in world.regions)
        yield from (hook.text for hook in world.hooks)
        yield from (text for _, text in iterate_authored_texts(self._campaign))
        for day in self._campaign.file.journal:
            names = (name for name in (*day.found, *day.heard) if name.startswith("@"))
            yield from (f"[[{name}]]" for name in names)
