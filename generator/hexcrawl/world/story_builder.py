"""Adds the factions, threads, holdings and hooks to a world, whether generated or authored."""

from collections.abc import Iterable
from dataclasses import replace

from hexcrawl.campaign.model.stories import AuthoredFactionSpec, AuthoredStorySpec
from hexcrawl.campaign.text_syntax import LINK_PATTERN, normalize_name
from hexcrawl.world.context import GenerationContext
from hexcrawl.world.lock.records import Lock, LockedFaction, LockedThread
from hexcrawl.world.model import ClockStep, Faction, StoryText, Subject, Thread, World
from hexcrawl.world.places.authored_stories import list_holdings
from hexcrawl.world.text.text_rolls import AuthoredTextExpander
from hexcrawl.world.text.text_slots import SlotFiller

_MAX_HOOK_COUNT, _MAX_THREAD_HOOK_COUNT = 3, 2
"""An authored hook counts toward `_MAX_HOOK_COUNT`, but is never left out."""
_UNLINKED_HOOK_DISTANCE = 99
"""The distance in hexes assumed for a hook that links to no place on the map."""


def add_stories(
    context: GenerationContext, world: World, lock: Lock, expander: AuthoredTextExpander
) -> World:
    """Return `world` with the stories of `lock`. The authored ones come first."""
    return _StoryBuilder(context, world, lock, expander).build_world()


