"""Runs `hexcrawl tonight`."""

from argparse import Namespace

from hexcrawl.cli.campaign_options import load_campaign_with_options
from hexcrawl.cli.console import print_lines
from hexcrawl.commands.tonight import write_packet


def run_command(args: Namespace) -> None:
    packet = write_packet(load_campaign_with_options(args), args.near, args.days, args.out)
    print_lines(packet.report)
    print_lines(f"Open {args.out / name}. It is for the GM's eyes only." for name in packet.files)
