import pytest

from helpers.worlds import (
    load_campaign_data,
)
from hexcrawl.dice.random_streams import RandomStream
from hexcrawl.world.text.table_expansion import expand_rolls


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("owl", "Owl. An owl, an owl."),
        ("hour", "Hour. An hour, an hour."),
        ("unicorn", "Unicorn. A unicorn, a unicorn."),
    ],
)
def test_articles_and_capitals_are_corrected_after_a_roll(result, expected):
    campaign = load_campaign_data({"setting": "none", "tables": {"x": [result]}})
    assert expand_rolls(campaign, "{x}. A {x}, an {x}.", RandomStream(1)) == expected
