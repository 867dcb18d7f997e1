"""A seed gives the same lock and maps as it did. `pytest tests/golden --renew` accepts a change.

Together, the cases draw from every random stream.
"""

import gzip
from pathlib import Path

import pytest

from hexcrawl.cli import main
from hexcrawl.resources import CONTENT_DIRECTORY

EXPECTED_DIRECTORY = Path(__file__).parent / "expected"
EXAMPLE = (CONTENT_DIRECTORY / "examples" / "greywater" / "campaign.yaml").read_text("utf-8")
SUNLANDS = "title: Sun\nseed: 2\nsetting: sunlands\nstyle: ink\nplayers: towns\n"
CASES = {
    "example": [EXAMPLE],
    "islands": ["title: Isles\nseed: 5\nmap: {size: 22x16, sea: island}\ndensity: 0.15"],
    "farworld": ["title: No Seed\nsetting: farworld\nmap: {size: 8x6, low: odd, labels: D5}"],
    "edited": [
        SUNLANDS + "map: {size: 8x6, sea: none}\ncounts: {lakes: 1}",
        ["reroll", "0202", "0705"],
        SUNLANDS
        + "map: {size: 12x9, sea: none}\nregions: {Waste: {terrain: desert}}\nlandmarks: {Hut: {}}",
    ],
}
"""Each step is the text of a campaign to build, or a command to run."""
FILES = {
    "lock.yaml": "campaign.lock.yaml",
    "gm.svg.gz": "output/gm/map.svg",
    "players.svg.gz": "output/players/map.svg",
}


def run_steps(directory, steps):
    for step in steps:
        if isinstance(step, str):
            (directory / "campaign.yaml").write_text(step, "utf-8")
            step = ["build", "--only", "maps", "--out", str(directory / "output")]
        assert main([step[0], str(directory), *step[1:]]) == 0


@pytest.mark.parametrize("case", CASES)
def test_a_seed_gives_the_expected_lock_and_maps(tmp_path, renew, case):
    run_steps(tmp_path, CASES[case])
    for suffix, name in FILES.items():
        actual, path = (tmp_path / name).read_bytes(), EXPECTED_DIRECTORY / f"{case}-{suffix}"
        is_compressed = path.suffix == ".gz"
        if renew:
            path.write_bytes(gzip.compress(actual, mtime=0) if is_compressed else actual)
        expected = gzip.decompress(path.read_bytes()) if is_compressed else path.read_bytes()
        pairs = zip(actual.splitlines(), expected.splitlines(), strict=False)
        first_difference = next(((a[:300], b[:300]) for a, b in pairs if a != b), None)
        assert (path.name, first_difference, len(actual)) == (path.name, None, len(expected))
