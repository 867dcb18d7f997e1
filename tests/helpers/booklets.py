"""Provides small campaigns, and functions that typeset them and inspect the PDFs."""

from io import BytesIO

import pikepdf
import pypdfium2

from hexcrawl.commands.campaign_access import load_views
from hexcrawl.printing.book.booklet import Booklet
from hexcrawl.printing.book.section_plan import Edition
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.typesetting.document_builder import DocumentBuilder
from hexcrawl.printing.typesetting.headers_footers import Leaflet
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.resources import BUNDLED_FONTS
from hexcrawl.translations import Translations
from hexcrawl.view.public_model import Look

LONG_NAME = "Wem" * 20
LONG_TEXT = " ".join(f"w{index}" for index in range(2000))

SMALL_CAMPAIGN = """
title: The Small Vale
author: Ann Author
language: en-GB
seed: 1
setting: none
generate: []
map: {size: 4x3}
hexes:
  0101: {terrain: plains}
  0102: {terrain: mountains}
  0201: {terrain: sea}
  0202: {terrain: forest}
  0303: {terrain: hills}
creatures:
  ogre: {wild_card: yes, pace: 7, text: "Hunts [[newt|newts]]."}
  newt: {see: The red book}
tables:
  omens:
    roll: 2d6
    rows: {2-6: {day: Rooks., night: Owls.}, 7-12: {day: Smoke., night: "A [[newt]]."}}
  far things: [A tower, A mill]
landmarks:
  Ashford:
    hex: 0101
    kind: town
    known: yes
    text: Stilts over mud.
    hidden: A cellar, dug by [[@Ada Reeve]].
    secret: The grain went to [[The Zinc Mine]]. {omens}
  The Zinc Mine: {hex: 0303, kind: mine, text: "An [[ogre]] sleeps here."}
"""

EDGE_CASE_CAMPAIGN = f"""{SMALL_CAMPAIGN}
  {LONG_NAME}: {{hex: 0102, text: {LONG_TEXT}, secret: "Known to [[@Bo Tanner]]."}}
  Beacon: {{hex: 0102, text: A second place in one hex.}}
"""


def write_and_load_views(directory, text):
    (directory / "campaign.yaml").write_text(text, encoding="utf-8")
    return load_views(directory)


def typeset_booklet(gm_view, cache=None, **edition):
    with JobScheduler(cache) as scheduler:
        geometry = edition.pop("geometry", PAPERS[gm_view.look.paper])
        return Booklet(scheduler, gm_view, Edition(geometry, **edition)).finish_pdf()


def typeset_sections(look, geometry, sections):
    with JobScheduler() as scheduler:
        return Leaflet(
            DocumentBuilder(scheduler, look, geometry), sections, look.title
        ).finish_pdf()


def create_look(directory, style="colour"):
    """Return a `Look` whose template overrides are read from `directory`."""
    fonts = {
        "body": BUNDLED_FONTS["libertine"],
        "headings": BUNDLED_FONTS["biolinum"],
        "title": BUNDLED_FONTS["gotisch"],
    }
    words = Translations({"book_notes": "Notes"})
    return Look("A Book", "", "en", "a5", style, "#8a2f1c", fonts, words, directory)


def write_template_override(directory, name, text):
    path = directory / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def extract_page_texts(pdf):
    """Return the text of each page, with whitespace collapsed."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def open_pdf(pdf):
    return pikepdf.open(BytesIO(pdf))


def measure_min_text_margin(pdf):
    """Return the minimum distance from any text to its page's trim box, in points."""
    min_margin = 999
    for page in pypdfium2.PdfDocument(pdf):
        left, bottom, right, top = page.get_trimbox()
        text = page.get_textpage()
        for index in range(text.count_rects()):
            box = text.get_rect(index)
            min_margin = min(
                min_margin, box[0] - left, box[1] - bottom, right - box[2], top - box[3]
            )
    return min_margin
