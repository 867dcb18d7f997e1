import pytest

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.commands.campaign_access import load_views
from hexcrawl.printing.prepress.printer_profiles import find_printer


@pytest.fixture(scope="session")
def gm_view(tmp_path_factory):
    directory = tmp_path_factory.mktemp("press")
    (directory / "campaign.yaml").write_text("title: Tiles\nsetting: none\nmap: {size: 9x7}\n")
    return load_views(directory)[0]


@pytest.fixture
def printer_of(write_campaign):
    def load_printer(name, keys="", directory=None):
        text = f"title: X\nsetting: none\n{keys}"
        return find_printer(load_campaign(write_campaign(text, directory)), name)

    return load_printer
