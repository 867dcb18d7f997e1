from pathlib import Path

import pytest

import hexcrawl
from hexcrawl.printing.typesetting import code_fingerprint
from hexcrawl.printing.typesetting.job_scheduler import JobScheduler
from hexcrawl.printing.typesetting.render_result import RenderResult


def test_the_fingerprint_covers_the_root_package():
    assert Path(hexcrawl.__file__).parent == code_fingerprint.PACKAGE_DIRECTORY


@pytest.mark.parametrize("relative_path", ["grid/hex.py", "new/nested/module.py", "symbols/a.svg"])
def test_a_source_change_invalidates_the_render_cache(
    tmp_path, monkeypatch, request, relative_path
):
    monkeypatch.setattr(code_fingerprint, "PACKAGE_DIRECTORY", tmp_path)
    monkeypatch.setattr(code_fingerprint, "TEMPLATES_DIRECTORY", tmp_path)
    request.addfinalizer(code_fingerprint.get_code_fingerprint.cache_clear)
    source_path = tmp_path / relative_path
    source_path.parent.mkdir(parents=True)
    rendered_sources = []

    def render_source():
        rendered_sources.append(source_path.read_text())
        return RenderResult(b"", [])

    for source in ("a", "a", "b"):
        source_path.write_text(source)
        code_fingerprint.get_code_fingerprint.cache_clear()
        with JobScheduler(tmp_path / "cache") as scheduler:
            scheduler.run_job(render_source)
    assert rendered_sources == ["a", "b"]
