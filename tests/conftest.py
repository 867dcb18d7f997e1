"""Defines the fixtures and options that all tests share."""

import textwrap
from itertools import count

import pytest

from hexcrawl.printing.typesetting.weasyprint_adapter.native_libraries import (
    extend_library_search_path,
)

extend_library_search_path()  # Some tests import WeasyPrint in this process.


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="rewrite generated and golden files")


@pytest.fixture
def renew(request):
    return request.config.getoption("--renew")


@pytest.fixture
def write_campaign(tmp_path):
    """Return a function that writes `campaign.yaml`, by default in a new directory.

    The function returns the directory.
    """
    numbers = count(1)

    def write_campaign_file(text, directory=None):
        directory = directory or tmp_path / f"campaign-{next(numbers)}"
        directory.mkdir(exist_ok=True)
        (directory / "campaign.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
        return directory

    return write_campaign_file
