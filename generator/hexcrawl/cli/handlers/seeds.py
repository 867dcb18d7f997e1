"""Runs `hexcrawl seeds`."""

from argparse import Namespace

from hexcrawl.cli.campaign_options import load_campaign_with_options
from hexcrawl.cli.console import print_progress
from hexcrawl.commands.seeds import write_seed_sheet


def run_command(args: Namespace) -> None:
    campaign, seeds = load_campaign_with_options(args), range(args.first, args.first + args.count)
    sheet_path = write_seed_sheet(campaign, seeds, args.out, print_progress)
    print(f"Open {sheet_path}, and put the `seed` that you like in your campaign file.")
