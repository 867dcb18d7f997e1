"""Writes and edits a user's YAML with ruamel.yaml, keeping its comments, order and layout.

Loading and dumping a whole file would normalize its indentation, line lengths and line endings.
So an edit formats only the new node, splices it into the source text, and parses the result again.
The library locates nodes, and quotes and escapes values. Block structure and the commonest scalars
are formatted here, because emitting every node with the library doubles the time of a large import.

The library and the parser are imported on first use, because `hexcrawl new` needs neither.
"""

import codecs
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import webencodings

from hexcrawl.errors import InputError

if TYPE_CHECKING:
    from ruamel.yaml import YAML

LINE_WIDTH = 100
"""The column at which a `BlockText` or a comment is wrapped."""

_INDENT = 2
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_NORMALIZED_LINE_BREAK = re.compile("[\r\x85\u2028\u2029]")
"""Line breaks that survive parsing only as escapes in a double-quoted scalar."""
_PLAIN_TEXT = re.compile(r"[^\W\d_][^:#]{5,}(?<! )")
"""Text that needs no quotes. Keywords such as `false` have at most five characters."""
_NUMERIC_TEXT = re.compile(r"[0-9.]+")
"""Text such as `0405`, which a schema check in the author's editor would read as a number."""

type YamlValue = (
    str | float | BlockText | Commented | YamlMapping | list[YamlValue] | tuple[str, ...]
)
"""A `str` is written on one line, a `list` in block style, and a `tuple` in flow style."""
type YamlMapping = dict[str, YamlValue]
type RewriteSelector = Callable[[tuple[str, ...], bool], Callable[[str], str]]
"""Takes the keys that lead to a scalar, and whether it is the last of those keys itself."""


@dataclass(frozen=True, slots=True)
class BlockText:
    """Text that is written as a block scalar if it has several lines or exceeds `LINE_WIDTH`."""

    text: str
    escape: Callable[[str], str] = str
    """Applied to the text, and again to each wrapped line, so it must be idempotent."""


@dataclass(frozen=True, slots=True)
class Commented:
    """A mapping's value with comments, which are given without the `#`."""

    value: YamlValue
    inline: str = ""
    """The comment on the key's line."""
    above: Sequence[str] = ()
    """The comment lines above the key."""


class UnsupportedLayoutError(Exception):
    """The edit can't be made without changing other lines or values of the file."""


def format_mapping(mapping: YamlMapping, indent: int = 0) -> str:
    """Return `mapping` as block-style YAML with its keys at column `indent`; "" if it is empty."""
    return "".join(f"{line}\n" for line in _iterate_mapping_lines(mapping, indent))


