"""Runs `hexcrawl adopt`."""

from argparse import Namespace

from hexcrawl.campaign.loader import load_campaign
from hexcrawl.commands.adopt import adopt_subject


def run_command(args: Namespace) -> None:
    campaign = load_campaign(args.campaign)
    for name, line_number in adopt_subject(campaign, args.name):
        print(f'"{name}" is yours to rewrite, at line {line_number} of {campaign.path}.')
