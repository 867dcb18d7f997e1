"""Runs `hexcrawl rename`."""

from argparse import Namespace

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli.console import print_lines, quote_path
from hexcrawl.commands.rename import rename_subject


def run_command(args: Namespace) -> None:
    print_lines(rename_subject(load_campaign(args.campaign), args.old_name, args.new_name))
    print(f"To print it, run: hexcrawl build {quote_path(args.campaign)}")
