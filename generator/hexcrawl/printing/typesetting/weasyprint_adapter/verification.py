"""Checks that the PDF of a galley has the blocks that its layout reported."""

from io import BytesIO

from pikepdf import Pdf

from hexcrawl.printing.typesetting.render_result import RenderResult
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import BlockMismatchError
from hexcrawl.printing.typesetting.weasyprint_adapter.pdf_content import (
    get_block_forms,
    get_text_lines,
)

_HINT = "keep each top-level element a plain block, and put no opacity on `html` or `body`"


def verify_galley(result: RenderResult, check_positions: bool) -> None:
    """Raise `BlockMismatchError` unless `result.pdf` has one form for each of `result.blocks`.

    With `check_positions`, the first, middle and last forms must also have their text inside their
    blocks. An author's style sheet may move text outside a block on purpose.
    """
    with Pdf.open(BytesIO(result.pdf)) as pdf:
        forms = [form for page in pdf.pages for form in get_block_forms(page)]
        if len(forms) != len(result.blocks):
            message = f"{len(result.blocks)} blocks were laid out, but {len(forms)} were drawn"
            raise BlockMismatchError(message, _HINT)
        for index in {0, len(forms) // 2, len(forms) - 1} if check_positions and forms else ():
            _, top, _, bottom = result.blocks[index].rect
            lines = get_text_lines(forms[index])
            if lines and not any(top <= baseline <= bottom for baseline, _ in lines):
                raise BlockMismatchError(f"the text of block {index + 1} is outside it", _HINT)
