"""Runs `hexcrawl new`."""

import secrets
from argparse import Namespace

from hexcrawl.cli.console import quote_path
from hexcrawl.commands.new import write_starter_campaign

_MAX_RANDOM_SEED = 99_999


def run_command(args: Namespace) -> None:
    seed = 1 + secrets.randbelow(_MAX_RANDOM_SEED) if args.seed is None else args.seed
    path = write_starter_campaign(args.directory, args.setting, args.size, seed, args.system)
    print(f"Wrote {path}, with seed {seed}.")
    print(f"Edit it if you like, then run: hexcrawl build {quote_path(args.directory)}")