def format_quoted(text: str) -> str:
    """Return `text` as a double-quoted scalar on one line."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return _emit_inline(_mark_double_quoted(text))


def format_comment(lines: Iterable[str]) -> str:
    return "".join(f"{_format_comment_line(line)}\n" for line in lines)


def wrap_comment(text: str) -> list[str]:
    """Return the lines of `text`, wrapped so that a comment at column 0 fits `LINE_WIDTH`."""
    return _wrap_words(" ".join(text.split()), LINE_WIDTH - len("# "))


def insert_entry(data: bytes, section: str, key: str, value: YamlValue) -> bytes:
    """Insert `key: value` first in the top-level mapping `section` of the YAML file `data`.

    A missing section is appended, and an empty one loses its `{}` or `[]`. Every other byte is
    kept. Raises `UnsupportedLayoutError` unless the result parses as the same data plus the entry.
    """
    text, _ = webencodings.decode(data, "utf-8", errors="strict")
    newline = "\r\n" if "\r\n" in text else "\n"
    expected = _parse_data(data)

    if section_key := expected.find_key(section):
        before, after, indent = _split_after_key(text, expected.spans[section_key].line)
        before += "" if before.endswith("\n") else newline
    else:
        section_key, after, indent = section, "", _INDENT
        before = text if text.endswith("\n") else text + newline
        before += f"{newline}{section}:{newline}"
    entry = format_mapping({key: value}, indent)
    edited_text = before + entry.replace("\n", newline) + after
    edited_data = rewrite_text(data, lambda _: edited_text)

    siblings = expected.get(section_key) or {}
    if not isinstance(siblings, dict):
        raise UnsupportedLayoutError
    expected[section_key] = _parse_data(entry.encode()) | siblings
    if _parse_data(edited_data) != expected:
        raise UnsupportedLayoutError
    return edited_data


def rewrite_text(data: bytes, rewrite: Callable[[str], str]) -> bytes:
    """Return the text file `data` after `rewrite`, in the same encoding."""
    text, encoding = webencodings.decode(data, "utf-8", errors="strict")
    byte_order_mark = next(filter(data.startswith, _BYTE_ORDER_MARKS), b"")
    return byte_order_mark + bytes(webencodings.encode(rewrite(text), encoding))


def rewrite_scalars(data: bytes, select_rewrite: RewriteSelector) -> bytes:
    """Return the valid YAML file `data`, with each key and value passed through its rewrite.

    A scalar keeps its style and line breaks if it can, and is double-quoted otherwise.
    """

    def rewrite_source(text: str) -> str:
        from hexcrawl.campaign.source_map import LINE_END

        line_starts = [0, *(match.end() for match in LINE_END.finditer(text)), len(text)]
        pieces, offset = [], 0
        for event, keys, is_key, is_in_flow in _iterate_scalars(text):
            rewrite = select_rewrite(keys, is_key)
            if (value := rewrite(event.value)) != event.value:
                start, end = (
                    line_starts[m.line] + m.column for m in (event.start_mark, event.end_mark)
                )
                template = "[{}]" if is_in_flow else "{}:" if is_key else "- {}"
                pieces += [
                    text[offset:start],
                    _rewrite_scalar(text[start:end], rewrite, value, template),
                ]
                offset = end
        return "".join([*pieces, text[offset:]])

    return rewrite_text(data, rewrite_source)


def _iterate_scalars(text: str) -> Iterator[tuple[Any, tuple[str, ...], bool, bool]]:
    """Yield each scalar's event, its keys, and whether it is a key and is in a flow collection."""
    import yaml

    collections: list[Any] = []
    keys: list[str | None] = []
    """For each open mapping, the key whose value is being read."""
    for event in yaml.parse(text, yaml.CBaseLoader):
        is_in_mapping = bool(collections) and isinstance(collections[-1], yaml.MappingStartEvent)
        if isinstance(event, yaml.CollectionStartEvent):
            collections.append(event)
            keys.append(None)
        elif isinstance(event, yaml.CollectionEndEvent):
            del collections[-1], keys[-1]
            keys[-1:] = [None] * bool(keys)
        elif isinstance(event, yaml.NodeEvent) and collections:
            is_key = is_in_mapping and keys[-1] is None
            if is_key:
                keys[-1] = getattr(event, "value", "")
            if isinstance(event, yaml.ScalarEvent):
                path = tuple(key for key in keys if key is not None)
                yield event, path, is_key, bool(collections[-1].flow_style)
            if not is_key:
                keys[-1] = None


def _rewrite_scalar(source: str, rewrite: Callable[[str], str], value: str, template: str) -> str:
    """Return a scalar for `value` to replace `source`. `template` has the same kind of context."""
    quote = source[0] if source[0] in "\"'" else ""
    candidate = quote + rewrite(source.removeprefix(quote).removesuffix(quote)) + quote
    with suppress(UnsupportedLayoutError):
        if list(_parse_data(template.format(candidate).encode()) or ()) == [value]:
            return candidate
    trailing_breaks = source[len(source.rstrip()) :]
    return format_quoted(value) + trailing_breaks


def _parse_data(data: bytes) -> Any:
    """Parse `data` as the campaign loader does."""
    from hexcrawl.campaign.yaml_parser import parse_yaml

    try:
        return parse_yaml(data, "").data
    except InputError as error:
        raise UnsupportedLayoutError from error


def _split_after_key(text: str, line_number: int) -> tuple[str, str, int]:
    """Split `text` after the line of a top-level key, removing a `{}` or `[]` from that line.

    Return the two parts, and the column for the keys of its value.
    """
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import YAMLError

    from hexcrawl.campaign.source_map import LINE_END

    line_starts = [0, *(match.end() for match in islice(LINE_END.finditer(text), line_number))]
    start, end = [*line_starts, len(text)][line_number - 1 : line_number + 1]
    # ruamel.yaml's parser is slow, so it reads only the first events from this line on. It also
    # rejects tabs that the loader accepts; a space has the same position.
    parsed = YAML(typ="base", pure=True).parse(text[start:].replace("\t", " "))
    try:
        key, value, first_child = islice(parsed, 3, 6)  # After stream, document and mapping start.
    except (YAMLError, ValueError) as error:
        raise UnsupportedLayoutError from error

    line, indent = text[start:end], key.start_mark.column + _INDENT
    if isinstance(value, events.CollectionStartEvent):
        if isinstance(first_child, events.CollectionEndEvent):
            line = line[: value.start_mark.index].rstrip(" ") + line[first_child.end_mark.index :]
        elif not value.flow_style:
            indent = first_child.start_mark.column
    return text[:start] + line, text[end:], indent


