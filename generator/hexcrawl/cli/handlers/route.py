"""Runs `hexcrawl route`."""

import json
from argparse import Namespace

from hexcrawl.commands.campaign_access import load_views, resolve_hex_argument
from hexcrawl.commands.route import plan_journey


def run_command(args: Namespace) -> None:
    gm_view, _ = load_views(args.campaign, args.system)
    start, end = (resolve_hex_argument(gm_view, raw_value) for raw_value in (args.start, args.end))
    journey = plan_journey(gm_view.map, gm_view.travel, start, end)
    print(json.dumps(journey.to_json_data()) if args.json else "\n".join(journey.format_lines()))
