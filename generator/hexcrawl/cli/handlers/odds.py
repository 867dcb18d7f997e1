"""Runs `hexcrawl odds`."""

import json
from argparse import Namespace

from hexcrawl.dice.odds import MAX_TRAIT_VALUE, compute_wild_card_odds, format_percent, parse_trait
from hexcrawl.errors import create_input_error


def run_command(args: Namespace) -> None:
    trait = parse_trait(args.die)
    if trait is None:
        hint = "give one die, such as d8, d4-2 or d12+1"
        raise create_input_error(f'"{args.die}" is not a trait die', hint)
    if abs(args.modifier) > MAX_TRAIT_VALUE:
        hint = f"give one from -{MAX_TRAIT_VALUE} to {MAX_TRAIT_VALUE}"
        raise create_input_error(f"the modifier {args.modifier} is too large", hint)
    trait = trait.add_modifier(args.modifier)
    chances = compute_wild_card_odds(trait).to_dict()
    if args.json:
        print(json.dumps({name: float(chance) for name, chance in chances.items()}))
        return
    print(f"A Wild Card rolling {trait}".replace("−", "-"))
    for name, chance in chances.items():
        label = "success, no raise" if name == "success" else name.replace("_", " ")
        print(f"  {label.capitalize():<18}{format_percent(chance, 1):>7}   {chance}")
