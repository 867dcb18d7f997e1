"""Fixtures that load YAML text as a campaign with no setting. The text starts on line 1."""

import textwrap

import pytest

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.errors import InputError


@pytest.fixture
def load_yaml_text(tmp_path):
    def load_yaml_text(text, files=None):
        text = textwrap.dedent(text).strip("\n") + "\n"
        for key, value in (("title", "Test"), ("setting", "none")):
            text += f"{key}: {value}\n" * (f"{key}:" not in text)
        for name, content in {"campaign.yaml": text, **(files or {})}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_campaign(tmp_path)

    return load_yaml_text


@pytest.fixture
def collect_diagnostics(load_yaml_text):
    def collect_diagnostics(text, files=None):
        with pytest.raises(InputError) as raised:
            load_yaml_text(text, files)
        return raised.value.diagnostics

    return collect_diagnostics


@pytest.fixture
def assert_rejected(collect_diagnostics):
    """Assert that there is exactly one error, at `line`, and that it contains `expected_text`."""

    def assert_rejected(text, line, expected_text, files=None, file="campaign.yaml"):
        diagnostics = collect_diagnostics(text, files)
        assert [(m.line, m.file.endswith(file)) for m in diagnostics] == [(line, True)], diagnostics
        assert expected_text in f"{diagnostics[0].message}; {diagnostics[0].hint}"

    return assert_rejected
