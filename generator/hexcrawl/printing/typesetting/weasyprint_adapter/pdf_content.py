"""Reads the form XObjects of a galley's blocks, and the lines of text in them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pikepdf import Name, Object, Page, parse_content_stream, unparse_content_stream

from hexcrawl.printing.typesetting.weasyprint_adapter.page_data import POINTS_PER_PIXEL

POINTS_PER_FORM_UNIT = POINTS_PER_PIXEL
"""A block's form is in the galley's coordinates: CSS pixels, right and down from its top left."""

_POSITIONING_OPERATORS = "q Q cm Tf Tm TJ"


class TextRun(NamedTuple):
    """One `TJ` instruction. Lengths are in points."""

    instruction_index: int
    x: float
    baseline: float
    font_size: float
    font_name: Name
    text_array: Object
    """The array of strings and kerning values."""


def get_block_forms(page: Page) -> list[Object]:
    """Return the transparency groups that `page` draws, in order: one for each block."""
    instructions = parse_content_stream(page, "Do")
    xobjects = (
        page.Resources.XObject[str(instruction.operands[0])] for instruction in instructions
    )
    return [xobject for xobject in xobjects if Name.Group in xobject]


def get_text_runs(form: Object) -> list[TextRun]:
    return list(_find_text_runs(parse_content_stream(form, _POSITIONING_OPERATORS)))


def get_text_lines(form: Object) -> list[tuple[float, float]]:
    """Return the baseline and largest font size of each line in `form`, from the top down."""
    sizes: dict[float, float] = {}
    for run in get_text_runs(form):
        baseline = round(run.baseline, 1)
        sizes[baseline] = max(run.font_size, sizes.get(baseline, 0))
    return sorted(sizes.items())


def crop_text(form: Object, top: float, bottom: float) -> bytes:
    """Return the content of `form` without the lines whose baselines are outside `top` to `bottom`.

    Clipping alone would leave that text to be found by a search.
    """
    instructions = parse_content_stream(form)
    runs = _find_text_runs(instructions)
    removed = {run.instruction_index for run in runs if not top < run.baseline <= bottom}
    return unparse_content_stream([i for n, i in enumerate(instructions) if n not in removed])


def _find_text_runs(instructions: Sequence[Any]) -> Iterator[TextRun]:
    """Text under a transformation, such as that of an SVG image, is in no line and is skipped."""
    x = baseline = font_size = 0.0
    font_name, is_transformed = Name.Unset, [False]
    for index, instruction in enumerate(instructions):
        match str(instruction.operator):
            case "TJ" if not is_transformed[-1]:
                yield TextRun(index, x, baseline, font_size, font_name, instruction.operands[0])
            case "Tm":
                x, baseline = (float(instruction.operands[n]) * POINTS_PER_PIXEL for n in (4, 5))
            case "Tf":
                font_name, size = instruction.operands
                font_size = float(size) * POINTS_PER_PIXEL
            case "q":
                is_transformed.append(is_transformed[-1])
            case "Q":
                is_transformed.pop()
            case "cm":
                is_transformed[-1] = True
