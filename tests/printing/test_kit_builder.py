import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from helpers.booklets import (
    SMALL_CAMPAIGN,
    extract_page_texts,
    measure_min_text_margin,
    open_pdf,
    write_and_load_views,
)
from hexcrawl.campaign.model.press import PressOptions
from hexcrawl.grid import Hex
from hexcrawl.printing.handouts import render_handouts_html, start_handouts
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.printing.kit_builder import KitBuilder, print_packet
from hexcrawl.printing.prepress.editions import PrintJob
from hexcrawl.printing.print_options import PrintOptions
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler

PLAYED_CAMPAIGN = (
    f"journal: [{{day: 1, path: 0101, note: We slept., heard: [The Zinc Mine]}}]\n{SMALL_CAMPAIGN}"
)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    directory = tmp_path_factory.mktemp("kit")
    gm_view, player_view = write_and_load_views(directory, PLAYED_CAMPAIGN)
    options = PrintOptions(cache_directory=directory / "cache")
    with JobScheduler(options.cache_directory) as scheduler:
        builder = KitBuilder(scheduler, gm_view, player_view)
        builder.submit_contents_and_index()
        output = builder.collect_documents(options, PrintJob(PressOptions()))
    return SimpleNamespace(
        gm_view=gm_view, player_view=player_view, options=options, files=output.files
    )


def test_every_file_is_built_within_a_home_printers_margins(kit):
    files = kit.files
    for name in ("gm/booklet.pdf", "gm/map.pdf", "gm/screen.pdf", "players/handouts.pdf"):
        assert measure_min_text_margin(files[name]) >= 18
    with open_pdf(files["gm/screen.pdf"]) as screen:
        (page,) = screen.pages
        assert page.MediaBox[2] > page.MediaBox[3]


def test_empty_sections_are_omitted_and_the_rules_come_last(kit):
    with open_pdf(kit.files["gm/booklet.pdf"]) as pdf, pdf.open_outline() as outline:
        titles = [item.title for item in outline.root]
    assert not {"Factions", "Regions", "Encounters in Reserve"} & set(titles)
    assert (titles[0], titles[-1]) == ("Map", kit.gm_view.look.words("travel_rules"))


def test_the_html_booklet_is_self_contained_and_its_links_resolve(kit):
    html = kit.files["gm/booklet.html"].decode()
    assert html == render_booklet_html(kit.gm_view)
    urls = re.findall(r'(?:href="|src="|url\("?)([^")]+)', html)
    assert all(url.startswith(("#", "data:")) for url in urls)
    ids = re.findall(r' id="([^"]+)"', html)
    assert {url[1:] for url in urls if url[0] == "#"} <= set(ids)
    assert "#hex-0303" in html[html.index('id="map"') : html.index('id="contents"')]


def test_the_handouts_contain_what_the_players_know_and_no_more(kit):
    for text in (
        " ".join(extract_page_texts(kit.files["players/handouts.pdf"])),
        render_handouts_html(kit.player_view),
    ):
        assert all(known in text for known in ("Stilts over mud.", "The Zinc Mine", "We slept."))
        assert not any(secret in text for secret in ("A cellar", "The grain", "sleeps here"))


def test_the_handouts_bytes_depend_on_nothing_that_the_players_do_not_know(kit, tmp_path):
    changed = PLAYED_CAMPAIGN.replace("The grain", "Żółć").replace("hex: 0303", "hex: 0202")
    with JobScheduler() as scheduler:
        pdf = start_handouts(scheduler, write_and_load_views(tmp_path, changed)[1]).finish_pdf()
    assert pdf == kit.files["players/handouts.pdf"]


def test_tonights_packet_has_those_hexes_and_the_content_they_reference(kit):
    output = print_packet(kit.gm_view, [Hex(3, 3), Hex(2, 2)], kit.options)
    pages = extract_page_texts(output.files["gm/tonight.pdf"])
    text = " ".join(pages)
    assert all(expected in text for expected in ("sleeps here", "Hunts newts", "The red book"))
    assert not any(unexpected in text for unexpected in ("Stilts", "A tower"))
    assert f"{len(pages)} sheets" in output.report[0]


@pytest.mark.parametrize(
    ("statement", "expected_cause"),
    [
        ("raise OSError('cannot load library pango')", "cannot load library pango"),
        ("import absent_module", "ModuleNotFoundError: No module named 'absent_module'"),
        ("raise AttributeError('no symbol pango_x')", "AttributeError: no symbol pango_x"),
    ],
)
def test_if_weasyprint_fails_to_load_there_is_html_and_the_cause(
    tmp_path, statement, expected_cause
):
    write_and_load_views(tmp_path, SMALL_CAMPAIGN)
    (tmp_path / "weasyprint.py").write_text(f"print('A long complaint')\n{statement}")
    script = """
from pathlib import Path
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.commands.build import build_kit
from hexcrawl.printing.print_options import PrintOptions
output = build_kit(load_campaign(Path()), Path("output"), PrintOptions(), False, lambda _: None)
print(*(path for path in output.files if path.endswith((".html", ".pdf"))), output.report[-1])
"""
    path = os.pathsep.join([str(tmp_path), *sys.path])
    process = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert process.stdout.splitlines() == [
        f"gm/booklet.html No PDFs were made, as WeasyPrint could not be loaded: {expected_cause}",
        "It needs the Pango library: docs/install.md says how to get it.",
    ]
    assert process.stderr == ""
    assert (tmp_path / "output/gm/map.svg").is_file()
