"""Draws a plan's room numbers and link signs, which stay legible when the plan is reduced."""

from math import copysign

from hexcrawl.maps.drawing import DrawingItem, Group
from hexcrawl.maps.palette import WHITE
from hexcrawl.maps.plans.distortion import Distortion
from hexcrawl.maps.plans.legend import assign_link_letters
from hexcrawl.maps.plans.theme import CELL, Theme, load_symbol
from hexcrawl.maps.text_shaping import get_typeface
from hexcrawl.plans.geometry import SitePlan
from hexcrawl.view.public_model import Look

_MIN_FONT_SIZE = 7.5
_MAX_NUMBER_SIZE = 10.5
_NUMBER_SIZE_PER_CELL = 1.3
_BADGE_SIZE_PER_EM, _BADGE_SIZE_PER_WIDTH = 1.18, 1.35
"""The least diameter of the disc behind a number, relative to its font size and to its width."""
_BASELINE_OFFSET = 0.32
"""The distance from the middle of a digit or capital to its baseline, in ems."""


def draw_lettering(
    plan: SitePlan,
    look: Look,
    theme: Theme,
    distortion: Distortion,
    scale: float,
    has_numbers: bool,
) -> Group:
    """Return the link signs, and the numbers if `has_numbers`. `scale` is points per plan unit."""
    typeface, palette = get_typeface(look, "bold"), theme.palette
    letter_size = _MIN_FONT_SIZE / scale
    number_size = max(letter_size, min(_NUMBER_SIZE_PER_CELL * CELL, _MAX_NUMBER_SIZE / scale))
    badge_size = _BADGE_SIZE_PER_EM * number_size
    items: list[DrawingItem] = []
    for index, letter in assign_link_letters(plan).items():
        interior, text = plan.interiors[index], typeface.shape_text(letter)
        side = max(CELL, 1.2 * letter_size, 1.4 * text.measure_width(letter_size))
        x, y = distortion.map_point(*interior.link_position)
        number_x, number_y = distortion.map_point(*interior.number_position)
        clearance = (side + badge_size) / 2
        if abs(x - number_x) < clearance > abs(y - number_y):
            y = round(number_y + copysign(clearance, y - number_y))
        sign = load_symbol(theme, "signs", "link"), x, y, round(side / CELL, 2)
        baseline = y + _BASELINE_OFFSET * letter_size
        items += [Group(instances=[sign]), text.draw_at(x, baseline, letter_size, palette.ink, 0.5)]
    for number, interior in zip(plan.numbers, plan.interiors, strict=True) if has_numbers else ():
        x, y = distortion.map_point(*interior.number_position)
        text = typeface.shape_text(str(number))
        diameter = max(badge_size, _BADGE_SIZE_PER_WIDTH * text.measure_width(number_size))
        badge = load_symbol(theme, "signs", "badge"), x, y, round(diameter / CELL, 2)
        baseline = y + _BASELINE_OFFSET * number_size
        items += [Group(instances=[badge]), text.draw_at(x, baseline, number_size, WHITE, 0.5)]
    return Group(items, layer="Numbers")
