"""Runs `hexcrawl import`."""

import textwrap
from argparse import Namespace

from hexcrawl.cli.console import quote_path
from hexcrawl.commands.import_file import import_campaign


def run_command(args: Namespace) -> None:
    path, report = import_campaign(args.file, args.out)
    wrapper = textwrap.TextWrapper(
        100, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    for line in report:
        print(wrapper.fill(line))
    print(f"Wrote {path}. Nothing in it is rolled; its comments say how to stock it.")
    print(f"To print it, run: hexcrawl build {quote_path(args.out)}")
