"""Computes the booklet's padded page count, and reports the number of pages in each section."""

import math
from collections import Counter
from collections.abc import Sequence

from hexcrawl.printing.typesetting.pagination import LayoutPage
from hexcrawl.view.gm_model import GmView

_OPTIONAL_SECTIONS = ("sheets", "index", "journal", "creatures", "reserve", "tables", "rules")
"""The sections that the report suggests omitting from a book that is too long, in that order."""


def _round_up(page_count: int, multiple: int) -> int:
    return math.ceil(page_count / multiple) * multiple


def get_padded_page_count(page_count: int, requested_count: int | None, multiple: int) -> int:
    """Return the larger of `page_count` and `requested_count`, rounded up to `multiple`."""
    return _round_up(max(page_count, requested_count or 0), multiple)


def _count_pages_by_section(pages: Sequence[LayoutPage]) -> dict[str, float]:
    """Return each section's page count. Sections that share a page divide it by their areas."""
    section_page_counts: dict[str, float] = {}
    for page in pages:
        areas: Counter[str] = Counter()
        for fragment in page.fragments:
            name = fragment.section.name.removeprefix("travel-").split("-")[0]
            name = {"back": "cover", "chapter": "chapters"}.get(name, name)
            areas[name] += (
                round(fragment.height * (fragment.block.rect[2] - fragment.block.rect[0])) + 1
            )
        for name, area in areas.items():
            section_page_counts[name] = section_page_counts.get(name, 0) + area / areas.total()
    return section_page_counts


def _format_half_pages(page_count: float) -> str:
    """Format `page_count` to the nearest half page, such as `2½`, with a minimum of `½`."""
    return f"{max(1, round(page_count * 2)) / 2:g}".replace(".5", "½").removeprefix("0")


def format_page_count_report(
    gm_view: GmView, pages: Sequence[LayoutPage], padding: Sequence[LayoutPage], multiple: int
) -> list[str]:
    """Return report lines with each section's page count, and any difference from `pages:`.

    `padding` is the subset of `pages` that was added as padding.
    """
    section_page_counts = _count_pages_by_section(
        [page for page in pages if not any(page is padding_page for padding_page in padding)]
    )
    summaries = [
        f"{name} {_format_half_pages(count)}" for name, count in section_page_counts.items()
    ]
    summaries += [f"padding {len(padding)}"] * bool(padding)
    report = [f"The booklet has {len(pages)} pages: {', '.join(summaries)}."]
    if requested_count := gm_view.book.pages:
        excess_count = len(pages) - len(padding) - requested_count
        if excess_count > 0:
            suggestions = _suggest_reductions(
                gm_view, section_page_counts, excess_count, len(pages)
            )
            report.append(
                f"Without padding, that is {excess_count} over `pages: {requested_count}`. "
                f"To fit, {'; or '.join(suggestions)}."
            )
        elif len(pages) != requested_count:
            report.append(f"`pages: {requested_count}` was rounded up to a multiple of {multiple}.")
    return report


def _suggest_reductions(
    gm_view: GmView, section_page_counts: dict[str, float], excess_count: int, page_count: int
) -> list[str]:
    """Return the changes to the campaign that would each remove an excess of `excess_count`
    pages.
    """
    suggestions, dropped, pages_saved = [], [], 0.0
    for name in _OPTIONAL_SECTIONS:
        if name in section_page_counts and pages_saved < excess_count:
            dropped.append(name)
            pages_saved += section_page_counts[name]
    if pages_saved >= excess_count:
        suggestions.append(f"leave {', '.join(dropped)} out of `sections`")
    if section_page_counts.get("key", 0) > excess_count:
        hex_reduction = math.ceil(len(gm_view.key) * excess_count / section_page_counts["key"])
        suggestions.append(
            f"key about {hex_reduction} fewer of the {len(gm_view.key)} hexes "
            "(`density` or `map.size`)"
        )
    if any(entry.plan_path for entries in gm_view.key.values() for entry in entries):
        suggestions.append("print fewer plans (`sites: major` or `sites: none`)")
    if larger_paper := {"a5": "a4", "half-letter": "letter"}.get(gm_view.look.paper):
        suggestions.append(f"use `paper: {larger_paper}`, which takes about half as many pages")
    return [*suggestions, f"ask for `pages: {page_count}`"]
