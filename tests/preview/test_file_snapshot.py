import pytest

from hexcrawl.preview.file_snapshot import take_snapshot


@pytest.mark.parametrize(
    "name",
    [
        *("campaign.yaml", "campaign.lock.yaml", "lists/deep/fen.csv", "mine/more.yaml"),
        *("art/old map.png", "templates/css/custom.css"),
    ],
)
def test_each_file_that_a_campaign_can_use_changes_the_snapshot(campaign_path, save_file, name):
    references = "setting: mine\ntables: {a: lists/deep/fen.csv}\nchapters: [Intro.md]"
    save_file("campaign.yaml", references)
    save_file("Intro.md", "![](art/old%20map.png)")
    snapshot = take_snapshot(campaign_path)
    for text in ("created", "then modified"):
        save_file(name, text)
        previous_snapshot, snapshot = snapshot, take_snapshot(campaign_path)
        assert snapshot.files != previous_snapshot.files
        assert not snapshot.is_stale()
    (campaign_path.parent / name).unlink()
    assert snapshot.is_stale()
    assert take_snapshot(campaign_path).files != snapshot.files


def test_output_and_unrelated_files_are_excluded(campaign_path, save_file):
    for name in ("output/gm/world.json", ".campaign.yaml.swp", "holiday/plans.yaml", "todo.txt"):
        save_file(name)
    snapshot = take_snapshot(campaign_path)
    assert list(snapshot.files) == [campaign_path]
    assert list(snapshot.directories) == [campaign_path.parent.resolve()]


def test_thousands_of_unrelated_entries_do_not_displace_a_campaigns_file(campaign_path, save_file):
    for index in range(3000):
        (campaign_path.parent / f"album-{index}").mkdir()
    save_file("templates/css/custom.css")
    snapshot = take_snapshot(campaign_path)
    assert [path.name for path in snapshot.files] == ["campaign.yaml", "custom.css"]
    assert len(snapshot.directories) == 3
