"""Runs `hexcrawl build`."""

from argparse import Namespace

from hexcrawl.cli.campaign_options import load_campaign_with_options
from hexcrawl.cli.console import print_lines, print_progress
from hexcrawl.commands.build import build_kit, build_maps
from hexcrawl.errors import create_input_error
from hexcrawl.printing.print_options import PrintOptions

_GM_FILES = ("gm/booklet.pdf", "gm/booklet.html", "gm/map.svg")
_PLAYER_FILES = ("players/handouts.pdf", "players/map.svg")
"""The report names the first file of each tuple that the build wrote."""


def run_command(args: Namespace) -> None:
    options = PrintOptions(printer=args.printer, download=args.download, poster=args.poster)
    if args.only and options != PrintOptions():
        message = "--only maps makes no PDFs, so it can't go with --printer, --download or --poster"
        raise create_input_error(message, "leave one of them out")
    campaign = load_campaign_with_options(args)
    if args.only:
        output = build_maps(campaign, args.out, args.png, print_progress)
    else:
        output = build_kit(campaign, args.out, options, args.png, print_progress)
    print_lines(output.report)
    gm_path = args.out / next(name for name in _GM_FILES if name in output.files)
    player_path = args.out / next(name for name in _PLAYER_FILES if name in output.files)
    print(f"\nOpen {gm_path}. It is for the GM's eyes only.")
    print(f"Safe to hand out: {player_path}, and all else in {player_path.parent}.")
