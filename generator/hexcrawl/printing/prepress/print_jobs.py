"""Creates the print outputs that a build requests: the zine, poster, shop files and download."""

from collections.abc import Callable, Iterator, Mapping

from hexcrawl.printing.book.booklet import FinishedBooklet
from hexcrawl.printing.prepress.editions import PrintJob
from hexcrawl.printing.prepress.zine import create_zine_files
from hexcrawl.printing.print_options import PrintOptions, PrintOutput
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import PlayerView

LooseSheetBuilder = Callable[[JobScheduler, GmView, PlayerView], Mapping[str, Leaflet]]


def run_print_jobs(
    scheduler: JobScheduler,
    gm_view: GmView,
    book: FinishedBooklet,
    options: PrintOptions,
    job: PrintJob,
    build_loose_sheets: LooseSheetBuilder,
) -> Iterator[PrintOutput]:
    """Yield the zine, then each optional output that `options` and `job` request.

    The modules for optional outputs are imported on demand, to keep other builds fast.
    """
    yield create_zine_files(book.open_pdf, gm_view.look, job.settings)
    if options.poster:
        from hexcrawl.printing.prepress.poster import create_poster_files

        yield create_poster_files(gm_view.map, job.settings.poster_hex)
    if job.unplayed_views and job.printer:
        from hexcrawl.printing.prepress.shop_files import create_shop_files

        yield create_shop_files(scheduler, job.unplayed_views[0], job.printer, book.page_count)
    if job.unplayed_views and options.download:
        from hexcrawl.printing.prepress.download import create_download_files

        yield create_download_files(
            scheduler, *job.unplayed_views, build_loose_sheets(scheduler, *job.unplayed_views)
        )
