import re

import pypdfium2
import pytest

from helpers.booklets import (
    create_look,
    extract_page_texts,
    open_pdf,
    typeset_sections,
    write_template_override,
)
from hexcrawl.errors import InputError
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.section import Section

A5 = PAPERS["a5"]
HEIGHT = A5.get_frame_area().height


def typeset_bodies(directory, *bodies, layout="flow", **section_options):
    for n, body in enumerate(bodies):
        write_template_override(directory, f"pages/{n}.html", body)
    sections = [
        Section(f"s{n}", "", f"{n}.html", layout=layout, **section_options)
        for n in range(len(bodies))
    ]
    return typeset_sections(create_look(directory), A5, sections)


def create_block_html(text, height, css_class=""):
    return f'<p class="{css_class}" style="height:{height}pt">{text}</p>'


def test_a_long_paragraph_is_split_between_lines_with_each_word_once_and_in_order(tmp_path):
    words = [f"w{n}" for n in range(1200)]
    pages = extract_page_texts(typeset_bodies(tmp_path, f"<p>{' '.join(words)}</p>", columns=2))
    assert len(pages) > 1
    assert re.findall(r"w\d+", " ".join(pages)) == words


def test_a_long_table_repeats_its_header_and_loses_no_row(tmp_path):
    rows = "".join(f"<tr><td>r{n}<td>x" for n in range(60))
    pages = extract_page_texts(
        typeset_bodies(tmp_path, f"<table><thead><tr><th>Roll<th>Result<tbody>{rows}</table>")
    )
    assert [page.count("Roll Result") for page in pages] == [1, 1]
    assert re.findall(r"r\d+", " ".join(pages)) == [f"r{n}" for n in range(60)]


@pytest.mark.parametrize("heading", ["<h1>Head</h1>", "<h2>Head</h2>"])
@pytest.mark.parametrize("columns", [1, 2])
def test_a_heading_is_never_left_at_the_page_bottom(tmp_path, heading, columns):
    first = create_block_html("First", HEIGHT - 60, "wide")
    pages = extract_page_texts(
        typeset_bodies(tmp_path, first, heading + create_block_html("Body", 80), columns=columns)
    )
    assert "Head" not in pages[0]
    assert "Head Body" in pages[1]


def test_sections_share_a_page_unless_one_is_to_start_a_page(tmp_path):
    assert len(extract_page_texts(typeset_bodies(tmp_path, "<p>One</p>", "<p>Two</p>"))) == 1
    assert (
        len(
            extract_page_texts(
                typeset_bodies(tmp_path, "<p>One</p>", "<p>Two</p>", starts_new_page=True)
            )
        )
        == 2
    )


def test_a_section_that_fits_one_page_is_kept_on_one(tmp_path):
    pages = extract_page_texts(
        typeset_bodies(
            tmp_path,
            create_block_html("A", 300),
            create_block_html("B", 150) + create_block_html("C", 150),
            keep_together=True,
        )
    )
    assert "B C" in pages[1]


def test_the_last_columns_are_balanced(tmp_path):
    pdf = typeset_bodies(
        tmp_path, create_block_html("Left", 50) + create_block_html("Right", 50), columns=2
    )
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    left, right = (text.get_charbox(text.search(word).get_next()[0]) for word in ("Left", "Right"))
    assert right[0] > A5.width / 2 > left[0]
    assert right[1] == pytest.approx(left[1], abs=1)


def test_a_later_block_fills_the_gap_before_one_that_floats(tmp_path):
    pages = extract_page_texts(
        typeset_bodies(
            tmp_path,
            create_block_html("A", 300)
            + create_block_html("B", 300, "floats")
            + create_block_html("C", 150),
        )
    )
    assert "A C" in pages[0]


def test_a_heading_moves_up_with_its_block(tmp_path):
    body = (
        create_block_html("A", 300)
        + create_block_html("B", 300, "floats")
        + "<h2>Head</h2>"
        + create_block_html("C", 150)
    )
    assert "A Head C" in extract_page_texts(typeset_bodies(tmp_path, body))[0]


