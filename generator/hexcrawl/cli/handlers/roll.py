"""Runs `hexcrawl roll`."""

import secrets
from argparse import Namespace

from hexcrawl.cli.console import print_lines
from hexcrawl.commands.campaign_access import load_world
from hexcrawl.commands.roll import roll_on_table


def run_command(args: Namespace) -> None:
    campaign, world = load_world(args.campaign, args.system)
    seed = args.seed or secrets.token_hex()
    print_lines(roll_on_table(campaign, world, args.table, seed, args.times))
