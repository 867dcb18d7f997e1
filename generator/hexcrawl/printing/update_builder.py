"""Builds the two documents of `hexcrawl update`."""

from pathlib import Path

from hexcrawl.printing.book.booklet import Booklet
from hexcrawl.printing.book.gm_update import build_gm_update_sections, read_bookmark_pages
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import PAPERS, get_loose_sheet
from hexcrawl.printing.player_plans import render_player_plan_files
from hexcrawl.printing.player_update import start_player_update
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import LibraryLoadError
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import PlayerView

type Views = tuple[GmView, PlayerView]


def print_updates(
    before: Views, after: Views, since: str, booklet_pdf: bytes | None, cache_directory: Path
) -> PrintOutput:
    """Return `players/update.pdf` and `gm/update.pdf`. `since` labels the last day of `before`.

    Page numbers are those of `booklet_pdf` or, without one, of the booklet of `before`.
    """
    (old_view, old_player_view), (gm_view, player_view) = before, after
    look, geometry = gm_view.look, get_loose_sheet(gm_view.look.paper)
    try:
        with JobScheduler(cache_directory) as scheduler:
            sheet = start_player_update(scheduler, old_player_view, player_view, since)
            pages = _find_booklet_pages(scheduler, old_view, booklet_pdf)
            sections, targets = build_gm_update_sections(old_view, gm_view, geometry, since, pages)
            title = f"{look.title}: {look.words('book_since', day=since)}"
            entries = Leaflet(DocumentBuilder(scheduler, look, geometry, targets), sections, title)
            page_counts = [len(leaflet.lay_out_pages()[0]) for leaflet in (sheet, entries)]
            files = {
                "players/update.pdf": sheet.finish_pdf(),
                "gm/update.pdf": entries.finish_pdf(),
            }
    except LibraryLoadError as error:
        return PrintOutput({}, [str(error)])
    files |= render_player_plan_files(player_view)
    report = "Pages in the update: {} for the players, and {} for the GM.".format(*page_counts)
    return PrintOutput(files, [report])


def _find_booklet_pages(
    scheduler: JobScheduler, gm_view: GmView, booklet_pdf: bytes | None
) -> dict[str, int]:
    if booklet_pdf:
        return read_bookmark_pages(booklet_pdf)
    booklet = Booklet(scheduler, gm_view, Edition(PAPERS[gm_view.look.paper]))
    return read_bookmark_pages(booklet.finish_pdf().pdf)