def _iterate_mapping_lines(mapping: YamlMapping, indent: int) -> Iterator[str]:
    margin = " " * indent
    for key, value in mapping.items():
        inline_comment = ""
        if isinstance(value, Commented):
            yield from (margin + _format_comment_line(line) for line in value.above)
            inline_comment = f"  {_format_comment_line(value.inline)}" if value.inline else ""
            value = value.value
        first_line, *other_lines = _format_node(f"{margin}{_format_string(key)}:", value, indent)
        yield first_line + inline_comment
        yield from other_lines


def _format_node(prefix: str, value: YamlValue, indent: int) -> list[str]:
    """Return the lines of `value`. The first starts with `prefix`, a `key:` or `-` at `indent`."""
    child_indent = indent + _INDENT
    match value:
        case str():
            return [f"{prefix} {_format_string(value)}"]
        case BlockText():
            return _format_block_text(prefix, value, child_indent)
        case dict() if value:
            first_line, *lines = _iterate_mapping_lines(value, child_indent)
            if prefix.endswith("-") and not first_line.lstrip().startswith("#"):
                return [f"{prefix} {first_line.lstrip()}", *lines]
            return [prefix, first_line, *lines]
        case list() if value:
            dash = " " * child_indent + "-"
            nodes = (_format_node(dash, item, child_indent) for item in value)
            return [prefix, *chain.from_iterable(nodes)]
        case tuple():
            return [f"{prefix} {_format_flow_sequence(value)}"]
    return [f"{prefix} {_emit_inline(value)}"]


def _format_block_text(prefix: str, value: BlockText, indent: int) -> list[str]:
    """Use the literal style for several lines, and the folded style for one long line."""
    text, margin = value.escape(value.text), " " * indent
    body = text.removesuffix("\n")
    if "\n" in text and body and body == body.strip() and not _NORMALIZED_LINE_BREAK.search(text):
        header = "|-" if body == text else "|"
        return [f"{prefix} {header}", *(margin + line if line else "" for line in body.split("\n"))]
    fits_line = len(f'{prefix} "{text}"') <= LINE_WIDTH
    if fits_line or not text or " ".join(text.split()) != text:  # Only single spaces can fold.
        return [f"{prefix} {_format_string(text)}"]
    lines = _wrap_words(text, LINE_WIDTH - indent)
    return [f"{prefix} >-", *(margin + value.escape(line) for line in lines)]


@lru_cache(maxsize=1024)
def _format_string(text: str) -> str:
    """Return `text` as a scalar on one line. The commonest forms skip the emitter, for speed."""
    if _needs_double_quotes(text):
        return format_quoted(text)
    return text if _PLAIN_TEXT.fullmatch(text) else _emit_inline(text)


def _format_flow_sequence(items: tuple[str, ...]) -> str:
    from ruamel.yaml.comments import CommentedSeq

    sequence = CommentedSeq(
        _mark_double_quoted(item) if _needs_double_quotes(item) else item for item in items
    )
    sequence.fa.set_flow_style()
    return _emit_inline(sequence)


def _needs_double_quotes(text: str) -> bool:
    """Return whether `text` is empty, is numeric, looks like a key, or needs escapes."""
    is_ambiguous = not text or ": " in text or _NUMERIC_TEXT.fullmatch(text) is not None
    return is_ambiguous or not text.isprintable()


def _mark_double_quoted(text: str) -> object:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    return DoubleQuotedScalarString(text)


def _emit_inline(value: object) -> str:
    """Return the library's one-line form of `value`, which is valid as a key or a value."""
    stream = io.StringIO()
    _get_dumper().dump([value], stream)
    return stream.getvalue().partition("\n- ")[2].removesuffix("\n")  # Skips the `%YAML` header.


@cache
def _get_dumper() -> YAML:
    from ruamel.yaml import YAML

    dumper = YAML()
    dumper.version = (1, 1)  # Quotes `no` and `on` too, which are booleans to some tools.
    dumper.width = sys.maxsize
    return dumper


def _format_comment_line(text: str) -> str:
    return f"# {text}".rstrip()


def _wrap_words(text: str, width: int) -> list[str]:
    """Wrap single-spaced `text` without breaking words. `textwrap` is many times slower."""
    return re.findall(rf"(.{{1,{max(1, width)}}}|\S+)(?: |$)", text)
