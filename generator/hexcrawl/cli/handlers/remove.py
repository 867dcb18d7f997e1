"""Runs `hexcrawl remove`."""

from argparse import Namespace

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli.console import print_lines, quote_path
from hexcrawl.commands.remove import remove_subject


def run_command(args: Namespace) -> None:
    print_lines(remove_subject(load_campaign(args.campaign), args.name))
    print(f"To print it, run: hexcrawl build {quote_path(args.campaign)}")
