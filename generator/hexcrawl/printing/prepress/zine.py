"""Imposes the booklet for a home printer: two pages on each side of a sheet, in folding order."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from pikepdf import Name, Pdf

from hexcrawl.campaign.model.press import PressOptions, parse_sheet_size
from hexcrawl.printing.prepress.imposition import Imposition, Panel, SheetOptions
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.view.public_model import Look

SHEET_BY_PAPER = {"a5": "A4", "half-letter": "Letter", "a4": "A3", "letter": "Tabloid"}
"""The sheet that folds to each paper size. Pages are never scaled, as text would be too small."""

_HALF_SIZE_PAPER = {"a4": "a5", "letter": "half-letter"}


def split_into_signatures(page_count: int, max_sheets: int) -> list[range]:
    """Return the sheet indexes of each signature: a stack of sheets that is folded together.

    The signatures are as few and as equal as possible, with at most `max_sheets` in each.
    """
    sheet_count = math.ceil(page_count / 4)
    signature_count = math.ceil(sheet_count / max_sheets)
    sizes = [
        sheet_count // signature_count + (index < sheet_count % signature_count)
        for index in range(signature_count)
    ]
    return [range(*ends) for ends in pairwise([0, *accumulate(sizes)])]


def iter_sheet_sides(
    panels: Sequence[Panel], signatures: Sequence[range]
) -> Iterator[tuple[Panel, Panel]]:
    """Yield the left and right page of each sheet's front and then its back, outermost sheet
    first.
    """
    pages = [*panels, *[panels[0]._replace(form=None)] * (-len(panels) % 4)]
    for signature in signatures:
        for depth in range(len(signature)):
            low_index = 4 * signature.start + 2 * depth
            high_index = 4 * signature.stop - 2 * depth - 1
            yield pages[high_index], pages[low_index]
            yield pages[low_index + 1], pages[high_index - 1]


def impose_zine(
    booklet: bytes | Pdf, paper: str, max_sheets: int
) -> tuple[Imposition, list[range]]:
    """Return the imposed zine, ready for `save_pdf`, and its signatures."""
    zine = Imposition(booklet)
    signatures = split_into_signatures(len(zine.panels), max_sheets)
    options = SheetOptions(parse_sheet_size(SHEET_BY_PAPER[paper])[::-1])
    for side in iter_sheet_sides(zine.panels, signatures):
        zine.add_row(side, options)
    zine.replace_pages()
    zine.remove_navigation()
    zine.pdf.Root.ViewerPreferences.Duplex = Name.DuplexFlipShortEdge
    return zine, signatures


def format_folding_instructions(look: Look, signatures: Sequence[range]) -> str:
    if len(signatures) == 1:
        return look.words("press_fold", n=len(signatures[0]))
    spans = (
        "–".join(map(str, sorted({signature.start + 1, signature.stop})))
        for signature in signatures
    )
    return look.words("press_fold_parts", n=len(signatures), parts=", ".join(spans))


def create_zine_files(booklet: bytes | Pdf, look: Look, press: PressOptions) -> PrintOutput:
    """Return `print/zine.pdf`, one-sided files unless `press.duplex`, and printing instructions."""
    zine, signatures = impose_zine(booklet, look.paper, press.stapler)
    files = {"print/zine.pdf": zine.save_pdf("1.7")}
    sheet = f"{SHEET_BY_PAPER[look.paper]} at actual size"
    if press.duplex:
        instructions = (
            f"Print print/zine.pdf on {sheet}, on both sides, flipping on the short edge."
        )
        alternative = "If your printer does one side only, add `duplex: no` to the campaign."
    else:
        files |= _create_simplex_files(zine)
        instructions = (
            f"Print print/zine-fronts.pdf on {sheet}, then zine-backs.pdf on the other side."
        )
        alternative = "If your printer takes the last sheet first, use zine-backs-reversed.pdf."
    if half_size_paper := _HALF_SIZE_PAPER.get(look.paper):
        alternative = (
            "With no printer that large, print gm/booklet.pdf, flipping on the long edge, and "
            f"staple it down the side; or build with --paper {half_size_paper}."
        )
    return PrintOutput(
        files, [f"{instructions} {format_folding_instructions(look, signatures)}", alternative]
    )


def _create_simplex_files(zine: Imposition) -> dict[str, bytes]:
    """Return PDFs of the fronts, the backs and the reversed backs, for a one-sided printer."""
    fronts, backs = zine.sheets[::2], zine.sheets[1::2]
    zine.pdf.Root.ViewerPreferences.Duplex = Name.Simplex
    files = {}
    for name, sheets in {"fronts": fronts, "backs": backs, "backs-reversed": backs[::-1]}.items():
        zine.replace_pages(sheets)
        files[f"print/zine-{name}.pdf"] = zine.save_pdf("1.7")
    return files