class _StoryBuilder:
    def __init__(
        self, context: GenerationContext, world: World, lock: Lock, expander: AuthoredTextExpander
    ) -> None:
        self._campaign, self._world, self._lock = context.campaign, world, lock
        self._expander = expander
        self._slot_filler = SlotFiller.for_world(context.campaign, world)
        self._format_text = self._slot_filler.format_generated_text
        self._start_hex = world.places[world.start].hex if world.start else None
        self._places = dict(world.places)
        self._factions: dict[str, LockedFaction] = {}
        self._threads: dict[str, LockedThread] = {}

    def build_world(self) -> World:
        file = self._campaign.file
        for (section, name), spec in file.iterate_stories():
            if name in self._lock.stories:
                self._add_authored_story(section, name, spec)
        for name, faction in self._lock.factions.items():
            holdings = {
                key: text
                for key, text in faction.holdings.items()
                if key in self._places and self._places[key].accepts_ties
            }
            self._factions[name] = replace(faction, holdings=holdings)
            self._add_holdings(Subject("faction", name), faction.seat, holdings.items())
        self._threads |= self._lock.threads
        return replace(
            self._world,
            places=self._places,
            factions={name: self._build_faction(name, f) for name, f in self._factions.items()},
            threads={name: self._build_thread(name, t) for name, t in self._threads.items()},
            hooks=self._build_hooks(),
        )

    def _add_authored_story(self, section: str, name: str, spec: AuthoredStorySpec) -> None:
        """Add the story in the form of a generated one, with its rolls expanded."""
        record, translations = self._lock.stories[name], self._campaign.translations

        def expand_text(field: str, text: str) -> str:
            text = self._expander.expand_text(f"story {name}", field, text)
            return self._slot_filler.fill_link_slots(text, name=name)

        seat = next(iter(record.places), "")
        holding_specs = zip(
            record.holdings, list_holdings(translations, section, spec), strict=True
        )
        holdings = [
            (key, expand_text(f"holding {number}", holding.text))
            for number, (key, holding) in enumerate(holding_specs, 1)
            if key
        ]
        text, hook = expand_text("text", spec.text), expand_text("hook", spec.hook)
        if not isinstance(spec, AuthoredFactionSpec):
            self._threads[name] = LockedThread(text, hook, record.id)
            self._add_holdings(Subject("thread", name), seat, holdings)
            return
        self._factions[name] = LockedFaction(
            seat=seat,
            text=text,
            goal=expand_text("goal", spec.goal),
            feud=expand_text("feud", spec.feud),
            clock=tuple(
                expand_text(f"step {n}", step.text) for n, step in enumerate(spec.clock, 1)
            ),
            hook=hook,
            rival=record.rival,
            holdings=dict(holdings),
            id=record.id,
            start_day=record.start_day,
        )
        seat_holding = [] if spec.seat else [(seat, translations("factions_seat"))]
        self._add_holdings(Subject("faction", name), seat, [*seat_holding, *holdings])

    def _add_holdings(self, story: Subject, seat: str, holdings: Iterable[tuple[str, str]]) -> None:
        """`holdings` has the key of each place, and the sentence to add to it."""
        for key, text in holdings:
            place = self._places[key]
            rival = self._factions[story.key].rival if story.kind == "faction" else ""
            sentence = self._format_text(text, place.hex, seat=seat, here=key, rival=rival)
            self._places[key] = replace(place, asides=(*place.asides, StoryText(story, sentence)))

    def _build_faction(self, name: str, faction: LockedFaction) -> Faction:
        def format_field(text: str) -> str:
            seat_hex = self._places[faction.seat].hex
            return self._format_text(text, seat_hex, seat=faction.seat, rival=faction.rival)

        rival = faction.rival if faction.rival in self._factions else None
        spec = self._campaign.file.factions.get(name)
        days = [step.day for step in spec.clock] if spec else [None] * len(faction.clock)
        return Faction(
            name=name,
            text=format_field(faction.text),
            goal=format_field(faction.goal),
            feud=format_field(faction.feud) if rival else "",
            clock=tuple(map(ClockStep, map(format_field, faction.clock), days, strict=True)),
            seat=faction.seat,
            rival=rival,
            holdings=tuple(faction.holdings),
            id=faction.id,
            generated=spec is None,
            start_day=faction.start_day,
        )

    def _build_thread(self, name: str, thread: LockedThread) -> Thread:
        record = self._lock.stories.get(name)
        generated_keys = (key for key, place in self._lock.places.items() if place.story == name)
        keys = record.places if record else tuple(k for k in generated_keys if k in self._places)
        text = self._format_text(thread.text, self._start_hex)
        return Thread(name, text, keys, thread.id, generated=record is None)

    def _build_hooks(self) -> tuple[StoryText, ...]:
        """Return the authored hooks; then the nearest of threads, and of factions; then rumours."""
        world, start_hex = self._world, self._start_hex
        hexes = {normalize_name(key): place.hex for key, place in world.places.items()}

        def compute_distance(hook: StoryText) -> int:
            links = LINK_PATTERN.finditer(hook.text)
            targets = (hexes.get(normalize_name(link["target"])) for link in links)
            distances = (world.grid.get_distance(start_hex, c) for c in targets if start_hex and c)
            return min(distances, default=_UNLINKED_HOOK_DISTANCE)

        thread_hooks = [
            StoryText(Subject("thread", name), self._format_text(thread.hook, start_hex))
            for name, thread in self._threads.items()
        ]
        faction_hooks = [
            StoryText(Subject("faction", name), self._format_faction_hook(name, faction))
            for name, faction in self._factions.items()
            if faction.hook and ("{rival}" not in faction.hook or faction.rival in self._factions)
        ]
        authored = [
            hook
            for hook in (*thread_hooks, *faction_hooks)
            if hook.text and hook.story.key in self._lock.stories
        ]
        thread_hooks, faction_hooks = (
            sorted(
                (h for h in hooks if h.story.key not in self._lock.stories), key=compute_distance
            )
            for hooks in (thread_hooks, faction_hooks)
        )
        rumours = world.places[world.start].rumours if world.start and self._lock.places else ()
        start = Subject("place", world.start or "")
        generated = [
            *thread_hooks[:_MAX_THREAD_HOOK_COUNT],
            *faction_hooks,
            *(StoryText(start, rumour.text) for rumour in rumours if rumour.is_true),
        ]
        hooks = [*authored, *(hook for hook in generated if hook.text)]
        return tuple(hooks[: max(_MAX_HOOK_COUNT, len(authored))])

    def _format_faction_hook(self, name: str, faction: LockedFaction) -> str:
        """Return the faction's hook, with a link to the faction unless it has one."""
        hook = faction.hook
        if f"[[{name}" not in hook:
            hook = self._campaign.translations("offer", faction=f"[[{name}]]", hook=hook)
        return self._format_text(hook, self._start_hex, seat=faction.seat, rival=faction.rival)
