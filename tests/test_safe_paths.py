import pytest

from hexcrawl.safe_paths import resolve_within_directory


@pytest.mark.parametrize("name", ["art/a.png", "art\\a.png", "./x/../art/a.png"])
def test_a_name_inside_resolves_to_its_real_path(tmp_path, name):
    assert resolve_within_directory(tmp_path, name) == tmp_path.resolve() / "art" / "a.png"


@pytest.mark.parametrize(
    "name", ["../a", "..\\a", "/a", "https://example.invalid/a", "//h/a", "\0"]
)
def test_a_name_outside_is_rejected(tmp_path, name):
    assert resolve_within_directory(tmp_path, name) is None


def test_a_name_may_leave_its_base_but_not_the_directory(tmp_path):
    assert resolve_within_directory(tmp_path, "../a.png", "notes") == tmp_path.resolve() / "a.png"
    assert resolve_within_directory(tmp_path, "../../a.png", "notes") is None


def test_a_symbolic_link_is_resolved(tmp_path):
    directory = tmp_path / "campaign"
    directory.mkdir()
    (directory / "out").symlink_to(tmp_path)
    (directory / "in").symlink_to(directory / "a.png")
    assert resolve_within_directory(directory, "out/secret.txt") is None
    assert resolve_within_directory(directory, "in") == directory.resolve() / "a.png"
