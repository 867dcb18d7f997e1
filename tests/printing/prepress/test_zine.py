import re
from dataclasses import replace

import pypdfium2
import pytest

from helpers.booklets import open_pdf
from helpers.prepress import (
    create_numbered_pdf,
    extract_half_texts,
    get_page_box,
    read_folded_order,
)
from hexcrawl.campaign.model.press import PressOptions
from hexcrawl.printing.geometry import MM
from hexcrawl.printing.prepress.zine import create_zine_files, split_into_signatures


def list_page_labels(page_count):
    return [str(number) for number in range(1, page_count + 1)]


def parse_signature_sizes(report):
    """Return the sheet count of each signature, from the folding instructions in `report`."""
    if listed := re.search(r"\(sheets (.*?)\)", report):
        spans = [list(map(int, span.split("–"))) for span in listed[1].split(", ")]
        return [span[-1] - span[0] + 1 for span in spans]
    stack = re.search(r"stack of (\d+)", report)
    return [int(stack[1]) if stack else 1]


@pytest.mark.parametrize(
    ("page_count", "stapler"), [(4, 16), (8, 16), (64, 16), (68, 16), (140, 16), (12, 2), (12, 1)]
)
def test_folding_as_the_report_says_gives_the_pages_in_order(gm_view, page_count, stapler):
    output = create_zine_files(
        create_numbered_pdf(page_count), gm_view.look, PressOptions(stapler=stapler)
    )
    signature_sizes = parse_signature_sizes(output.report[0])
    assert max(signature_sizes) <= stapler
    assert read_folded_order(
        extract_half_texts(output.files["print/zine.pdf"]), signature_sizes
    ) == list_page_labels(page_count)
    assert "short edge" in output.report[0]


def test_signatures_are_few_and_even():
    assert [len(signature) for signature in split_into_signatures(64, 16)] == [16]
    assert [len(signature) for signature in split_into_signatures(68, 16)] == [9, 8]
    assert [len(signature) for signature in split_into_signatures(136, 16)] == [12, 11, 11]


@pytest.mark.parametrize("last_first", [False, True])
def test_a_printer_with_no_duplex_gives_the_same_book(gm_view, last_first):
    output = create_zine_files(
        create_numbered_pdf(28), gm_view.look, PressOptions(duplex=False, stapler=4)
    )
    stack = [[front] for front in extract_half_texts(output.files["print/zine-fronts.pdf"])]
    backs = extract_half_texts(output.files[f"print/zine-backs{'-reversed' * last_first}.pdf"])
    for sheet, back in zip(stack[::-1] if last_first else stack, backs, strict=True):
        sheet.append(back)
    sides = [side for sheet in stack for side in sheet]
    assert read_folded_order(sides, parse_signature_sizes(output.report[0])) == list_page_labels(28)


@pytest.mark.parametrize(
    ("paper", "sheet", "name"),
    [
        ("a5", (297 * MM, 210 * MM), "A4"),
        ("half-letter", (792, 612), "Letter"),
        ("a4", (420 * MM, 297 * MM), "A3"),
        ("letter", (1224, 792), "Tabloid"),
    ],
)
def test_pages_keep_their_size_and_meet_at_the_fold(gm_view, paper, sheet, name):
    booklet = create_numbered_pdf(4, paper)
    output = create_zine_files(booklet, replace(gm_view.look, paper=paper), PressOptions())
    zine = output.files["print/zine.pdf"]
    pdf = open_pdf(zine)
    assert get_page_box(pdf.pages[0], "MediaBox") == pytest.approx([0, 0, *sheet], abs=0.01)
    assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
    original_box = pypdfium2.PdfDocument(booklet)[0].get_textpage().get_charbox(0)
    text = pypdfium2.PdfDocument(zine)[0].get_textpage()
    left, bottom, right, top = text.get_charbox(text.count_chars() - 1)
    assert (left - sheet[0] / 2, bottom, right - sheet[0] / 2, top) == pytest.approx(
        original_box, abs=0.1
    )
    assert f"on {name} " in output.report[0]
    assert ("gm/booklet.pdf" in output.report[1]) == (paper in ("a4", "letter"))
