"""Checks that the manual's examples build, and that its links are valid."""

import re
from pathlib import Path

import pytest

from hexcrawl.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(block, id=f"{page.name}-{index}")
    for page in PAGES
    for index, block in enumerate(re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.S))
    if re.search("(?m)^title:", block)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_complete_campaign_in_the_docs_builds(example, write_campaign):
    directory = write_campaign(example)
    assert main(["build", str(directory), "--out", str(directory / "out")]) == 0
    assert (directory / "out" / "gm" / "booklet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_target_existing_files_and_headings(page):
    text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
            assert heading in slugs


def test_the_architecture_page_names_only_paths_that_exist():
    text = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    paths = {path for path in re.findall(r"`([a-z]\w*/[\w./-]*)`", text) if "NAME" not in path}
    bases = (ROOT, ROOT / "generator" / "hexcrawl")
    assert len(paths) > 30
    assert [path for path in paths if not any((base / path).exists() for base in bases)] == []
