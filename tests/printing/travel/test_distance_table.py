import pytest

from helpers.travel import (
    load_valley_views,
)
from hexcrawl.printing.travel.distance_table import build_distance_table


@pytest.mark.parametrize(
    ("rule_set_name", "expected"),
    [
        ("pace-points", [(0, 3, None), (3, 0, None), (None, None, 0)]),
        ("move-points", [(0, 2, None), (2, 0, None), (None, None, 0)]),
    ],
)
def test_rows_have_the_days_between_settlements(tmp_path, rule_set_name, expected):
    gm_view, _ = load_valley_views(tmp_path, rule_set_name)
    assert [row.days for row in build_distance_table(gm_view.map, gm_view.travel, 8)] == expected
