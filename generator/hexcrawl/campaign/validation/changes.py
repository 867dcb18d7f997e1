"""Resolves the states that the journal's changes name."""

from collections.abc import Mapping
from difflib import get_close_matches

from hexcrawl.campaign.model.base import is_none
from hexcrawl.campaign.model.campaign import CampaignFile
from hexcrawl.campaign.model.play import StateSpec
from hexcrawl.campaign.normalization import NameIndex, quote_value
from hexcrawl.campaign.source_map import DiagnosticReporter

_MIN_MISSPELLING_SIMILARITY = 0.85


def index_states(states: Mapping[str, StateSpec]) -> dict[str, StateSpec]:
    """Return `states` by each of their names, including those under `also`."""
    return {word: state for state in states.values() for word in state.also} | dict(states)


def resolve_states(
    file: CampaignFile, states: Mapping[str, StateSpec], report: DiagnosticReporter
) -> None:
    """Set each change's `state` to a key of `states`, to "" for `none`, or leave it as typed.

    A misspelt state is an error, since it would print but have no effect.
    """
    names = NameIndex(states)
    for index, day in enumerate(file.journal):
        for subject, change in day.changes.items():
            path, raw_state = ("journal", index, "changes", subject), change.state
            if not change.model_fields_set and not report.source.is_incomplete(path):
                message = f"this does not say what happened to {quote_value(subject)}"
                report(path, message, "give it a state, such as destroyed, or a new text:")
            if raw_state is None:
                continue
            change.state = "" if is_none(raw_state) else names.find_name(raw_state) or raw_state
            if not change.state or change.state in states:
                continue
            similar = get_close_matches(raw_state.lower(), states, 1, _MIN_MISSPELLING_SIMILARITY)
            if similar:
                hint = f'did you mean "{similar[0]}"? If not, declare it under states:'
                report((*path, "state"), f"there is no state {quote_value(raw_state)}", hint)
