"""Defines the pydantic field types that the models of a rule set and a party share."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator

from hexcrawl.dice.notation import parse_dice
from hexcrawl.dice.odds import Trait, parse_trait


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


def _parse_none(value: object) -> object:
    is_blank = isinstance(value, str) and value.strip().lower() in ("", "none", "null", "~")
    return None if is_blank else value


def _normalize_die(text: str) -> str:
    if trait := parse_trait(text):
        return str(trait)
    raise ValueError(f'"{text}" is not a trait die; write one die, such as d6, d4-2 or d12+1')


def _parse_number_or_die(value: object) -> int | str:
    text = str(value).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,6}", text):
        return int(text)
    if parsed := parse_trait(text) or parse_dice(text):
        return str(parsed) if isinstance(parsed, Trait) else parsed.text
    raise ValueError("this is not a number; write a whole number or dice, such as 3 or 2d6")


OrNone = BeforeValidator(_parse_none)
"""Converts a blank string, `none`, `null` or `~` to None."""

Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Cost = Annotated[Positive | None, OrNone]
"""The points needed to enter a hex. As a terrain's cost, None means impassable on foot."""
Die = Annotated[str, AfterValidator(_normalize_die)]
NumberOrDie = Annotated[int | str, PlainValidator(_parse_number_or_die)]
Name = Annotated[str, Field(max_length=60)]
Text = Annotated[str, Field(max_length=1500)]
