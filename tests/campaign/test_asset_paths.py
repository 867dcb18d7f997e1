from hexcrawl.resources import BUNDLED_FONTS

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def test_asset_paths_lists_each_dependency_once(load_yaml_text, tmp_path):
    dependencies = {
        "more/places.yaml": "include: campaign.yaml\nlandmarks: {A: {plan: plan.svg}}",
        "mine/tables.yaml": "tables: {sky: sky.txt}",
        "mine/sky.txt": "rain",
        "smell.yaml": "[tar, eel]",
        "house.yaml": "extends: club.yaml",
        "club.yaml": "extends: pace-points",
        "notes/history.md": "![Keep](keep.svg)",
        "notes/keep.svg": SVG,
        "plan.svg": SVG,
        "cover.svg": SVG,
        "inline.svg": SVG,
        "body.ttf": BUNDLED_FONTS["gotisch"].read_bytes(),
    }
    text = """
        title: T
        setting: [borderlands, mine]
        include: more
        rules: house.yaml
        tables: {smell: smell.yaml}
        chapters: notes/history.md
        cover: cover.svg
        logo: notes/../cover.svg
        fonts: {body: body.ttf, title: biolinum}
        encounters: {B: "![B](inline.svg)"}
    """
    campaign = load_yaml_text(text, dependencies | {"unused.svg": SVG, "campaign.lock.yaml": ""})
    assert campaign.asset_paths == tuple(sorted(tmp_path.resolve() / n for n in dependencies))


def test_asset_paths_excludes_bundled_files(load_yaml_text):
    assert load_yaml_text("setting: borderlands\nrules: move-points").asset_paths == ()
