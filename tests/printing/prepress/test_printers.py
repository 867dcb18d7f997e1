import shutil

import pytest

from hexcrawl.campaign.model.press import list_bundled_printers
from hexcrawl.cli import main
from hexcrawl.errors import InputError
from hexcrawl.printing.geometry import MM
from hexcrawl.printing.prepress.printer_profiles import DEFAULT_ICC_PROFILE


def test_an_unknown_printer_is_refused_before_anything_is_rolled(write_campaign, capsys):
    folder = write_campaign("title: X")
    assert main(["build", str(folder), "--out", str(folder / "out"), "--printer", "lullu"]) == 2
    assert 'did you mean "lulu"?' in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["campaign.yaml"]


@pytest.mark.parametrize("paper", ["a5", "half-letter", "a4", "letter"])
@pytest.mark.parametrize("name", list_bundled_printers())
def test_bundled_printers_suit_every_paper(printer_of, name, paper):
    printer = printer_of(name.upper(), f"paper: {paper}")
    assert printer.bleed == pytest.approx(3 * MM if name == "mixam" and paper[0] == "a" else 9)


def test_an_author_changes_only_the_keys_that_they_give(printer_of):
    keys = "printers: {DriveThru: {spine: 0.2in}, cheap: {like: Lulu, black only: yes}}"
    changed, cheap = printer_of("DriveThruRPG", keys), printer_of("cheap", keys)
    assert (changed.spine, changed.ink_limit, changed.pdf_x) == (pytest.approx(14.4), 240, True)
    assert (cheap.black_only, cheap.safe) == (True, 36)


@pytest.mark.parametrize(
    ("typed", "points"),
    [("3mm", 3 * MM), ("0,3 cm", 3 * MM), ("1/8 inch", 9), ('.125"', 9), ("9PT", 9), ("none", 0)],
)
def test_lengths_are_read_as_people_type_them(printer_of, typed, points):
    assert printer_of("a", f"printers:\n  a:\n    bleed: {typed}").bleed == pytest.approx(points)


@pytest.mark.parametrize("typed", ["SRA3", "450 x 320 mm", "32cm×45cm"])
def test_a_sheet_is_a_name_or_a_size(printer_of, typed):
    sheet = printer_of("a", f"printers: {{a: {{sheet: {typed}}}}}").sheet
    assert sheet == pytest.approx((320 * MM, 450 * MM))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("bleed: 3", "give its unit"),
        ("bleed: 3in", "from 0 to 20mm"),
        ("sheet: tabliod", 'did you mean "tabloid"'),
        ("sheet: 150x212mm, bleed: 3mm", "154 x 216 mm"),
        ("like: mixum", 'did you mean "mixam"'),
        ("like: drivethru, binding: staples", "does not bind with staples"),
        ("profile: shop.icc", "add `colour: cmyk`"),
        ("colour: cmyk, profile: shop.icc", "there is no file"),
        ("colour: cmyk, profile: ../shop.icc", "outside the campaign's folder"),
        ("colour: cmyk, profile: campaign.yaml", "not a CMYK printing profile"),
    ],
)
def test_a_mistake_in_a_printer_is_told_with_its_line(printer_of, keys, said):
    with pytest.raises(InputError) as caught:
        printer_of("a", f"printers:\n  a: {{{keys}}}")
    (mistake,) = caught.value.diagnostics
    assert said in str(mistake)
    assert mistake.line == 4


def test_a_shop_can_have_its_own_profile(printer_of, tmp_path):
    shutil.copy(DEFAULT_ICC_PROFILE, tmp_path / "shop.icc")
    printer = printer_of("mixam", "printers: {mixam: {profile: shop.icc}}", tmp_path)
    assert printer.profile == "shop.icc"
