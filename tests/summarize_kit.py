"""Prints the page count, text and link targets of each PDF in a kit, for comparison with `diff`.

Usage: python tests/summarize_kit.py OUTPUT_DIRECTORY
"""

import sys
from pathlib import Path

import pikepdf
import pypdfium2


def get_link_targets(pdf, page):
    """Return the distinct URLs and destination page numbers of the links on `page`."""
    return {
        f"page {pdf.pages.index(link.Dest[0]) + 1} at {link.Dest[3]}"
        if "/Dest" in link
        else str(link.A.URI)
        for link in page.get("/Annots", ())
    }


def print_summary(path, name):
    with pikepdf.open(path) as pdf, pypdfium2.PdfDocument(path) as text_pdf:
        print(f"{name}: {len(pdf.pages)} pages")
        for page, text_page in zip(pdf.pages, text_pdf, strict=True):
            print(f"{name}, page {page.index + 1}: {sorted(get_link_targets(pdf, page))}")
            print(*text_page.get_textpage().get_text_range().splitlines(), sep="\n")


if __name__ == "__main__":
    output_directory = Path(sys.argv[1])
    paths = sorted(output_directory.rglob("*.pdf"))
    if output_directory / "gm" / "booklet.pdf" not in paths:
        sys.exit(f"{output_directory} has no gm/booklet.pdf")
    for path in paths:
        print_summary(path, path.relative_to(output_directory))
