"""Joins a booklet's facing pages into spreads, and preserves its links and bookmarks."""

from collections.abc import Iterable

from pikepdf import Array, Name, Object, OutlineItem

from hexcrawl.printing.prepress.imposition import Imposition, SheetOptions

_SheetsByPage = dict[tuple[int, int], Object]
"""The sheet that contains each original page, by the page's object and generation numbers."""


def create_spreads_pdf(booklet: bytes) -> bytes:
    """Return the PDF `booklet` as spreads. The first page is alone, as a recto."""
    book = Imposition(booklet)
    page_count = len(book.pages)
    sheets_by_page: _SheetsByPage = {}
    for first in range(-1, page_count, 2):
        facing = [index for index in (first, first + 1) if 0 <= index < page_count]
        sheet = book.add_row([book.panels[index] for index in facing], SheetOptions())
        sheet.Annots = Array()
        for position, page_index in enumerate(facing):
            page, shift = book.pages[page_index].obj, position * book.panels[page_index].width
            sheets_by_page[page.objgen] = sheet.obj
            for link in page.get(Name.Annots, Array()).as_list():
                left, bottom, right, top = map(float, link.Rect.as_list())
                link.Rect = [round(left + shift), bottom, round(right + shift), top]
                sheet.Annots.append(link)
    for sheet in book.sheets:
        for link in sheet.Annots.as_list():
            _redirect_destination(link.get(Name.Dest), sheets_by_page)
    with book.pdf.open_outline() as outline:
        _redirect_bookmarks(outline.root, sheets_by_page)
    book.replace_pages()
    book.pdf.Root.PageLayout = Name.SinglePage
    return book.save_pdf("1.7")


def _redirect_destination(destination: object, sheets_by_page: _SheetsByPage) -> None:
    if isinstance(destination, Array):
        destination[0] = sheets_by_page.get(destination[0].objgen, destination[0])


def _redirect_bookmarks(items: Iterable[OutlineItem], sheets_by_page: _SheetsByPage) -> None:
    for item in items:
        _redirect_destination(item.destination, sheets_by_page)
        _redirect_bookmarks(item.children, sheets_by_page)