def test_no_word_is_left_alone_on_a_line_before_a_link(tmp_path):
    line = '<p style="width:{}pt">one two three four five <b>six</b></p>'
    pdf = typeset_bodies(tmp_path, "".join(line.format(80 + n) for n in range(20)))
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    assert text.count("one two three") == 20


def test_space_left_on_a_page_is_ruled_for_notes(tmp_path):
    assert "notes" in extract_page_texts(typeset_bodies(tmp_path, "<p>One</p>"))[0].lower()


def test_a_repeated_page_is_stored_once(tmp_path):
    with open_pdf(typeset_bodies(tmp_path, "<p>Sheet</p>", layout="pages", copies=3)) as pdf:
        forms = [page.Resources.XObject.P1.objgen for page in pdf.pages]
    assert forms == forms[:1] * 3


def test_the_first_context_that_fits_one_page_is_used(tmp_path):
    template = '<p style="height:{{ tall }}pt">Size {{ tall }}</p><p>End</p>'
    section_options = {"context": {"tall": HEIGHT}, "fallbacks": ({"tall": 100}, {"tall": 50})}
    (page,) = extract_page_texts(
        typeset_bodies(tmp_path, template, layout="pages", **section_options)
    )
    assert "Size 100" in page


@pytest.mark.parametrize(
    "body",
    [
        "loose text",
        '<p><img src="data:image/png;base64,AAAA"></p>',
        '<p style="background:url(OUTSIDE)">x</p>',
        '<p><svg width="9" height="9"><image href="OUTSIDE" width="9" height="9"/></svg></p>',
    ],
)
def test_content_that_would_be_omitted_is_an_input_error(tmp_path, body):
    (tmp_path / "outside.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    with pytest.raises(InputError):
        typeset_bodies(
            tmp_path / "campaign", body.replace("OUTSIDE", (tmp_path / "outside.svg").as_uri())
        )


def test_blocks_with_one_style_attribute_keep_it_over_the_style_sheets(tmp_path):
    write_template_override(tmp_path, "css/custom.css", "body p.tall.tall {height: 10pt}")
    assert (
        len(
            extract_page_texts(
                typeset_bodies(tmp_path, create_block_html("A", HEIGHT * 0.6, "tall whole") * 3)
            )
        )
        == 3
    )


def test_figures_are_lining_unless_the_author_asks_for_old_style(tmp_path):
    def measure_descent():
        """Return how far the 9 extends below the 0, in points."""
        page = pypdfium2.PdfDocument(typeset_bodies(tmp_path, "<p>09</p>"))[0].get_textpage()
        index = page.get_text_range().index("09")
        return page.get_charbox(index)[1] - page.get_charbox(index + 1)[1]

    assert measure_descent() < 0.5
    write_template_override(
        tmp_path, "css/custom.css", "html {font-variant-numeric: oldstyle-nums}"
    )
    assert measure_descent() > 1


@pytest.mark.parametrize(
    "selector",
    ["#place-Ann\\.27\\.s p + p", "#hex-01 + p", "section > :last-child", ":nth-last-child(1).b"],
)
def test_an_authors_selectors_find_the_page_as_the_template_wrote_it(tmp_path, selector):
    write_template_override(tmp_path, "css/custom.css", selector + "{text-transform: uppercase}")
    body = '<section id="place-Ann.27.s"><p id="hex-01">one</p><p class="b">two</p></section>'
    assert "one TWO" in extract_page_texts(typeset_bodies(tmp_path, body))[0]


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_no_word_is_left_alone_when_only_the_space_before_a_link_overruns(tmp_path, space):
    text = f"one two three four five six seven •{space}<a>The Court</a> sits here and so on"
    body = "".join(f'<p style="width:{width}pt">{text}</p>' for width in range(120, 150))
    pages = pypdfium2.PdfDocument(typeset_bodies(tmp_path, body))
    lines = "\n".join(page.get_textpage().get_text_range() for page in pages)
    assert lines.count("one two three four five") == 30
