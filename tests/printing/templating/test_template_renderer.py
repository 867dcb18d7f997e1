import base64
import re
import shutil
import tempfile
from io import BytesIO

import pytest
from PIL import Image

from helpers.booklets import create_look, write_template_override
from hexcrawl.campaign.model.book import BookOptions
from hexcrawl.errors import InputError
from hexcrawl.printing.geometry import PAPERS
from hexcrawl.printing.section import Section
from hexcrawl.printing.templating.html_document import render_html_document
from hexcrawl.printing.templating.style_sheets import load_style_sheet
from hexcrawl.printing.templating.template_renderer import TemplateRenderer

SECTION = Section("own", "Own", "own.html", {"name": "<i>", "book": BookOptions()})


@pytest.fixture
def directory(tmp_path):
    """A campaign's directory, with one image inside it and another outside."""
    (tmp_path / "campaign").mkdir()
    for path in (tmp_path / "outside.png", tmp_path / "campaign" / "red.png"):
        Image.new("RGB", (4, 4), "red").save(path)
    return tmp_path / "campaign"


def render_template(directory, template, style="colour"):
    write_template_override(directory, "pages/own.html", template)
    return TemplateRenderer(create_look(directory, style), PAPERS["a5"]).render_body(SECTION)


def test_a_campaigns_template_is_escaped_and_an_edit_to_it_shows(directory):
    assert render_template(directory, "<p>{{ name }}</p>") == "<p>&lt;i&gt;</p>"
    assert render_template(directory, "<p>{{ title }}</p>") == "<p>Own</p>"


@pytest.mark.parametrize(
    "line",
    [
        "{% if %}",
        "{{ nothing }}",
        "{{ words('no_such_words') }}",
        "{{ name.__class__.__mro__ }}",
        "{{ look.campaign_directory.joinpath('red.png').read_bytes() }}",
        "{{ look.fonts.body.parent }}",
        "{{ book.parse_file('red.png') }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'x' * 10 ** 9 }}",
        "{% include '../../../outside.png' %}",
        '<img src="../outside.png">',
        '<img src="https://example.invalid/a.png">',
        '<img src="missing.png">',
        "<script>1</script>",
        '<meta http-equiv="refresh" content="0">',
    ],
)
def test_a_template_error_is_reported_with_its_file_and_line(directory, line):
    with pytest.raises(InputError) as raised:
        render_template(directory, f"<p>Fine.</p>\n{line}")
    (diagnostic,) = raised.value.diagnostics
    assert (diagnostic.file, diagnostic.line) == (str(directory / "templates/pages/own.html"), 2)


@pytest.mark.parametrize("name", ["art.png", "templates/pages/part.html"])
def test_a_symbolic_link_out_of_the_campaign_is_rejected(directory, name):
    (directory / "templates/pages").mkdir(parents=True)
    try:
        (directory / name).symlink_to(directory.parent / "outside.png")
    except OSError:
        pytest.skip("symbolic links can't be made here")
    template = '<img src="art.png">' if name == "art.png" else '{% include "part.html" %}'
    with pytest.raises(InputError, match="outside the campaign's folder"):
        render_template(directory, template)


@pytest.mark.parametrize(("style", "mode"), [("colour", "RGB"), ("ink", "L")])
def test_an_image_is_embedded_and_is_greyscale_in_ink_style(directory, style, mode):
    data = re.search(r"base64,([^\"]+)", render_template(directory, '<img src="red.png">', style))[
        1
    ]
    assert Image.open(BytesIO(base64.b64decode(data))).mode == mode


def test_a_16_bit_image_keeps_its_grey_levels(directory):
    Image.new("I;16", (4, 4), 0x8080).save(directory / "scan.png")
    data = re.search(r"base64,([^\"]+)", render_template(directory, '<img src="scan.png">'))[1]
    assert Image.open(BytesIO(base64.b64decode(data))).getpixel((0, 0)) == 0x80


@pytest.mark.parametrize(
    "rule", ['@import "a.css";', "p{background:url(../../../outside.png)}", "p{x:url(//a.invalid)}"]
)
def test_a_style_sheet_cannot_load_external_resources(directory, rule):
    path = write_template_override(directory, "css/custom.css", f"p{{}}\n{rule}")
    with pytest.raises(InputError) as raised:
        load_style_sheet(create_look(directory), PAPERS["a5"], "custom.css")
    assert str(raised.value).startswith(f"{path}:2: ")


def test_a_style_sheet_has_its_variables_substituted_and_images_embedded(directory):
    write_template_override(
        directory, "css/custom.css", "p{color:var(--accent);background:url('../../red.png')}"
    )
    css = load_style_sheet(create_look(directory), PAPERS["a5"], "custom.css")
    assert css.startswith('p{color:#8a2f1c;background:url("data:image/png;base64,')


def test_a_style_sheet_cannot_close_its_style_element(directory):
    write_template_override(directory, "css/custom.css", "</style><script>1</script>")
    html = render_html_document(
        TemplateRenderer(create_look(directory), PAPERS["a5"]), [], str, list
    )
    assert html.count("<style>") == html.count("</style>")
    assert html.index("default-src 'none'") < html.index("<style>")


def test_compiled_templates_are_cached_outside_the_campaign(directory, tmp_path, monkeypatch):
    (temp_directory := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temp_directory))
    assert render_template(directory, "<p>One</p>") == "<p>One</p>"
    assert len(list(temp_directory.rglob("hexcrawl-*"))) == 1
    shutil.rmtree(temp_directory)
    assert render_template(directory, "<p>Two</p>") == "<p>Two</p>"


def test_templates_render_without_a_cache_directory(directory, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert render_template(directory, "<p>One</p>") == "<p>One</p>"
