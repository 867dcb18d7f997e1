"""Merges a parsed document over the one that it `extends`, and keeps each value's source span."""

from collections.abc import Iterable

from hexcrawl.campaign.normalization import normalize_spelling
from hexcrawl.campaign.source_map import SourceDocument, SourceMapping, SourceSpan


def pop_key(source: SourceDocument, name: str) -> SourceDocument | None:
    """Remove the top-level key `name`, and return its value. Return None if absent or empty."""
    key = source.data.find_key(name) if isinstance(source.data, SourceMapping) else None
    if key is None:
        return None
    value, span = source.data.pop(key), source.data.spans.pop(key)
    return None if value is None else SourceDocument(value, span)


def merge_documents(sources: Iterable[SourceDocument], root_span: SourceSpan) -> SourceDocument:
    """Return `sources` merged in ascending priority. None of their mappings is modified."""
    merged = SourceMapping()
    for source in sources:
        if not isinstance(source.data, SourceMapping):
            hint = "start each line with a key, a colon and a space"
            raise source.root_span.create_error("this holds no keys", hint)
        _apply_overrides(merged, source.data)
    return SourceDocument(merged, root_span)


def _apply_overrides(base: SourceMapping, overrides: SourceMapping, section: str = "") -> None:
    """Apply `overrides` to `base` in place. Mappings merge, and any other value replaces.

    An empty value changes nothing, except under `costs`, where it means impassable on foot.
    """
    keys = {normalize_spelling(key): key for key in base}
    base.is_incomplete |= overrides.is_incomplete
    for raw_key, value in overrides.items():
        key = keys.get(normalize_spelling(raw_key), raw_key)
        if isinstance(value, SourceMapping):
            child = base[key] if isinstance(base.get(key), SourceMapping) else SourceMapping()
            _apply_overrides(child, value, key)
            base.set_item(key, child, overrides.spans[raw_key])
        elif value is not None or key not in base or section == "costs":
            base.set_item(key, value, overrides.spans[raw_key])
