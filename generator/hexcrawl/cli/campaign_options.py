"""Applies the options that the printing commands share."""

from argparse import Namespace

from hexcrawl.campaign.loaded_campaign import Campaign
from hexcrawl.campaign.loader import load_campaign
from hexcrawl.cli.console import print_lines
from hexcrawl.commands.campaign_access import override_campaign_keys


def load_campaign_with_options(args: Namespace) -> Campaign:
    """Return the campaign with `--system`, `--paper` and `--style` applied, and print its notes."""
    campaign = load_campaign(args.campaign, system=args.system)
    print_lines(campaign.notes)
    return override_campaign_keys(campaign, paper=args.paper, style=args.style)
