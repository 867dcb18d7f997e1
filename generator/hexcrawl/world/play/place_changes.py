"""Applies a sequence of changes to one place, and records what the place was."""

from collections.abc import Iterable
from dataclasses import replace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.model.play import ChangeSpec, StateSpec
from hexcrawl.translations import capitalise_first
from hexcrawl.world.campaign_queries import has_any_tag
from hexcrawl.world.lock.site_records import transform_room_texts
from hexcrawl.world.model import Change, HistoryEntry, Place, Status
from hexcrawl.world.sites.part_changes import apply_part_changes, describe_part_changes
from hexcrawl.world.text.sentences import append_sentence, split_sentences

_MAX_RECORDED_SENTENCES = 2
_UNDECLARED_STATE = StateSpec()


def get_state(campaign: Campaign, state: str | None) -> StateSpec:
    return campaign.states.get(state or "", _UNDECLARED_STATE)


def advance_status(campaign: Campaign, status: Status, spec: ChangeSpec) -> Status:
    """Return `status` after `spec`.

    A thing that has ended stays so until a state restores it, or a state comes with a new text.
    """
    if spec.state is None:
        return status
    state = get_state(campaign, spec.state)
    is_revived = not spec.state or state.restores or spec.text is not None
    has_ended = state.ends or (status.has_ended and not is_revived)
    return replace(status, state=spec.state, has_ended=has_ended)


def describe_state(campaign: Campaign, state: str | None) -> str:
    """Return a new `state` as a sentence. None gives "", and "" means that a state is over."""
    if state is None:
        return ""
    return capitalise_first(state or campaign.translations("change_no_state")) + "."


def join_sentences(sentences: Iterable[str | None]) -> str:
    """Return those of `sentences` that are not empty, as one paragraph."""
    text = ""
    for sentence in filter(None, sentences):
        text = append_sentence(text, " ".join(sentence.split()))
    return text


def apply_place_changes(campaign: Campaign, place: Place, changes: Iterable[Change]) -> Place:
    """Return `place` as it is after `changes`, with an entry in its history for each."""
    before_end = place
    for change in changes:
        spec, previous = change.spec, place
        state, status = (
            get_state(campaign, spec.state),
            advance_status(campaign, place.status, spec),
        )
        if state.ends:
            before_end = before_end if previous.status.has_ended else previous
            place = _vacate_place(campaign, place, state)
        elif previous.status.has_ended and not status.has_ended:
            place = before_end if spec.text is None else replace(place, kind=before_end.kind)
        texts = {field: getattr(spec, field) for field in ("text", "hidden", "secret", "wants")}
        place = replace(
            place,
            kind=spec.kind or place.kind,
            people=place.people if spec.people is None else tuple(spec.people),
            **{field: text for field, text in texts.items() if text is not None},
        )
        place = apply_part_changes(place, spec)
        if spec.rumour is not None or spec.state is not None:
            news = state.rumour or ("" if status.has_ended else None)
            place = replace(place, news=news if spec.rumour is None else spec.rumour)
        entry = HistoryEntry(change.day, _describe_change(campaign, spec, previous, place))
        history = (*status.history, entry) if entry.text else status.history
        place = replace(place, status=replace(status, history=history))
    return place


def _vacate_place(campaign: Campaign, place: Place, state: StateSpec) -> Place:
    """Return `place` without the texts that depend on those who were there."""
    is_lived_in = has_any_tag(campaign, place.kind, ["lived-in"])
    has_plan = any(room.exits for room in place.rooms)
    kept_rooms = [room for room in place.rooms if room.name or has_plan]
    return replace(
        place,
        kind=state.kind if state.kind and is_lived_in else place.kind,
        text=state.text or place.text,
        hidden="",
        secret="",
        wants="",
        people=(),
        rumours=(),
        asides=(),
        rooms=transform_room_texts(kept_rooms, lambda _: ""),
        buildings=tuple(replace(b, text="", secret="") for b in place.buildings),
    )


def _describe_change(campaign: Campaign, spec: ChangeSpec, before: Place, after: Place) -> str:
    translations, sentences = (
        campaign.translations,
        [
            describe_state(campaign, spec.state),
            spec.gm_note,
            describe_part_changes(campaign, after, spec),
        ],
    )
    if before.status.has_ended and before.text == get_state(campaign, before.status.state).text:
        return join_sentences(sentences)
    old_text = " ".join(split_sentences(before.text.strip())[:_MAX_RECORDED_SENTENCES])
    old_parts = [
        f"{before.kind}." if before.kind != after.kind else "",
        old_text if before.text != after.text else "",
    ]
    if any(old_parts):
        sentences.append(translations("change_was", text=join_sentences(old_parts)))
    if before.secret and get_state(campaign, spec.state).ends:
        sentences.append(translations("change_secret_was", text=before.secret))
    return join_sentences(sentences)
