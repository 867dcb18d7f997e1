"""Checks the views in typeset booklets and in the HTML."""

import pypdfium2
import pytest

from helpers.booklets import (
    EDGE_CASE_CAMPAIGN,
    extract_page_texts,
    typeset_booklet,
    write_and_load_views,
)
from hexcrawl.printing.book.illustrations import add_illustrations, create_region_views
from hexcrawl.printing.html_output import render_booklet_html
from hexcrawl.printing.section import Section
from hexcrawl.printing.typesetting import figures

CAMPAIGN = "title: Views\nseed: 4\nmap: {size: 6x5}\ndensity: 0.8\nsections: [cover, key]\n"
REGIONS_CAMPAIGN = "title: Views\nseed: 4\nmap: {size: 10x8}\nsites: none\nsections: [regions]\n"
MIN_PICTURE_SIZE = 60
"""In points. The hexagons behind the key's numbers are smaller."""


def count_pictures(pdf):
    """Return for each page the number of large forms that contain no text."""

    def is_picture(page, form):
        left, bottom, right, top = form.get_bounds()
        kinds = {item.type for item in page.get_objects(max_depth=1, form=form.raw)}
        is_large = min(right - left, top - bottom) > MIN_PICTURE_SIZE
        return is_large and pypdfium2.raw.FPDF_PAGEOBJ_TEXT not in kinds

    return [
        sum(is_picture(page, form) for form in page.get_objects(max_depth=1))
        for page in pypdfium2.PdfDocument(pdf)
    ]


def count_key_spread_pictures(pdf):
    """Return the number of pictures on each spread that has an entry's list of neighbours."""
    counts, texts = count_pictures(pdf), extract_page_texts(pdf)
    return [
        sum(counts[index : index + 2])
        for index in range(1, len(texts) - 1, 2)
        if any(marker in " ".join(texts[index : index + 2]) for marker in (" N 0", " S 0", " w1"))
    ]


@pytest.mark.parametrize(
    ("keys", "edition"),
    [
        ("paper: a5\nsites: none", {}),
        ("paper: a4\nsites: none\nsetting: sunlands", {"has_covers": False}),
        ("paper: half-letter\nsites: all\nsetting: farworld\nstyle: ink", {"last_blank": True}),
        ("paper: letter\nsites: all", {"includes_play_data": False}),
    ],
)
def test_no_spread_of_the_key_is_all_text(tmp_path, keys, edition):
    gm_view, _ = write_and_load_views(tmp_path, CAMPAIGN + keys)
    counts = count_key_spread_pictures(typeset_booklet(gm_view, **edition).pdf)
    assert len(counts) > 1
    assert all(counts)


def test_each_spread_of_a_very_long_entry_has_a_view(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, "sections: [cover, key]" + EDGE_CASE_CAMPAIGN)
    counts = count_key_spread_pictures(typeset_booklet(gm_view).pdf)
    assert len(counts) > 2
    assert all(counts)


def test_an_author_can_turn_the_views_off(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, CAMPAIGN + "sites: none\nillustrations: no")
    assert set(count_key_spread_pictures(typeset_booklet(gm_view).pdf)) == {0}
    assert ", looking " not in render_booklet_html(gm_view)


@pytest.mark.parametrize(("value", "view_count"), [("yes", 1), ("no", 0)])
def test_each_region_has_a_view_beside_its_locator_map(tmp_path, value, view_count):
    gm_view, _ = write_and_load_views(tmp_path, f"{REGIONS_CAMPAIGN}illustrations: {value}")
    region_count = len(gm_view.regions)
    assert region_count > 1
    assert sum(count_pictures(typeset_booklet(gm_view).pdf)) == (1 + view_count) * region_count
    assert render_booklet_html(gm_view).count('id="figure-region-view') == view_count * region_count


def test_the_html_has_a_view_of_each_chief_landmark(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, CAMPAIGN + "sites: none")
    (section,) = add_illustrations(gm_view, [Section("key", "")])
    chiefs = [view.subject for view in section.illustrations.values() if view.is_chief]
    html = render_booklet_html(gm_view)
    assert len(chiefs) == html.count('class="figure illustration') > 1
    assert all(f'aria-label="{scene.note}"' in html for scene in chiefs)


def test_a_rebuild_draws_no_view_again(tmp_path, monkeypatch):
    gm_view, _ = write_and_load_views(tmp_path, CAMPAIGN + "sites: none")
    first = typeset_booklet(gm_view, tmp_path / "cache")
    monkeypatch.setattr(figures, "draw_figure", lambda figure: pytest.fail(f"drew {figure}"))
    assert count_pictures(typeset_booklet(gm_view, tmp_path / "cache").pdf) == count_pictures(
        first.pdf
    )


def test_the_caption_of_an_ended_place_has_its_state(tmp_path):
    journal = "journal: [{path: [0101], changes: {Ashford: {state: destroyed}}}]"
    gm_view, _ = write_and_load_views(tmp_path, journal + EDGE_CASE_CAMPAIGN)
    (section,) = add_illustrations(gm_view, [Section("key", "")])
    scene = next(iter(section.illustrations.values())).subject
    assert (scene.title, scene.landscape.place.has_ended) == ("Ashford (destroyed)", True)


def test_a_place_that_is_not_drawn_has_a_caption_that_says_so(tmp_path):
    landmarks = "landmarks: {Skid: {hex: 0202, kind: wreck, text: A hull on its side.}}"
    gm_view, _ = write_and_load_views(tmp_path, CAMPAIGN + landmarks)
    (section,) = add_illustrations(gm_view, [Section("key", "")])
    scenes = {view.subject.title: view.subject for view in section.illustrations.values()}
    assert scenes["Skid: the country round it"].landscape.place is None


def test_region_views_differ_in_their_skies_and_do_not_repeat_the_heading(tmp_path):
    gm_view, _ = write_and_load_views(tmp_path, REGIONS_CAMPAIGN)
    scenes = {name: view.subject for name, view in create_region_views(gm_view).items()}
    assert len({scene.landscape.sky_index for scene in scenes.values()}) == len(scenes) > 1
    assert not any(name in scene.title for name, scene in scenes.items())
