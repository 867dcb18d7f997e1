"""Loads the layout rules of each plan style and room feature from `content/plans`."""

from functools import cache
from typing import Any, Literal, NamedTuple

import yaml

from hexcrawl.plans.model import PlanStyle, RoomFeature, RoomShape
from hexcrawl.resources import CONTENT_DIRECTORY

Arrangement = Literal[
    "flood", "track", "span", "colonnade", "centre", "focus", "rows", "wall", "corner", "heap",
    "scatter",
]  # fmt: skip
"""How a feature is positioned in a room. Features are positioned in this order."""


class StyleRules(NamedTuple):
    """The layout parameters of a style. `content/plans/styles.yaml` describes them."""

    shapes: list[RoomShape]
    passage_lengths: list[int]
    symmetry: float
    is_natural: bool = False
    is_above_ground: bool = False


class FeatureRules(NamedTuple):
    """The layout parameters of a feature. `content/plans/features.yaml` describes them."""

    arrangement: Arrangement
    sizes: list[list[float]]
    coverage: float = 0
    follows: tuple[str, ...] = ()
    stands_on: RoomFeature | None = None


@cache
def read_plan_data(name: str) -> Any:
    """Return the parsed contents of `content/plans/{name}.yaml`."""
    return yaml.load((CONTENT_DIRECTORY / "plans" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def get_style_rules(style: PlanStyle) -> StyleRules:
    return StyleRules(**read_plan_data("styles")[style])


@cache
def get_feature_rules(feature: RoomFeature) -> FeatureRules:
    return FeatureRules(**read_plan_data("features")[feature])
