"""Creates PDFs for the prepress tests, and inspects imposed sheets."""

from io import BytesIO

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name

from hexcrawl.printing.geometry import PAPERS


def create_numbered_pdf(page_count, paper="a5"):
    """Return a PDF in which each page has only its page number."""
    pdf, size = pikepdf.new(), (PAPERS[paper].width, PAPERS[paper].height)
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    for number in range(1, page_count + 1):
        page = pdf.add_blank_page(page_size=size)
        page.Resources = Dictionary(Font=Dictionary(F=font))
        page.Contents = pdf.make_stream(b"BT /F 10 Tf 100 300 Td (%d) Tj ET" % number)
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"))
    file = BytesIO()
    pdf.save(file)
    return file.getvalue()


def extract_compact_texts(data):
    """Return the text of each page, with whitespace removed."""
    pages = pypdfium2.PdfDocument(data)
    return ["".join(page.get_textpage().get_text_bounded().split()) for page in pages]


def extract_half_texts(data):
    """Return the text of the left half and of the right half of each page."""
    sides = []
    for page in pypdfium2.PdfDocument(data):
        text, (width, height) = page.get_textpage(), page.get_size()
        half_texts = [text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)]
        sides.append(tuple("".join(half.split()) for half in half_texts))
    return sides


def read_folded_order(sides, signature_sizes):
    """Return the half pages in reading order, after each signature is stacked and folded.

    `sides` alternate front and back, with the outermost sheet first. `signature_sizes` are in
    sheets. Sheets flip on the short edge, so the left of a back is behind the right of its front.
    """
    sheets, reading_order = list(zip(sides[::2], sides[1::2], strict=True)), []
    for size in signature_sizes:
        stack, sheets = sheets[:size], sheets[size:]
        for front, back in stack:
            reading_order += [front[1], back[0]]
        for front, back in reversed(stack):
            reading_order += [back[1], front[0]]
    assert not sheets
    return reading_order


def get_page_box(page, name):
    return [float(side) for side in page[f"/{name}"]]


def render_page_image(data, page=0, scale=1):
    return pypdfium2.PdfDocument(data)[page].render(scale=scale).to_pil().convert("RGB")
