from itertools import product

import pytest
from PIL import Image

from hexcrawl.printing.prepress.colour_conversion import ColourConverter, measure_max_ink
from hexcrawl.printing.prepress.printer_profiles import DEFAULT_ICC_PROFILE

CMYK = ColourConverter("CMYK", DEFAULT_ICC_PROFILE, 240)


def test_black_and_grey_take_black_ink_alone():
    assert CMYK.convert_colour((0, 0, 0)) == CMYK.convert_colour((0,)) == (0, 0, 0, 1)
    assert CMYK.convert_colour((1, 1, 1)) == (0, 0, 0, 0)
    assert CMYK.convert_colour((0.3, 0.3, 0.3)) == (0, 0, 0, 0.7)
    *colours, black = CMYK.convert_colour((0.17, 0.15, 0.12))
    assert colours == [0, 0, 0]
    assert black > 0.95


def test_red_is_magenta_and_yellow():
    cyan, magenta, yellow, black = CMYK.convert_colour((0.9, 0.1, 0.1))
    assert max(cyan, black) < 0.1 < 0.85 < min(magenta, yellow)


@pytest.mark.parametrize("limit", [100, 240, 300])
def test_no_colour_or_image_exceeds_the_ink_limit(limit):
    converter, levels = ColourConverter("CMYK", DEFAULT_ICC_PROFILE, limit), range(0, 256, 51)
    colours = list(product(levels, repeat=3))
    assert (
        max(sum(converter.convert_colour(tuple(n / 255 for n in c))) for c in colours)
        <= limit / 100 + 1e-9
    )
    image = Image.frombytes("RGB", (len(colours), 1), bytes(n for c in colours for n in c))
    assert limit * 0.9 < measure_max_ink(converter.convert_image(image)) <= limit
    assert measure_max_ink(converter.convert_image(Image.new("CMYK", (1, 1), (255,) * 4))) <= limit


def test_line_art_saved_in_colour_stays_in_one_ink():
    assert CMYK.convert_image(Image.new("RGB", (2, 2), (20, 20, 20))).mode == "L"
