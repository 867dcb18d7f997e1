"""Runs `hexcrawl reroll`."""

from argparse import Namespace

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli.console import print_lines, quote_path
from hexcrawl.commands.reroll import reroll_hexes


def run_command(args: Namespace) -> None:
    print_lines(reroll_hexes(load_campaign(args.campaign), args.hexes))
    print(f"To print it, run: hexcrawl build {quote_path(args.campaign)}")
