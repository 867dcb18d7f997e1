"""Runs `hexcrawl check`."""

from argparse import Namespace

from hexcrawl.cli.console import print_lines
from hexcrawl.commands.campaign_access import load_world


def run_command(args: Namespace) -> None:
    campaign, world = load_world(args.campaign, args.system)
    print_lines(campaign.notes)
    size = f"{world.grid.columns}x{world.grid.rows}"
    print(f"No mistakes in {campaign.path}. Map: {size}. Places: {len(world.places)}.")
