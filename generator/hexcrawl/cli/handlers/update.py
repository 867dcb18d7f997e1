"""Runs `hexcrawl update`."""

from argparse import Namespace

from hexcrawl.cli.campaign_options import load_campaign_with_options
from hexcrawl.cli.console import print_lines
from hexcrawl.commands.update import write_update


def run_command(args: Namespace) -> None:
    update = write_update(load_campaign_with_options(args), args.since, args.out)
    print_lines(update.report)
    if update.files:
        print(f"\nOpen {args.out / 'gm/update.pdf'}. It is for the GM's eyes only.")
        print(f"Safe to hand out: {args.out / 'players/update.pdf'}.")
