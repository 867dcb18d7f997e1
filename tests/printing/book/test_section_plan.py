"""`content/sections.yaml` is the only list of the booklet's sections."""

import inspect
import shutil
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from helpers.booklets import SMALL_CAMPAIGN, write_and_load_views, write_template_override
from hexcrawl.campaign.model.book import BookOptions
from hexcrawl.campaign.section_registry import SECTION_REGISTRY
from hexcrawl.errors import InputError
from hexcrawl.printing.book.book_context import BookContext
from hexcrawl.printing.section import Section
from hexcrawl.resources import CONTENT_DIRECTORY

BUILDER_MODULE = """
from hexcrawl.printing.book.section_factories import create_flow_section

def build_seed_sections(book):
    return [create_flow_section(book.gm_view.look, book.page, "seed", seed=book.gm_view.seed)]
"""

RENDER_SCRIPT = """
import sys
from pathlib import Path
import hexcrawl.resources

sys.path.append(str(Path.cwd()))
hexcrawl.resources.CONTENT_DIRECTORY = Path("content").absolute()

from hexcrawl.commands.campaign_access import load_views
from hexcrawl.printing.html_output import render_booklet_html

gm_view, _ = load_views(Path("campaign").absolute())
Path("booklet.html").write_text(render_booklet_html(gm_view), encoding="utf-8")
"""


def test_the_default_sections_are_those_of_the_registry_in_order():
    assert BookOptions().sections == list(SECTION_REGISTRY)


def test_only_the_contents_and_the_index_have_no_builder():
    assert [name for name, path in SECTION_REGISTRY.items() if not path] == ["contents", "index"]


@pytest.mark.parametrize("builder_path", list(filter(None, SECTION_REGISTRY.values())))
def test_each_builder_takes_a_book_context_and_returns_sections(builder_path):
    signature = inspect.signature(resolve_name(builder_path))
    assert [parameter.annotation for parameter in signature.parameters.values()] == [BookContext]
    assert signature.return_annotation == list[Section]


def test_an_unregistered_section_is_rejected_at_load(tmp_path):
    with pytest.raises(InputError, match='did you mean "colophon"') as raised:
        write_and_load_views(tmp_path, f"sections: [key, colofon]\n{SMALL_CAMPAIGN}")
    assert raised.value.diagnostics[0].line == 1


@pytest.mark.parametrize("sections_key", ["", "sections: [contents, seed]\n"])
def test_one_registry_entry_adds_a_section(tmp_path, sections_key):
    """The registry is read at import, so a subprocess loads a modified copy of `content`."""
    content_directory = shutil.copytree(CONTENT_DIRECTORY, tmp_path / "content")
    with (content_directory / "sections.yaml").open("a", encoding="utf-8") as registry:
        registry.write("seed: seed_section:build_seed_sections\n")
    with (content_directory / "words" / "book.yaml").open("a", encoding="utf-8") as translations:
        translations.write("  book_seed: World Seed\n")
    (tmp_path / "seed_section.py").write_text(BUILDER_MODULE)
    campaign_directory = tmp_path / "campaign"
    write_template_override(campaign_directory, "pages/seed.html", "<p>Seed {{ seed }}</p>")
    (campaign_directory / "campaign.yaml").write_text(sections_key + SMALL_CAMPAIGN)

    subprocess.run([sys.executable, "-c", RENDER_SCRIPT], cwd=tmp_path, check=True)

    html = (tmp_path / "booklet.html").read_text(encoding="utf-8")
    assert "<p>Seed 1</p>" in html
    assert 'href="#seed"><b></b> World Seed</a>' in html
