"""Builds the documents of a kit, and the packet for one game session."""

from collections.abc import Collection
from contextlib import suppress
from io import BytesIO

from pikepdf import Pdf

from hexcrawl.grid import Hex
from hexcrawl.printing.book import front_matter
from hexcrawl.printing.book.booklet import Booklet, BookletDraft
from hexcrawl.printing.book.packet import build_packet_sections
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import PAPERS, get_loose_sheet
from hexcrawl.printing.handouts import start_handouts
from hexcrawl.printing.player_plans import render_player_plan_files
from hexcrawl.printing.prepress.editions import PrintJob
from hexcrawl.printing.prepress.print_jobs import run_print_jobs
from hexcrawl.printing.print_options import PrintOptions, PrintOutput
from hexcrawl.printing.travel.screen import build_screen_sections
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.weasyprint_adapter.errors import LibraryLoadError
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import PlayerView

_LANDSCAPE_RATIO = 1.15
"""Ratio of grid columns to rows above which the map sheet is landscape."""


def _start_screen(scheduler: JobScheduler, gm_view: GmView) -> Leaflet:
    geometry = get_loose_sheet(gm_view.look.paper).swap_orientation()
    title = gm_view.look.words("book_screen", title=gm_view.look.title)
    return Leaflet(
        DocumentBuilder(scheduler, gm_view.look, geometry),
        build_screen_sections(gm_view, geometry),
        title,
    )


def _start_map(scheduler: JobScheduler, gm_view: GmView) -> Leaflet:
    geometry, grid = get_loose_sheet(gm_view.look.paper), gm_view.map.grid
    geometry = (
        geometry.swap_orientation() if grid.columns > grid.rows * _LANDSCAPE_RATIO else geometry
    )
    sections = [front_matter.build_map_section(gm_view, geometry, {})]
    return Leaflet(DocumentBuilder(scheduler, gm_view.look, geometry), sections, gm_view.look.title)


def _start_leaflets(
    scheduler: JobScheduler, gm_view: GmView, player_view: PlayerView
) -> dict[str, Leaflet]:
    """Submit the render jobs of the map, handouts and screen. Return them by output path."""
    return _index_leaflets(
        _start_map(scheduler, gm_view),
        start_handouts(scheduler, player_view),
        _start_screen(scheduler, gm_view),
    )


def _index_leaflets(gm_map: Leaflet, handouts: Leaflet, screen: Leaflet) -> dict[str, Leaflet]:
    """Return the leaflets by output path."""
    return {"gm/map.pdf": gm_map, "players/handouts.pdf": handouts, "gm/screen.pdf": screen}


class KitBuilder:
    """Builds the documents of a kit. The constructor submits the first render jobs.

    Workers take jobs in submission order, so each leaflet is submitted just before a step that
    would otherwise leave them idle.
    """

    def __init__(self, scheduler: JobScheduler, gm_view: GmView, player_view: PlayerView) -> None:
        self._scheduler, self._gm_view, self._player_view = scheduler, gm_view, player_view
        edition = Edition(PAPERS[gm_view.look.paper])
        self._booklet = Booklet(scheduler, gm_view, edition, for_browser=True)
        self._screen = _start_screen(scheduler, gm_view)
        self._draft: BookletDraft | None = None

    def submit_contents_and_index(self) -> None:
        """Wait for the booklet's first layout, and submit the jobs that need its page numbers."""
        with suppress(LibraryLoadError):  # `collect_documents` reports it.
            self._draft = self._booklet.lay_out_draft()

    def collect_documents(self, options: PrintOptions, print_job: PrintJob) -> PrintOutput:
        """Return all documents, or only the HTML booklet if WeasyPrint fails to load."""
        files = {"gm/booklet.html": self._booklet.render_html().encode()}
        files |= self._booklet.render_plan_files() | render_player_plan_files(self._player_view)
        try:
            output = self._collect_pdfs(options, print_job)
        except LibraryLoadError as error:
            return PrintOutput(files, [str(error)])
        return PrintOutput(files | output.files, output.report)

    def _collect_pdfs(self, options: PrintOptions, print_job: PrintJob) -> PrintOutput:
        scheduler, gm_view, booklet = self._scheduler, self._gm_view, self._booklet
        gm_map = _start_map(scheduler, gm_view)
        layout = booklet.lay_out_pages(self._draft or booklet.lay_out_draft())
        handouts = start_handouts(scheduler, self._player_view)
        finished = booklet.assemble_pdf(layout)
        leaflets = _index_leaflets(gm_map, handouts, self._screen)
        for leaflet in leaflets.values():
            leaflet.lay_out_pages()
        output = PrintOutput({"gm/booklet.pdf": finished.pdf}, finished.report)
        for job_output in run_print_jobs(
            scheduler, gm_view, finished, options, print_job, _start_leaflets
        ):
            output.files |= job_output.files
            output.report += job_output.report
        output.files |= {path: leaflet.finish_pdf() for path, leaflet in leaflets.items()}
        return output


def print_packet(gm_view: GmView, hexes: Collection[Hex], options: PrintOptions) -> PrintOutput:
    """Return `gm/tonight.pdf`: the key entries of `hexes` and related content, then the screen."""
    geometry = get_loose_sheet(gm_view.look.paper)
    sections, targets = build_packet_sections(gm_view, geometry, hexes)
    title = f"{gm_view.look.title}: {sections[0].title}"
    try:
        with JobScheduler(options.cache_directory) as scheduler:
            packet_leaflet = Leaflet(
                DocumentBuilder(scheduler, gm_view.look, geometry, targets), sections, title
            )
            screen_leaflet = _start_screen(scheduler, gm_view)
            pdf = Pdf.open(BytesIO(packet_leaflet.finish_pdf()))
            screen_pdf = Pdf.open(BytesIO(screen_leaflet.finish_pdf()))
    except LibraryLoadError as error:
        return PrintOutput({}, [str(error)])
    pdf.pages.extend(screen_pdf.pages)
    buffer, page_count = BytesIO(), len(pdf.pages)
    pdf.save(buffer, deterministic_id=True)
    duplex_count = (page_count + 1) // 2
    report = f"Tonight's packet is {page_count} sheets, or {duplex_count} printed on both sides."
    return PrintOutput({"gm/tonight.pdf": buffer.getvalue()}, [report])
