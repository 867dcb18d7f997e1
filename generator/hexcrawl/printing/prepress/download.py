"""Creates the files under `download/`: an edition for sale, without the party or journal."""

from collections.abc import Mapping
from io import BytesIO

import pypdfium2

from hexcrawl.campaign.model.press import PressOptions
from hexcrawl.maps import render
from hexcrawl.maps.backends.png import render_png
from hexcrawl.maps.backends.svg import render_svg
from hexcrawl.printing.book.booklet import Booklet
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.player_plans import render_player_plan_files
from hexcrawl.printing.prepress.cover import render_covers
from hexcrawl.printing.prepress.editions import apply_ink_style
from hexcrawl.printing.prepress.spreads import create_spreads_pdf
from hexcrawl.printing.prepress.zine import SHEET_BY_PAPER, format_folding_instructions, impose_zine
from hexcrawl.printing.print_options import PrintOutput
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.view.gm_model import GmView
from hexcrawl.view.public_model import PlayerView

_COVER_WIDTH_PIXELS = 1600
"""The width of `cover.png`."""
_REPORT = (
    "The edition for sale is in download/, without your party and journal. Its buyers are GMs: "
    "only download/players/ is free of secrets."
)

_DescribedFiles = dict[str, tuple[bytes, str]]
"""The contents of each file and its description for `read-me.txt`, by path."""


def create_download_files(
    scheduler: JobScheduler,
    gm_view: GmView,
    player_view: PlayerView,
    leaflets: Mapping[str, Leaflet],
) -> PrintOutput:
    """Return the download edition. `leaflets` are the views' loose sheets, by output path."""
    translations, page = gm_view.look.words, PAPERS[gm_view.look.paper]
    editions = {"zine": gm_view}
    if gm_view.look.style != "ink":
        editions["zine-ink"] = apply_ink_style(gm_view)
    booklets = {
        name: Booklet(
            scheduler, view, Edition(page, includes_play_data=False), for_browser=name == "zine"
        )
        for name, view in editions.items()
    }
    map_files = _create_map_files(gm_view, player_view)
    booklet_pdfs = {name: booklet.finish_pdf().pdf for name, booklet in booklets.items()}
    files: _DescribedFiles = {
        "booklet.pdf": (booklet_pdfs["zine"], translations("press_has_pages")),
        "booklet-spreads.pdf": (
            create_spreads_pdf(booklet_pdfs["zine"]),
            translations("press_has_spreads"),
        ),
        "cover.png": (
            _render_cover_png(render_covers(scheduler, gm_view, page)),
            translations("press_has_cover"),
        ),
    }
    for name, book in booklet_pdfs.items():
        zine, signatures = impose_zine(book, gm_view.look.paper, PressOptions().stapler)
        description = translations(
            f"press_has_{name.replace('-', '_')}", sheet=SHEET_BY_PAPER[gm_view.look.paper]
        )
        files[f"print-at-home/{name}.pdf"] = (
            zine.save_pdf(),
            f"{description} {format_folding_instructions(gm_view.look, signatures)}",
        )
    for path, leaflet in leaflets.items():
        description = translations(f"press_has_{path.rpartition('/')[2].removesuffix('.pdf')}")
        files[path.replace("gm/", "print-at-home/")] = leaflet.finish_pdf(), description
    files |= map_files
    plan_files = booklets["zine"].render_plan_files() | render_player_plan_files(player_view)
    lines = [
        gm_view.look.title,
        *(f"{path}\n    {description}" for path, (_, description) in files.items()),
    ]
    lines += [f"plans/\n    {translations('press_has_plans')}"] * bool(plan_files)
    files |= {path.removeprefix("gm/"): (data, "") for path, data in plan_files.items()}
    files["read-me.txt"] = ("\n\n".join(lines) + "\n").encode(), ""
    return PrintOutput({f"download/{path}": data for path, (data, _) in files.items()}, [_REPORT])


def _create_map_files(gm_view: GmView, player_view: PlayerView) -> _DescribedFiles:
    drawings = {
        "maps/gm-map": (render.draw_full_map(gm_view.map), "press_has_map"),
        "players/map": (render.draw_full_map(player_view.map), "press_has_players_map"),
        "players/blank-map": (render.draw_blank_map(player_view.map), "press_has_blank_map"),
    }
    files: _DescribedFiles = {}
    for name, (drawing, translation_key) in drawings.items():
        files[f"{name}.png"] = render_png(drawing), gm_view.look.words(translation_key)
        files[f"{name}.svg"] = render_svg(drawing).encode(), gm_view.look.words("press_has_drawing")
    return files


def _render_cover_png(covers: bytes) -> bytes:
    file = BytesIO()
    with pypdfium2.PdfDocument(covers) as document:
        front = document[0]
        scale = (_COVER_WIDTH_PIXELS - 0.01) / front.get_width()  # PDFium rounds the width up.
        front.render(scale=scale).to_pil().save(file, "PNG")
    return file.getvalue()
