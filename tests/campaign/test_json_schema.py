"""The generated schema and key reference are up to date. `pytest --renew` rewrites them."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from hexcrawl.campaign import limits
from hexcrawl.campaign.json_schema import generate_json_schema
from hexcrawl.campaign.key_reference import generate_key_reference

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "generate_text"),
    [
        ("content/campaign.schema.json", generate_json_schema),
        ("docs/keys.md", generate_key_reference),
    ],
)
def test_generated_file_is_up_to_date(name, generate_text, renew):
    if renew:
        (ROOT / name).write_text(generate_text(), encoding="utf-8", newline="\n")
    assert (ROOT / name).read_text("utf-8") == generate_text(), "run pytest --renew"


def test_schema_is_valid_draft_7():
    Draft7Validator.check_schema(json.loads(generate_json_schema()))


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_the_manual_states_each_limit(name):
    limit = getattr(limits, name)
    formatted_limit = f"{limit // 10**6} MB" if name.endswith("BYTES") else f"{limit:,}"
    assert formatted_limit in (ROOT / "docs" / "limits.md").read_text("utf-8")
