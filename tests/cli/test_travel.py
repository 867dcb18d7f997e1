import json
import re
import subprocess
import sys

import pytest

from helpers.travel import load_valley_views
from hexcrawl.cli import main


def test_odds_as_json_sum_to_one(capsys):
    assert main(["odds", "d4", "--modifier", "-2", "--json"]) == 0
    chances = json.loads(capsys.readouterr().out)
    expected = {"raise": 0.126, "success": 0.197, "failure": 0.635, "critical_failure": 0.042}
    assert chances == pytest.approx(expected, abs=0.0005)
    assert sum(chances.values()) == pytest.approx(1)


def test_odds_in_words_give_the_exact_fraction(capsys):
    assert main(["odds", "d8"]) == 0
    assert "2.1%   1/48" in capsys.readouterr().out


@pytest.mark.parametrize(("die", "modifier"), [("2d6", 0), ("d8", 10**9)])
def test_odds_refuse_what_is_no_trait_roll(die, modifier):
    assert main(["odds", die, "--modifier", str(modifier)]) == 2


def test_odds_import_no_heavy_library():
    code = "import sys; from hexcrawl.cli import main; main(['odds', 'd8']); "
    code += "sys.exit(bool({'pydantic', 'yaml'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def run_route(directory, rules, start, end, as_json=True):
    load_valley_views(directory, rules)
    return main(["route", str(directory), start, end, *["--json"] * as_json])


@pytest.mark.parametrize(
    ("rules", "points", "days"), [("pace-points", 12, 3), ("move-points", 8.5, 2)]
)
def test_a_route_between_places(tmp_path, capsys, rules, points, days):
    assert run_route(tmp_path, rules, "Westgate", "0501") == 0
    journey = json.loads(capsys.readouterr().out)
    assert journey["hexes"] == ["0101", "0201", "0301", "0401", "0501"]
    assert (journey["points"], journey["days"]) == (points, days)


def test_a_route_follows_house_rules(tmp_path, capsys):
    (tmp_path / "house.yaml").write_text("extends: pace-points\ncosts: {mountains: 9}\n")
    run_route(tmp_path, "house.yaml", "Westgate", "Eastgate", as_json=False)
    output = capsys.readouterr().out
    assert "16 points" in output
    assert (
        output.index("Day 2")
        < output.index("0401")
        < output.index("Push On")
        < output.index("Day 3")
    )


@pytest.mark.parametrize(("end", "why"), [("Isle", "lies between"), ("0601", "0601 is sea")])
def test_no_way_on_foot_says_why(tmp_path, capsys, end, why):
    assert run_route(tmp_path, "pace-points", "Westgate", end) == 2
    assert re.search(f"no way on foot from 0101 Westgate.*{why}", capsys.readouterr().err)
